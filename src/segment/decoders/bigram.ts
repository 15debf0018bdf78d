// The best path through the lattice of words, under a bigram language model. All scores are logarithms in `LOG_UNIT`s.
//
// Words are numbered: 0 is any unknown word, a word of one piece has that piece's id, and a longer one has the number
// in the TAIL of its node in the trie (see linear/tables.ts). Besides the sections of bigram-table.ts, a model has:
//
//     spellings       for unknown words, P(piece | place) as in hmm.ts
//     lengths         for unknown words, P(length), from length 0

import { findPairs, pairEndingAt } from '../../linear/pairs.js';
import { NgramTrie, TAIL } from '../../linear/tables.js';
import type { Model } from '../../model/file.js';
import { sectionOf } from '../../model/open.js';
import { type Alphabet, EDGE_ID } from '../../text/alphabet.js';
import { FIRST, MUST_CUT, MUST_JOIN, type Pieces, pieces, WINDOW_SLOTS } from '../../text/pieces.js';
import { BigramTable, UNKNOWN_WORD } from './bigram-table.js';
import type { Decoder, WordTerms } from './decoder.js';
import { LOG_UNIT, STATES, stateOf } from './hmm.js';

export const LATTICE_FEATURES = 'word-bigrams-1';
/** Longer words are left unknown, which bounds the time to decode a piece. */
export const MAX_KNOWN_LENGTH = 32;
/** The most pieces in an unknown word, unless marks force a longer one. */
export const MAX_UNKNOWN_LENGTH = 4;

const { ids, gaps } = pieces;

// An arc is a word with the best path that ends in it. At each gap end one for each known word, and one for the best unknown
// word. Few gaps have many, so `arcs` has a layer for every gap's first arc, one for their second, and so on:
//
//     arc = rank × LAYER + gap × ARC_STRIDE
const WORD = 0;
const TOTAL = 1;
const BEFORE = 2;
const ARC_STRIDE = 3;
const LAYER = WINDOW_SLOTS * ARC_STRIDE;
const arcs = new Int32Array((MAX_KNOWN_LENGTH + 1) * LAYER);
/** Where each gap's next arc will go, and its unknown word's arc, or 0. */
const freeArcs = new Int32Array(WINDOW_SLOTS);
const unknownArcs = new Int32Array(WINDOW_SLOTS);
/** Below the total of any path through a window. */
const IMPOSSIBLE = -(1 << 30);

function addArc(word: number, end: number, total: number, before: number): number {
  const arc = freeArcs[end];
  freeArcs[end] = (arc + LAYER) | 0;
  arcs[(arc + WORD) | 0] = word;
  arcs[(arc + TOTAL) | 0] = total;
  arcs[(arc + BEFORE) | 0] = before;
  return arc;
}

/** Unknown words all look alike to the next word, so only the best that ends at each gap is kept. */
function offerUnknown(end: number, total: number, before: number): void {
  const arc = unknownArcs[end];
  if (arc === 0) {
    unknownArcs[end] = addArc(UNKNOWN_WORD, end, total, before);
    return;
  }
  const wins = (arcs[(arc + TOTAL) | 0] - total) >> 31;
  arcs[(arc + TOTAL) | 0] ^= (arcs[(arc + TOTAL) | 0] ^ total) & wins;
  arcs[(arc + BEFORE) | 0] ^= (arcs[(arc + BEFORE) | 0] ^ before) & wins;
}

export class LatticeDecoder implements Decoder {
  readonly alphabet: Alphabet;
  readonly unit = LOG_UNIT;
  readonly trie: NgramTrie;
  readonly bigrams: BigramTable;
  private readonly spellings: Int16Array;
  private readonly lengths: Int16Array;
  /** The arc that the last call of `bestBefore` chose. */
  private chosen = 0;

  constructor(model: Model) {
    this.trie = new NgramTrie(model);
    this.alphabet = this.trie.alphabet;
    this.bigrams = new BigramTable(model);
    this.spellings = sectionOf(model, 'spellings', Int16Array, this.alphabet.size * STATES);
    this.lengths = sectionOf(model, 'lengths', Int16Array, MAX_UNKNOWN_LENGTH + 1);
  }

