// The terms of a document. They hold whatever a query for one of its words asks for, however that query is cut:
//
//     pairs        of characters inside a word, and over a cut that may be wrong
//     characters   that are words, or are in a word that the model does not know, since a query may fall into them
//     runs         of letters or digits, their parts, and codes such as rtx4070
//     whole words  for searches by prefix, and for the user's own

import { MAX_PRESET_LENGTH } from '../base/result-length.js';
import { soleTablesOf } from '../segment/known-words.js';
import { forgetLastMatch } from '../text/detach.js';
import { foldUnit } from '../text/fold.js';
import { type Term, type TermList, withTerms } from './term-list.js';
import type { Words } from './text-words.js';
import { termOf, Unit, type Units } from './units.js';
import type { Workspace } from './workspace.js';

/** The longest word that a stray character is supposed to complete, as 油 does 绝缘. */
const MAX_STEM_LENGTH = 3;
/** The longest run of letters that makes a code with the number before it: 5g, 4070ti, 60fps. */
const MAX_SUFFIX_LENGTH = 3;
const NAME_DOT = 0xb7;
const SPACE = 0x20;
const HYPHEN = 0x2d;
/** A long text is read in stretches of about this length, so that the workspace stays small. */
const STRETCH = 4000;
/** The end of a line or a sentence before plain characters. No model looks across it, though a user's word may. */
const STRETCH_END = /(?:\n|[\u4e00-\u9fff]。)(?=[\u4e00-\u9fff]{2})/g;

/** Whether a unit and the next would be a code if they touched: rtx and 4070, or 5 and g. */
export function isCode({ kinds, starts, ends }: Units, i: number): boolean {
  if (kinds[i] === Unit.Letters) return kinds[i + 1] === Unit.Number;
  return kinds[i] === Unit.Number && kinds[i + 1] === Unit.Letters && ends[i + 1] - starts[i + 1] <= MAX_SUFFIX_LENGTH;
}

/** Whether all that parts a unit from the next is what people also leave out: 尼古拉斯·凯奇, Vue 3, RTX-4070. */
function isBridged(units: Units, i: number): boolean {
  const { kinds, starts, ends } = units;
  const between = foldUnit(units.text.charCodeAt(ends[i]));
  const gap = starts[i + 1] - ends[i];
  if (kinds[i] === Unit.Character) return between === NAME_DOT && gap === 1 && kinds[i + 1] === Unit.Character;
  return (gap === 0 || (gap === 1 && (between === SPACE || between === HYPHEN))) && isCode(units, i);
}

/**
 * 1 if the cut after a word may be inside a word that the model missed: 绝缘/油, 回/滚, 永永/远远.
 * It is in bits because no processor can predict these branches.
 */
function doubtBit(words: Words, word: number): number {
  const { codes } = words.units;
  const next = words.firsts[word + 1];
  const length = next - words.firsts[word];
  const isStem = words.fragmentBit(word) | (+(length > 1) & +(length <= MAX_STEM_LENGTH));
  const isDoubled = codes[next] === codes[next + 1] && length > 1 && codes[next - 2] === codes[next - 1];
  return (isStem & words.fragmentBit(word + 1)) | +(isDoubled && next + 1 < words.units.count);
}

/** The terms of any word but for its pair with the next. `isSpelt` adds each of its characters. */
function addWord(list: TermList, words: Words, position: number, isSpelt: boolean): void {
  const { units } = words;
  const first = words.firsts[position];
  const last = words.firsts[position + 1] - 1;
  const start = words.starts[position];
  const end = words.ends[position];
  const isPair =
    last === first + 1 && (units.isCharacterPair(first) || (units.touchesNext(first) && isCode(units, first)));
  const isOneTerm = last === first || isPair;
  if (!isOneTerm || start < units.starts[first] || end > units.ends[last]) list.addSpan(start, end, position);
  for (let i = first, followsPair = false; i <= last; i++) {
    const startsPair = i < last && units.isCharacterPair(i);
    if (startsPair || (i < last && isBridged(units, i))) list.addPair(i, position);
    if (isSpelt || !(startsPair || followsPair)) list.addUnit(i, position);
    followsPair = startsPair;
    if (units.kinds[i] === Unit.Letters)
      for (const part of units.partsAt(i)) list.addSpan(part.start, part.end, position);
  }
}

/** Lists the terms of the words before position `stop`. */
function listTerms({ words, knowledge, list }: Workspace, characters: boolean, stop: number): void {
  const { isInside, unknownEnds } = knowledge;
  const { units, firsts, starts, ends, count } = words;
  const { codes } = units;
  list.clear();
  for (let position = 0; position < stop; position++) {
    const start = starts[position];
    const end = ends[position];
    const first = firsts[position];
    const last = firsts[position + 1] - 1;
    const isSpelt = +characters | +(unknownEnds[start] !== 0);
    const isPlain = last - first + 1 === end - start && codes[first] !== 0 && codes[last] !== 0;
    // Nine words in ten are one term of one or two characters.
    if (isPlain && end - start + isSpelt <= 2) list.addCharacters(codes[first], codes[last], start, end, position);
    else addWord(list, words, position, isSpelt === 1);

    if (position + 1 === count) break;
    const isDoubtful = (isInside[end] | doubtBit(words, position)) === 1;
    if ((isDoubtful && units.isCharacterPair(last)) || isBridged(units, last)) list.addPair(last, position);
  }
}

function findInStretches(workspace: Workspace, text: string, characters: boolean): Term[] {
  const terms = new Array<Term>(Math.min(text.length, MAX_PRESET_LENGTH));
  let total = 0;
  for (let from = 0, position = 0; from < text.length; ) {
    STRETCH_END.lastIndex = from + STRETCH;
    const to = STRETCH_END.test(text) ? STRETCH_END.lastIndex : text.length;
    // `doubtBit` looks a unit ahead, so the next stretch's first character is read too, as a word that is not listed.
    workspace.with(text.slice(from, to + 1), (read) => {
      const count = read.words.count - Number(to < text.length);
      read.knowledge.read(read.words);
      listTerms(read, characters, count);
      total = read.list.putInto(terms, total, from, position);
      position += count;
    });
    from = to;
  }
  forgetLastMatch(text);
  terms.length = total;
  return terms;
}

function canSplit({ cutter }: Workspace): boolean {
  return cutter.patterns.length === 0 && soleTablesOf(cutter)?.alphabet.plain === false;
}

/** Terms in order of start. `characters` adds every character. */
export function findIndexTerms(workspace: Workspace, text: string, characters: boolean): Term[] {
  if (text.length > 2 * STRETCH && canSplit(workspace)) return findInStretches(workspace, text, characters);
  return workspace.with(text, (read) => {
    const hidden = read.knowledge.read(read.words);
    listTerms(read, characters, read.words.count);
    return withTerms(
      read.list.toTerms(),
      hidden.map(({ start, end }) => ({ term: termOf(text.slice(start, end)), start, end })),
    );
  });
}
