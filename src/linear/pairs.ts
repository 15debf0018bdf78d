// Looks up each pair of the window in a model's trie.

import { scratch } from '../base/scratch.js';
import { EDGE_ID } from '../text/alphabet.js';
import { FIRST, pieces, WINDOW_SLOTS } from '../text/pieces.js';
import { checkMask, childPlace, HEAD, LINK, type NgramTrie, pairBucket, TAIL } from './tables.js';

/** The trie in use: scorer.ts says why it is kept here. */
const active = {} as Pick<NgramTrie, 'pairBases' | 'ngrams'>;
const { ids } = pieces;
/** Where the node of the pair that ends at each piece would start in the trie. */
const places = scratch(Int32Array, WINDOW_SLOTS);
/** A copy of the node that is there. It is another pair's unless `pairMask` is all ones. */
export const pairLinks = scratch(Int32Array, WINDOW_SLOTS);
export const pairHeads = scratch(Int32Array, WINDOW_SLOTS);
export const pairTails = scratch(Int32Array, WINDOW_SLOTS);

/** All ones if the trie has the pair that ends at a piece, and otherwise 0. */
export function pairMask(piece: number): number {
  return checkMask(pairHeads[piece], ids[piece]);
}

/** Where the node of the pair that ends at a piece starts in the trie, or 0, where there is a node of zeros. */
export function pairEndingAt(piece: number): number {
  return places[piece] & pairMask(piece);
}

/**
 * Most lookups of a pair miss the cache. A loop that does nothing but copy each node lets the processor wait for many at
 * once; leaving the misses to the loop that uses the nodes makes cutting an eighth slower.
 */
export function findPairs(trie: NgramTrie, end: number): void {
  if (active.ngrams !== trie.ngrams) Object.assign(active, { pairBases: trie.pairBases, ngrams: trie.ngrams });
  const { pairBases, ngrams } = active;
  const buckets = pairBases.length;
  const last = end | 0;
  let previous = EDGE_ID;
  for (let i = FIRST; i <= last; i = (i + 1) | 0) {
    const id = ids[i];
    places[i] = childPlace(pairBases[pairBucket(previous, id, buckets)], id);
    previous = id;
  }
  for (let i = FIRST; i <= last; i = (i + 1) | 0) {
    const node = places[i];
    const link = ngrams[(node + LINK) | 0];
    const head = ngrams[(node + HEAD) | 0];
    const tail = ngrams[(node + TAIL) | 0];
    pairLinks[i] = link;
    pairHeads[i] = head;
    pairTails[i] = tail;
  }
}
