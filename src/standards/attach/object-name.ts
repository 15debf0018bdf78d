// Where the name of an object starts: at 阀杆 in 闸阀阀杆, but at 室内 in 室内消火栓.
import type { Tokens } from '../words/tokens.js';
import type { Range } from '../words/wording.js';
import { bestOf } from './judge.js';
import { isName } from './names.js';
import type { Scene } from './scene.js';
import type { Site } from './sites.js';
import { Sort } from './sorts.js';
import { type Facts, Templates } from './templates.js';
import { isMeasure, isReaching, thingAround, thingEndingAt } from './things.js';

export const NAME = new Templates(`
  rule, size, size isWhole, size leftSort, size leftSort isWordStart, isWhole rule, isWordStart leftSort, isWordStart leftTag, rest leftSort, rest size
  leftWord, leftLast, leftLast size, leftLast isWordStart, leftTag tag, leftSort sort, leftSort things, things, things size, verbs, verbs isWhole, left, left outer
  word, firstUnit, firstLast, tag, tag isHead, sort isHead, isHead word, isHead size, head leftSort, head size, head things, tag left, tag isWordStart isHead
  repeats, repeats isWhole, repeats size, leftRepeats leftSort, isRivalled
`);

const MOST_TOKENS = 7;

/** Numerals, measure words, pronouns, prepositions and conjunctions. */
const FUNCTION_TAG = /^[mqrpc]$/;
/** A name that is too long still says what is meant, so the whole run of nouns is favoured by this factor. */
const WHOLE_ODDS = 2;

function canBeInName(tokens: Tokens, at: number): boolean {
  const { endsWord, tag, text } = tokens.at(at);
  if (isMeasure(tokens, at) || tokens.rules.cues.ends(text, 'determiner') || isReaching(tokens, at)) return false;
  return !endsWord || (isName(tokens, at) && !FUNCTION_TAG.test(tag) && !tokens.isProperty(at));
}

function startFacts(scene: Scene, site: Site, first: number, last: number, floor: number, rule: number): Facts {
  const { tokens } = scene;
  const { text } = tokens.plain;
  const [start, end] = [tokens.at(first).start, tokens.at(last).end];
  const left = tokens.at(first - 1);
  const near = scene.textNear(site);
  const isRepeated = (piece: string): boolean => near.indexOf(piece) !== near.lastIndexOf(piece);
  let [things, verbs] = [0, 0];
  for (let at = first; at < last; at++) {
    if (scene.sort(at) === Sort.Thing && tokens.at(at).end - start > 1) things += tokens.at(at).endsWord ? 3 : 1;
    if (tokens.at(at).tag === 'v' && tokens.at(at).endsWord) verbs = 1;
  }
  return {
    rule: Math.sign(first - rule),
    size: Math.min(end - start, 9),
    rest: Math.min(start - tokens.at(floor).start, 5),
    isWhole: first === floor,
    isHead: first === last,
    isWordStart: left.endsWord,
    left: scene.shape(first - 1),
    outer: scene.shape(first - 2),
    leftWord: scene.id(first - 1),
    leftLast: scene.lastUnit(first - 1),
    leftSort: scene.sort(first - 1),
    leftTag: scene.tag(first - 1),
    word: scene.id(first),
    firstUnit: text.charCodeAt(start),
    firstLast: first === last ? 0 : scene.lastUnit(first),
    sort: scene.sort(first),
    tag: scene.tag(first),
    head: scene.lastUnit(last),
    isRivalled: last < site.part.first && scene.lastUnit(first - 1) === scene.lastUnit(site.first - 1),
    things: Math.min(things, 4),
    verbs,
    repeats: isRepeated(text.slice(start, end)),
    leftRepeats: first > floor && isRepeated(text.slice(left.start, end)),
  };
}

/** The first token that may be part of the name that ends at `last`. */
function floorOf(tokens: Tokens, last: number): number {
  let floor = last;
  while (last - floor < MOST_TOKENS - 1 && canBeInName(tokens, floor - 1)) floor--;
  // Where it follows no name, 上 or 后 is part of the next: 上盖板.
  const isPrefix = tokens.is(floor - 1, 'localiser') && tokens.textAt(floor - 1).length === 1;
  return isPrefix && floor - 1 === tokens.partAt(floor).first ? floor - 1 : floor;
}

/** The name of a site's object, whose last token is `last`. */
export function nameEndingAt(scene: Scene, site: Site, last: number): Range {
  const { tokens, judge } = scene;
  if (!judge.isCurrent) return thingEndingAt(tokens, last);
  const floor = floorOf(tokens, last);
  const names = Array.from({ length: last + 1 - floor }, (_, k) => ({ first: floor + k, end: last + 1 }));
  let [name] = names;
  if (names.length > 1) {
    NAME.begin(judge);
    const rule = Math.max(thingEndingAt(tokens, last).first, floor);
    const features = names.map(({ first }) => NAME.featuresWith(startFacts(scene, site, first, last, floor, rule)));
    const odds = judge.rank('name', site, features, names);
    odds[0] *= WHOLE_ODDS;
    name = names[bestOf(odds)];
  }
  // In A级仪表的误差…，B级… the second grade takes the place of the first.
  const isRegraded = last < site.part.first && tokens.at(site.part.first).kind === 'grade';
  return isRegraded ? name : thingAround(tokens, name);
}
