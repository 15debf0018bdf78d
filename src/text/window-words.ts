// Reads the words that a decoder has left in the window.

import { scratch } from '../base/scratch.js';
import { kindOf } from './atoms.js';
import { isHan } from './characters.js';
import { FIRST, pieces, WINDOW, WINDOW_SLOTS } from './pieces.js';
import { isKept, keptString, keyOf, remember } from './slices.js';
import { TOKEN_KINDS, type TokenKind } from './token.js';

const { starts, units, next } = pieces;
/** The first piece of each word that is listed, and then the piece after the last. */
const wordFirsts = scratch(Int32Array, WINDOW_SLOTS);

/** Lists the words that start before the piece `stop`, and returns how many. */
export function listWords(stop: number): number {
  let count = 0;
  let i = FIRST;
  for (const limit = stop | 0; i < limit; i = next[i]) {
    wordFirsts[count] = i;
    count = (count + 1) | 0;
  }
  wordFirsts[count] = i;
  return count;
}

/** Where the listed word `k` starts in the text, which is where the one before it ends. */
export function offsetOfWord(k: number): number {
  return starts[wordFirsts[k]];
}

/** The most words that `listSpans` takes at once. */
export const MAX_SPANS = WINDOW / 2;

/**
 * Lists words that are known only by their `ends`. It fills the window with each one's first unit, and then its rest.
 * A rest of several units gets the unit 0, as any long piece does.
 */
export function listSpans(text: string, ends: Int32Array, from: number, count: number): void {
  let piece = FIRST;
  let start = from === 0 ? 0 : ends[from - 1];
  for (let k = 0; k < count; k++) {
    const end = ends[from + k];
    wordFirsts[k] = piece;
    starts[piece] = start;
    starts[piece + 1] = start + 1;
    units[piece] = text.charCodeAt(start);
    units[piece + 1] = text.charCodeAt(end - 1) & ((end - start - 3) >> 31);
    piece += 1 + ((start + 1 - end) >>> 31);
    start = end;
  }
  wordFirsts[count] = piece;
  starts[piece] = start;
}

/** Puts the strings of the listed words into `words` from index `from`. Most need no reading of the text. */
export function sliceWords(text: string, count: number, words: string[], from: number): void {
  for (let k = 0, first = FIRST, limit = count | 0; k < limit; k = (k + 1) | 0) {
    const end = wordFirsts[(k + 1) | 0];
    const last = (end - 1) | 0;
    const key = keyOf(units[first], units[last]);
    const extra = (last - first) | 0;
    words[(from + k) | 0] = isKept(key, extra)
      ? keptString(key, extra)
      : remember(key, extra, text.substring(starts[first], starts[end]));
    first = end;
  }
}

/**
 * What the first unit of a word says of its kind, once that has been met: one more than the kind's rank, in the low half
 * if the word is that unit alone, and in the high half if it is longer.
 */
const ranks = new Uint8Array(0x10000);
const HALF = 4;

function learnKind(unit: number, word: string): TokenKind {
  const kind = kindOf(word);
  const rank = TOKEN_KINDS.indexOf(kind) + 1;
  if (isHan(unit)) ranks[unit] = rank | (rank << HALF);
  else if (unit !== 0 && word.length === 1) ranks[unit] = rank;
  return kind;
}

/** `kindOf` for the listed word `k`. It is faster, as it seldom reads the string. */
export function kindOfWord(k: number, word: string): TokenKind {
  const first = wordFirsts[k];
  const isLonger = (first + 1 - wordFirsts[k + 1]) >> 31;
  const rank = (ranks[units[first]] >> (isLonger & HALF)) & ((1 << HALF) - 1);
  return rank === 0 ? learnKind(units[first], word) : TOKEN_KINDS[rank - 1];
}
