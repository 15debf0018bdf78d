// The compiled form of a linear model, as it lies in the model file.
//
// A gap's three weights share one int32, so that one addition serves them all:
//
//     bits    31..22   21..12   11..0
//             DOUBLE   SINGLE   CUT        signed; the compiler picks a scale at which no sum overflows
//
// characters   a wide row of four such gaps for each id; contexts and repeats likewise
// classes      the class of each id
// ngrams       a double-array trie. The child of a node by an id is the node at base + id, if its check is that id.
//              No two nodes have one base.
// pairBases    the links to the trie's pairs. One for each first character would leave the array half empty, since
//              a character has hundreds of followers; so pairs are dealt evenly into buckets, with a link each.
//
//     LINK    bits 31..9 the base; 8 is a word; 7..0 a filter, with bit `id % 8` set for each child
//     HEAD    bytes: check (two), slot 0, slot 1
//     TAIL    bytes: slots 2 to 5
import { corruptModel, type Model } from '../model/file.js';
import { sectionOf, unknownFeatures } from '../model/open.js';
import type { Alphabet } from '../text/alphabet.js';
import { alphabetIn } from './encoding.js';
import { CONTEXTS, LINEAR_FEATURES, REPEATS, WIDE_GAPS } from './features.js';

export const SINGLE_SHIFT = 12;
export const DOUBLE_SHIFT = 22;
export const NODE_STRIDE = 3;
export const LINK = 0;
export const HEAD = 1;
export const TAIL = 2;
export const CHECK_MASK = 0xffff;
/** Where slot 0 lies among a node's bytes. */
export const FIRST_SLOT_BYTE = 6;

/** `buckets` is a power of two above every id, so a bucket and a second id tell the first, and one check is enough. */
export function pairBucket(first: number, second: number, buckets: number): number {
  return (first + Math.imul(second, 0x9e3779b1)) & (buckets - 1);
}

const FILTER_BITS = 8;
const WORD_BIT = 1 << FILTER_BITS;
const BASE_SHIFT = FILTER_BITS + 1;

export function packLink(base: number, childIds: readonly number[], isWord: boolean): number {
  return childIds.reduce(
    (link, id) => link | (1 << (id % FILTER_BITS)),
    (base << BASE_SHIFT) | (isWord ? WORD_BIT : 0),
  );
}

export function wordBitOf(link: number): number {
  return (link >> FILTER_BITS) & 1;
}

export function baseOf(link: number): number {
  return link >>> BASE_SHIFT;
}

/** 0 if there is surely no such child, which saves a cache miss; otherwise 1. */
export function mayHaveChild(link: number, id: number): number {
  return (link >> (id & (FILTER_BITS - 1))) & 1;
}

/** Where a child by `id` would start in `ngrams`, or 0 if the filter rules it out. Its check tells whether it is there. */
export function childPlace(link: number, id: number): number {
  return Math.imul((baseOf(link) + id) | 0, NODE_STRIDE) & -mayHaveChild(link, id);
}

/** All ones if the node with this head is a child by `id`, and otherwise 0. */
export function checkMask(head: number, id: number): number {
  return (((head & CHECK_MASK) ^ id) - 1) >> 31;
}

export function packGap(double: number, cut: number, single: number): number {
  return ((((double << DOUBLE_SHIFT) + (single << SINGLE_SHIFT)) | 0) + cut) | 0;
}

export function cutOf(packed: number): number {
  return (packed << (32 - SINGLE_SHIFT)) >> (32 - SINGLE_SHIFT);
}

// A negative field borrows from the one above it. Adding half of the lower fields' range pays that back.
export function singleOf(packed: number): number {
  return ((packed + (1 << (SINGLE_SHIFT - 1))) << (32 - DOUBLE_SHIFT)) >> (32 - DOUBLE_SHIFT + SINGLE_SHIFT);
}

export function doubleOf(packed: number): number {
  return (packed + ((1 << (DOUBLE_SHIFT - 1)) | (1 << (SINGLE_SHIFT - 1)))) >> DOUBLE_SHIFT;
}

/** The trie of a model's n-grams. Maximum matching and the lattice keep their words in one too. */
export class NgramTrie {
  readonly alphabet: Alphabet;
  readonly pairBases: Int32Array;
  readonly ngrams: Int32Array;

  constructor(model: Model) {
    this.alphabet = alphabetIn(model);
    this.pairBases = sectionOf(model, 'pairBases', Int32Array);
    this.ngrams = sectionOf(model, 'ngrams', Int32Array);
  }

  /** Where a pair's node starts in `ngrams`, or 0 if there is none. */
  pair(first: number, second: number): number {
    return this.follow(this.pairBases[pairBucket(first, second, this.pairBases.length)], second);
  }

  /** Where a node's child starts in `ngrams`, or 0 if there is none. */
  child(node: number, id: number): number {
    return this.follow(this.ngrams[node + LINK], id);
  }

  /** Whether the corpus or a lexicon had this n-gram as a word. */
  isWord(node: number): boolean {
    return (this.ngrams[node + LINK] & WORD_BIT) !== 0;
  }

  private follow(link: number, id: number): number {
    const node = childPlace(link, id);
    return node & checkMask(this.ngrams[(node + HEAD) | 0], id);
  }
}

export class LinearTables extends NgramTrie {
  readonly characters: Int32Array;
  readonly classes: Uint8Array;
  readonly contexts: Int32Array;
  readonly repeats: Int32Array;
  readonly ngramBytes: Int8Array;
  /** The score that stands for odds of e to 1. */
  readonly unit: number;

  constructor(model: Model) {
    if (model.card.features !== LINEAR_FEATURES) throw unknownFeatures(model);
    super(model);
    this.characters = sectionOf(model, 'characters', Int32Array, this.alphabet.size * WIDE_GAPS);
    this.classes = sectionOf(model, 'classes', Uint8Array, this.alphabet.size);
    this.contexts = sectionOf(model, 'contexts', Int32Array, CONTEXTS * WIDE_GAPS);
    this.repeats = sectionOf(model, 'repeats', Int32Array, REPEATS * WIDE_GAPS);
    this.ngramBytes = new Int8Array(this.ngrams.buffer, this.ngrams.byteOffset, this.ngrams.byteLength);
    this.unit = Number(model.card.options.unit);
    if (!(this.unit > 0)) throw corruptModel('its card has no unit');
  }
}
