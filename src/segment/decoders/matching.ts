// Maximum matching. One walk of the trie finds the longest word from and to each gap, and a direction is a way to read those.

import { scratch } from '../../base/scratch.js';
import type { WordSet } from '../../lexicon/word-set.js';
import { findPairs, pairLinks, pairMask } from '../../linear/pairs.js';
import {
  baseOf,
  CHECK_MASK,
  HEAD,
  LINK,
  mayHaveChild,
  NgramTrie,
  NODE_STRIDE,
  wordBitOf,
} from '../../linear/tables.js';
import { corruptModel, type Model } from '../../model/file.js';
import type { Alphabet } from '../../text/alphabet.js';
import { FIRST, MUST_CUT, MUST_JOIN, type Pieces, pieces, WINDOW_SLOTS } from '../../text/pieces.js';
import type { Decoder } from './decoder.js';
import { literalsIn, type Match } from './literals.js';

/** The sections `alphabet`, `pairBases` and `ngrams` of linear/tables.ts, of which only the words count, and `literals`. */
export const MATCHING_FEATURES = 'word-trie-1';
export const MATCHING_METHODS = ['fmm', 'bmm', 'bimm'] as const;
export type MatchingMethod = (typeof MATCHING_METHODS)[number];

const { ids, gaps, next } = pieces;
/** The start of the longest word that ends at each gap. `next` holds the end of the longest that starts there. */
const previous = scratch(Int32Array, WINDOW_SLOTS);
/** The starts of the pairs that may lead to longer words, and their links. */
const listed = scratch(Int32Array, WINDOW_SLOTS);
const listedLinks = scratch(Int32Array, WINDOW_SLOTS);

function addMatch(start: number, end: number): void {
  next[start] = Math.max(next[start], end);
  previous[end] = Math.min(previous[end], start);
}

/** The cuts inside a literal are no longer forced, so that both directions still meet at each that is. */
function addLiterals(matches: readonly Match[], maxLength: number): void {
  for (const [start, end] of matches) {
    if (end - start > maxLength) continue;
    addMatch(start, end);
    gaps.fill(0, start + 1, end);
  }
}

/** Users' words are matches too. */
function addMarkedWords(end: number): void {
  for (let start = FIRST; start < end; start++) {
    if (gaps[start] === MUST_JOIN || gaps[start + 1] !== MUST_JOIN) continue;
    let wordEnd = start + 2;
    while (gaps[wordEnd] === MUST_JOIN) wordEnd++;
    addMatch(start, wordEnd);
  }
}

function matchLonger({ ngrams }: NgramTrie, maxLength: number, count: number): void {
  for (let k = 0; k < count; k++) {
    const start = listed[k];
    for (let i = start + 2, link = listedLinks[k]; i - start < maxLength && gaps[i] !== MUST_CUT; i++) {
      const id = ids[i];
      if (mayHaveChild(link, id) === 0) break;
      const node = (baseOf(link) + id) * NODE_STRIDE;
      if ((ngrams[node + HEAD] & CHECK_MASK) !== id) break;
      link = ngrams[node + LINK];
      if (wordBitOf(link) === 0) continue;
      next[start] = i + 1;
      if (start < previous[i + 1]) previous[i + 1] = start;
    }
  }
}

/** Written as linear/scorer.ts is, with masks for branches. */
function matchWords(trie: NgramTrie, maxLength: number, end: number): void {
  const anyPair = maxLength > 1 ? -1 : 0;
  let count = 0;
  let marks = 0;
  previous[FIRST + 1] = FIRST;
  findPairs(trie, end);
  for (let i = FIRST + 1; i <= end; i++) {
    const gap = gaps[i];
    const link = pairLinks[i] & pairMask(i) & ((gap - MUST_CUT) >> 31) & anyPair;
    next[(i - 1) | 0] = (i + wordBitOf(link)) | 0;
    previous[(i + 1) | 0] = (i - wordBitOf(link)) | 0;
    listed[count] = (i - 1) | 0;
    listedLinks[count] = link;
    count = (count + mayHaveChild(link, ids[(i + 1) | 0])) | 0;
    marks |= gap;
  }
  matchLonger(trie, maxLength, count);
  if (marks < 0) addMarkedWords(end);
}

function takeBackward(from: number, to: number): void {
  for (let i = to; i > from; i = previous[i]) next[previous[i]] = i;
}

/** A word costs more than all the single characters that a window can hold. */
const WORD_COST = 2 * WINDOW_SLOTS;

/** Between forced cuts, takes the direction with fewer words, then with fewer single characters, and then backward. */
function takeBetter(end: number): void {
  for (let from = FIRST, to = FIRST; from < end; from = to) {
    let lead = 0;
    let differs = 0;
    do {
      const wordEnd = next[to];
      lead += WORD_COST + Number(wordEnd - to === 1);
      differs |= previous[wordEnd] ^ to;
      to = wordEnd;
    } while (gaps[to] !== MUST_CUT);
    if (differs === 0) continue;
    for (let i = to; i > from; i = previous[i]) lead -= WORD_COST + Number(i - previous[i] === 1);
    if (lead >= 0) takeBackward(from, to);
  }
}

export class MatchingDecoder implements Decoder {
  readonly alphabet: Alphabet;
  readonly unit = 1;
  readonly trie: NgramTrie;
  readonly literals: WordSet | undefined;
  private readonly method: string;
  private readonly maxLength: number;

  constructor(model: Model) {
    const trie = new NgramTrie(model);
    const maxLength = Number(model.card.options.maxLength);
    this.method = model.card.algorithm;
    if (!(maxLength > 0 && MATCHING_METHODS.includes(this.method as MatchingMethod))) {
      throw corruptModel('its card has no method of matching');
    }
    this.alphabet = trie.alphabet;
    this.trie = trie;
    this.literals = literalsIn(model);
    this.maxLength = maxLength;
  }

  decode({ end }: Pieces, matches?: readonly Match[]): void {
    matchWords(this.trie, this.maxLength, end);
    if (matches) addLiterals(matches, this.maxLength);
    if (this.method === 'bmm') takeBackward(FIRST, end);
    else if (this.method === 'bimm') takeBetter(end);
  }
}
