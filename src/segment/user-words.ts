// Turns users' words into marks on the gaps of a window.
import type { WordSet } from '../lexicon/word-set.js';
import { FIRST, MUST_CUT, MUST_JOIN, type Pieces, WINDOW_SLOTS } from '../text/pieces.js';

/** A preferred word's evidence against cuts inside it and for cuts around it, as logarithms of odds. */
const INSIDE_EVIDENCE = 5;
const EDGE_EVIDENCE = 1;
/** Two characters often meet by chance, so only a longer preferred word takes in the tokens that spell it. */
const MIN_MERGED_PIECES = 3;

/** The length in pieces of the longest word that starts at each piece and can still be placed. */
const lengths = new Int32Array(WINDOW_SLOTS);
const tokenStarts = new Int32Array(WINDOW_SLOTS);
const tokenPieces = new Int32Array(WINDOW_SLOTS);

/** Places matches that overlap between `from` and `to`: the longest first, and of equals the leftmost. */
function placeLongestFirst(words: WordSet, text: string, { starts, gaps }: Pieces, from: number, to: number): void {
  for (;;) {
    let length = 0;
    for (let i = from; i < to; i++) length = Math.max(length, lengths[i]);
    if (length === 0) return;
    for (let start = from; start < to; start++) {
      if (lengths[start] !== length) continue;
      for (let i = start; i < start + length; i++) {
        gaps[i] = MUST_JOIN;
        lengths[i] = 0;
      }
      gaps[start] = MUST_CUT;
      gaps[start + length] = MUST_CUT;
      for (let i = Math.max(from, start - length); i < start; i++) {
        if (i + lengths[i] > start) lengths[i] = words.longestAt(text, starts, i, start);
      }
    }
  }
}

/** Makes each match of `words` a token. */
export function forceWords(words: WordSet, text: string, pieces: Pieces): void {
  const { starts, end } = pieces;
  let from = FIRST;
  let to = FIRST;
  for (let i = FIRST; i < end; i++) {
    lengths[i] = words.longestAt(text, starts, i, end);
    if (lengths[i] === 0) continue;
    if (i >= to) {
      placeLongestFirst(words, text, pieces, from, to);
      from = i;
    }
    to = Math.max(to, i + lengths[i]);
  }
  placeLongestFirst(words, text, pieces, from, to);
}

/** Adds evidence for each match of `words`. It does not add up, so that many matches cannot outweigh the model. */
export function favourWords(words: WordSet, text: string, { starts, gaps, end }: Pieces, unit: number): void {
  const inside = -Math.round(INSIDE_EVIDENCE * unit);
  const edge = Math.round(EDGE_EVIDENCE * unit);
  let covered = FIRST;
  for (let start = FIRST; start < end; start++) {
    const wordEnd = start + words.longestAt(text, starts, start, end);
    if (wordEnd === start) continue;
    for (let i = Math.max(start + 1, covered); i < wordEnd; i++) if (gaps[i] !== MUST_CUT) gaps[i] = inside;
    covered = Math.max(covered, wordEnd);
    gaps[start] ||= edge;
    gaps[wordEnd] ||= edge;
  }
}

/** Joins runs of decoded tokens that spell one of `words`, but takes in no token for which `isFixed` holds. */
export function mergeWords(
  words: WordSet,
  text: string,
  { starts, end }: Pieces,
  next: Int32Array,
  isFixed: (start: number, end: number) => boolean,
): void {
  let count = 0;
  for (let i = FIRST; i < end; i = next[i]) {
    tokenPieces[count] = i;
    tokenStarts[count++] = starts[i];
  }
  tokenPieces[count] = end;
  tokenStarts[count] = starts[end];
  for (let first = 0; first < count; first++) {
    const last = first + words.longestAt(text, tokenStarts, first, count);
    if (last - first < 2 || tokenPieces[last] - tokenPieces[first] < MIN_MERGED_PIECES) continue;
    let free = first;
    while (free < last && !isFixed(tokenStarts[free], tokenStarts[free + 1])) free++;
    if (free < last) continue;
    next[tokenPieces[first]] = tokenPieces[last];
    first = last - 1;
  }
}