  decode({ next, end }: Pieces): void {
    for (let gap = FIRST; gap <= end; gap++) {
      freeArcs[gap] = gap * ARC_STRIDE;
      unknownArcs[gap] = 0;
    }
    findPairs(this.trie, end);
    addArc(EDGE_ID, FIRST, 0, 0);
    for (let start = FIRST; start < end; start++) {
      if (gaps[start] !== MUST_JOIN) this.addUnknownWords(start, this.addKnownWords(start));
    }
    this.bestBefore(EDGE_ID, end);
    for (let arc = this.chosen, wordEnd = end; wordEnd > FIRST; ) {
      arc = arcs[arc + BEFORE];
      const start = ((arc % LAYER) / ARC_STRIDE) | 0;
      next[start] = wordEnd;
      wordEnd = start;
    }
  }

  itemise(): WordTerms {
    return (previous, start, end) => {
      const word = this.wordAt(start, end);
      const weight = this.bigrams.follow(this.wordAt(previous, start), word);
      const terms = [{ feature: 'word after word', first: previous, end, weight, middle: start }];
      if (word !== UNKNOWN_WORD) return terms;
      return [...terms, { feature: 'unknown word', first: start, end, weight: this.spell(start, end) }];
    };
  }

  private wordAt(start: number, end: number): number {
    const { trie } = this;
    if (end - start === 1) return this.bigrams.isWord(ids[start]) ? ids[start] : UNKNOWN_WORD;
    let node = trie.pair(ids[start], ids[start + 1]);
    for (let i = start + 2; i < end && node !== 0; i++) node = trie.child(node, ids[i]);
    return node !== 0 && trie.isWord(node) ? trie.ngrams[node + TAIL] : UNKNOWN_WORD;
  }

  /** Returns a mask of the lengths that are known words, as far as an unknown word could reach. */
  private addKnownWords(start: number): number {
    const { trie } = this;
    let known = 0;
    if (this.bigrams.isWord(ids[start])) known = this.addWord(ids[start], start, start + 1);
    let node = gaps[start + 1] === MUST_CUT ? 0 : pairEndingAt(start + 1);
    for (let end = start + 2; node !== 0 && end - start <= MAX_KNOWN_LENGTH; end++) {
      if (trie.isWord(node)) known |= this.addWord(trie.ngrams[node + TAIL], start, end);
      node = gaps[end] === MUST_CUT ? 0 : trie.child(node, ids[end]);
    }
    return known;
  }

  /** Returns the bit of the word's length. */
  private addWord(word: number, start: number, end: number): number {
    if (gaps[end] === MUST_JOIN) return 0;
    const total = this.bestBefore(word, start);
    addArc(word, end, total, this.chosen);
    return end - start <= MAX_UNKNOWN_LENGTH ? 1 << (end - start) : 0;
  }

  private addUnknownWords(start: number, knownLengths: number): void {
    if (gaps[start + 1] === MUST_CUT && knownLengths !== 0) return;
    const before = this.bestBefore(UNKNOWN_WORD, start);
    let shortest = start + 1;
    while (gaps[shortest] === MUST_JOIN) shortest++;
    for (let end = shortest; end === shortest || end - start <= MAX_UNKNOWN_LENGTH; end++) {
      if (gaps[end] === MUST_JOIN) continue;
      if (end - start > MAX_UNKNOWN_LENGTH || (knownLengths & (1 << (end - start))) === 0) {
        offerUnknown(end, (before + this.spell(start, end)) | 0, this.chosen);
      }
      if (gaps[end] === MUST_CUT) return;
    }
  }

  /** The best score of a path that goes on to `word` at `start`. Of equals, the later arc wins. */
  private bestBefore(word: number, start: number): number {
    const { bigrams } = this;
    let best = IMPOSSIBLE;
    let chosen = 0;
    for (let arc = Math.imul(start, ARC_STRIDE), end = freeArcs[start]; arc < end; arc = (arc + LAYER) | 0) {
      const lead = (arcs[(arc + TOTAL) | 0] + bigrams.follow(arcs[(arc + WORD) | 0], word) - best) | 0;
      const wins = ~lead >> 31;
      best = (best + (lead & wins)) | 0;
      chosen ^= (chosen ^ arc) & wins;
    }
    this.chosen = chosen;
    return best;
  }

  private spell(start: number, end: number): number {
    let score = this.lengths[Math.min(end - start, MAX_UNKNOWN_LENGTH)];
    for (let i = start; i < end; i++) score += this.spellings[ids[i] * STATES + stateOf(i, start, end)];
    return score;
  }
}
