// The names of things: where one starts and ends, and which others are listed with it.
import { isCount } from '../grammar/classes.js';
import { isConnective } from '../parts.js';
import type { Tokens } from '../words/tokens.js';
import { isNoun } from '../words/word.js';
import type { Range } from '../words/wording.js';
import { isName, LONGEST_LIST, LONGEST_RUN } from './names.js';
import type { Scene } from './scene.js';
import type { Site } from './sites.js';

/** 甲 in 甲、乙类. */
const GRADE_MARK = /^[甲乙丙丁一二三四Ⅰ-ⅣA-D]$/;
/** In characters. A shorter word is part of the name after it, as 车库 is in 车库门. */
const SHORTEST_HOLDER = 3;
const LONGEST_NAME = 12;
const VERBS = ['providing', 'placing', 'copula', 'applying'] as const;

/** Whether it is the measure word after 每. */
export function isMeasure(tokens: Tokens, at: number): boolean {
  return (
    tokens.is(at - 1, 'each') &&
    (tokens.textAt(at).length === 1 || tokens.is(at, 'period') || tokens.is(at, 'standalone'))
  );
}

/** Whether it is a verb between two things, of which the first is measured: 伸入 in 桩端伸入岩层的深度. */
export function isReaching(tokens: Tokens, at: number): boolean {
  if (!tokens.rules.cues.isListed(tokens.textAt(at), 'reaching')) return false;
  // 嵌入式 is no verb.
  return (
    (isName(tokens, at - 1) || isConnective(tokens, at - 1)) &&
    isName(tokens, at + 1) &&
    tokens.textAt(at + 1)[0] !== '式'
  );
}

/** Whether the token before a name is no part of it: it says which one is meant (各种), where it is (储罐区), or what is done with it. */
function isModifier(tokens: Tokens, at: number, end: number): boolean {
  const { cues } = tokens.rules;
  const token = tokens.at(at);
  const word = tokens.textOf({ first: tokens.wordAround(at).first, end: at + 1 });
  if (cues.ends(word, 'determiner') || isMeasure(tokens, at)) return true;
  if (tokens.at(end - 1).end - token.end < 2) return false;
  const isVerb = tokens.at(at - 1).meaning.strength || VERBS.some((cue) => tokens.is(at, cue));
  if (token.endsWord && (tokens.isProperty(at) || (isVerb && word === token.text))) return true;
  return word.length >= SHORTEST_HOLDER && cues.ends(word, 'holder') && cues.ends(tokens.textAt(end - 1), 'thing');
}

/** The run of nouns that starts at a token, up to any property. */
function runStartingAt(tokens: Tokens, first: number): Range {
  let end = first;
  while (
    end - first < LONGEST_RUN &&
    isName(tokens, end) &&
    !tokens.isProperty(end) &&
    (isNoun(tokens.at(end)) || !tokens.at(end).endsWord)
  )
    end++;
  return { first, end };
}

/** The name of a thing with its grades and its aliases in brackets: 甲、乙类厂房(仓库), and 建(构)筑物. */
export function thingAround(tokens: Tokens, { first, end }: Range): Range {
  const isAlias = (open: number, close: number): boolean =>
    open >= 0 &&
    close > open &&
    /^\([\p{sc=Han}、]{1,3}\)$/u.test(tokens.textOf({ first: open, end: close + 1 })) &&
    !tokens.is(open + 1, 'list');
  const open = tokens.findBefore(first, first - LONGEST_RUN, ({ text }) => text === '(');
  if (isAlias(open, first - 1) && isName(tokens, open - 1)) first = tokens.wordAround(open - 1).first;
  if (tokens.at(first - 1).kind === 'grade') first--;
  if (tokens.at(first).kind === 'grade')
    while (tokens.textAt(first - 1) === '、' && GRADE_MARK.test(tokens.textAt(first - 2))) first -= 2;
  const close = tokens.findFrom(end, end + LONGEST_RUN, ({ text }) => text === ')');
  return { first, end: isAlias(end, close) ? close + 1 : end };
}

/** The name of the thing whose last token is `last`. */
export function thingEndingAt(tokens: Tokens, last: number): Range {
  const fits = (at: number): boolean => tokens.at(last).end - tokens.at(at).start <= LONGEST_NAME;
  let first = last;
  while (isName(tokens, first - 1) && fits(first - 1) && !isModifier(tokens, first - 1, last + 1)) first--;
  return thingAround(tokens, { first, end: last + 1 });
}

/** What stands before the verb of a site's own part, if that is a thing, and not a time, a place or a distance. */
export function ownSubjectOf(scene: Scene, { part, first }: Site): Range | undefined {
  const { tokens } = scene;
  const end = Math.min(scene.subjectEnd(part), first);
  const isNamed = isName(tokens, end - 1) && tokens.findFrom(part.first, end, (_, at) => tokens.is(at, 'spanning')) < 0;
  const isPlace = tokens.is(part.first, 'preposition') && !tokens.is(part.first, 'scope');
  return isNamed && !isPlace && end > part.first && !part.isCondition ? { first: part.first, end } : undefined;
}

/** The properties that are listed with one: 长度 and 宽度 in 长度、宽度和高度. With `isThing`, any nouns are. */
export function listedWith(tokens: Tokens, name: Range, isThing = false): Range[] {
  const list = [name];
  // In 外墙与道路的间距 neither is meant alone.
  const links = (at: number): boolean => tokens.is(at, 'list') && !(isThing && tokens.textAt(at) === '与');
  for (let link = name.first - 1; links(link) && list.length < LONGEST_LIST; link = list[0].first - 1) {
    const last =
      tokens.textAt(link - 1) === ')' ? tokens.findBefore(link, 0, ({ text }) => text === '(') - 1 : link - 1;
    if (!isName(tokens, last) || tokens.isProperty(last) !== (!isThing && tokens.isProperty(name.end - 1))) break;
    list.unshift(isThing ? thingEndingAt(tokens, last) : tokens.wordAround(last));
  }
  for (let link = name.end; isThing && links(link) && list.length < LONGEST_LIST; link = list[list.length - 1].end) {
    const next = runStartingAt(tokens, link + 1);
    if (next.end === next.first) break;
    list.push(thingAround(tokens, next));
  }
  return list;
}

/** Whether a token names what another count in a site's list counts: 保育员 for the 2名 of 2名教师和1名保育员. */
export function isCountedBeside(tokens: Tokens, site: Site, at: number): boolean {
  const countsThing = (index: number): boolean => {
    const { quantity } = tokens.at(index);
    return quantity !== undefined && isCount(tokens, quantity) && isName(tokens, index + 1);
  };
  if (!countsThing(site.at)) return false;
  const count = tokens.findBefore(at, at - LONGEST_RUN, (_, i) => !isName(tokens, i));
  if (count === site.at || !countsThing(count)) return false;
  const [first, end] = [Math.min(count, site.at), Math.max(count, site.at)];
  const isInList = (i: number): boolean =>
    isName(tokens, i) || tokens.is(i, 'list') || countsThing(i) || tokens.at(i).kind === 'comparator';
  return (
    tokens.findFrom(first, end, (_, i) => !isInList(i)) < 0 &&
    tokens.findFrom(first, end, (_, i) => tokens.is(i, 'list')) >= 0
  );
}
