// Looks up each pair of the window in a model's trie.
import { EDGE_ID } from '../text/alphabet.js';
import { FIRST, pieces, WINDOW_SLOTS } from '../text/pieces.js';
import { scratch } from '../text/scratch.js';
import { baseOf, HEAD, LINK, mayHaveChild, type NgramTrie, NODE_STRIDE, pairBucket, TAIL } from './tables.js';

/** The trie in use: scorer.ts says why it is kept here. */
const active = {} as Pick<NgramTrie, 'pairBases' | 'ngrams'>;
const { ids } = pieces;
const nodes = scratch(Int32Array, WINDOW_SLOTS);
/** The node of the pair that ends at each piece, copied from the trie. It is another's unless its check fits. */
export const links = scratch(Int32Array, WINDOW_SLOTS);
export const heads = scratch(Int32Array, WINDOW_SLOTS);
export const tails = scratch(Int32Array, WINDOW_SLOTS);

/**
 * Most lookups of a pair miss the cache. The loop that makes them does nothing else, and masks stand in for branches,
 * so that the processor waits for many at once.
 */
export function findPairs(trie: NgramTrie, end: number): void {
  if (active.ngrams !== trie.ngrams) Object.assign(active, { pairBases: trie.pairBases, ngrams: trie.ngrams });
  const { pairBases, ngrams } = active;
  const buckets = pairBases.length;
  const last = end | 0;
  let previous = EDGE_ID;
  for (let i = FIRST; i <= last; i = (i + 1) | 0) {
    const id = ids[i];
    const bucket = pairBases[pairBucket(previous, id, buckets)];
    nodes[i] = Math.imul(baseOf(bucket) + id, NODE_STRIDE) & -mayHaveChild(bucket, id);
    previous = id;
  }
  for (let i = FIRST; i <= last; i = (i + 1) | 0) {
    const node = nodes[i];
    const link = ngrams[(node + LINK) | 0];
    const head = ngrams[(node + HEAD) | 0];
    tails[i] = ngrams[(node + TAIL) | 0];
    heads[i] = head;
    links[i] = link;
  }
}
