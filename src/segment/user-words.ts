// Turns users' words into marks on the gaps of a window.
import type { WordSet } from '../lexicon/word-set.js';
import { FIRST, MUST_CUT, MUST_JOIN, type Pieces, WINDOW_SLOTS } from '../text/pieces.js';

/** A preferred word's evidence against cuts inside it and for cuts around it, as logarithms of odds. */
const INSIDE_EVIDENCE = 5;
const EDGE_EVIDENCE = 1;
/** Two characters often meet by chance, so only a longer preferred word takes in the tokens that spell it. */
const MIN_MERGED_PIECES = 3;
/** Inside one match, no other is sought past this many pieces, or nested long words would cost their length at each. */
export const MAX_NESTED_PIECES = 16;

/** Where words may start, in order, and the length in pieces of the longest at each that can still be placed. */
const places = new Int32Array(WINDOW_SLOTS);
const lengths = new Int32Array(WINDOW_SLOTS);
/** Where `favourWords` saw a word that may be long enough to merge tokens, in order. A 0 ends the list. */
const longPlaces = new Int32Array(WINDOW_SLOTS);
const tokenStarts = new Int32Array(WINDOW_SLOTS);
const tokenPieces = new Int32Array(WINDOW_SLOTS);

/** Places the matches from `first` to `limit`, which overlap: the longest first, and of equals the leftmost. */
function placeLongestFirst(words: WordSet, text: string, { starts, gaps }: Pieces, first: number, limit: number): void {
  for (;;) {
    let length = 0;
    for (let k = first; k < limit; k++) length = Math.max(length, lengths[k]);
    if (length === 0) return;
    for (let match = first; match < limit; match++) {
      if (lengths[match] !== length) continue;
      const start = places[match];
      for (let i = start + 1; i < start + length; i++) gaps[i] = MUST_JOIN;
      gaps[start] = MUST_CUT;
      gaps[start + length] = MUST_CUT;
      for (let k = match; k < limit && places[k] < start + length; k++) lengths[k] = 0;
      for (let k = match - 1; k >= first && places[k] + length > start; k--) {
        if (places[k] + lengths[k] > start) lengths[k] = words.longestAt(text, starts, places[k], start);
      }
    }
  }
}

/** Makes each match of `words` a token. */
export function forceWords(words: WordSet, text: string, pieces: Pieces): void {
  const { starts, end } = pieces;
  const count = words.listStarts(text, places);
  let first = 0;
  let reach = FIRST;
  for (let k = 0; k < count; k++) {
    if (places[k] >= reach) {
      placeLongestFirst(words, text, pieces, first, k);
      first = k;
    }
    lengths[k] = words.longestAt(text, starts, places[k], end);
    reach = Math.max(reach, places[k] + lengths[k]);
    // Nothing beats the longest word of all, so the matches inside it need not be found.
    if (k === first && lengths[k] === words.maxLength) while (k + 1 < count && places[k + 1] < reach) lengths[++k] = 0;
  }
  placeLongestFirst(words, text, pieces, first, count);
}

/** Adds evidence for each match of `words`. It does not add up, so that many matches cannot outweigh the model. */
export function favourWords(words: WordSet, text: string, { starts, gaps, end }: Pieces, unit: number): void {
  const inside = -Math.round(INSIDE_EVIDENCE * unit);
  const edge = Math.round(EDGE_EVIDENCE * unit);
  let covered = FIRST;
  let long = 0;
  for (let k = 0, count = words.listStarts(text, places); k < count; k++) {
    const start = places[k];
    const limit = start + MAX_NESTED_PIECES < covered ? start + MAX_NESTED_PIECES : end;
    const wordEnd = start + words.longestAt(text, starts, start, limit);
    if (wordEnd - start >= MIN_MERGED_PIECES || limit < end) longPlaces[long++] = start;
    if (wordEnd === start) continue;
    for (let i = Math.max(start + 1, covered); i < wordEnd; i++) if (gaps[i] !== MUST_CUT) gaps[i] = inside;
    covered = Math.max(covered, wordEnd);
    gaps[start] ||= edge;
    gaps[wordEnd] ||= edge;
  }
  longPlaces[long] = 0;
}

/** After `favourWords`, joins runs of decoded tokens that spell one of `words`, but none for which `isFixed` holds. */
export function mergeWords(
  words: WordSet,
  text: string,
  { starts, next, end }: Pieces,
  isFixed: (start: number, end: number) => boolean,
): void {
  if (longPlaces[0] === 0) return;
  let count = 0;
  for (let i = FIRST; i < end; i = next[i]) {
    tokenPieces[count] = i;
    tokenStarts[count++] = starts[i];
  }
  tokenPieces[count] = end;
  tokenStarts[count] = starts[end];
  for (let k = 0, first = 0; longPlaces[k] !== 0 && longPlaces[k] < end; k++) {
    while (tokenPieces[first] < longPlaces[k]) first++;
    if (tokenPieces[first] !== longPlaces[k]) continue;
    const last = first + words.longestAt(text, tokenStarts, first, count);
    if (last - first < 2 || tokenPieces[last] - tokenPieces[first] < MIN_MERGED_PIECES) continue;
    let free = first;
    while (free < last && !isFixed(tokenStarts[free], tokenStarts[free + 1])) free++;
    if (free < last) continue;
    next[tokenPieces[first]] = tokenPieces[last];
    first = last;
  }
}
