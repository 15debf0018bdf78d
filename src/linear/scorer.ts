// Adds up a compiled model's weights for each gap of the window. See tables.ts for the layouts.
//
// V8 compiles a typed array that is a constant to a bare address and length. So the scratch arrays belong to the module
// and the passes close over the model's tables. `| 0` on sums and indices spares a check for overflow.
import { EDGE_ID } from '../text/alphabet.js';
import { FIRST, pieces, WINDOW_SLOTS } from '../text/pieces.js';
import { CHANNELS, CUT, DOUBLE, EDGE_CLASS, nextContext, repeatAt, SINGLE, WIDE_GAPS, wordSlot } from './features.js';
import {
  baseOf,
  CHECK_MASK,
  cutOf,
  doubleOf,
  FIRST_SLOT_BYTE,
  HEAD,
  LINK,
  type LinearTables,
  mayHaveChild,
  NODE_STRIDE,
  packGap,
  pairBucket,
  singleOf,
  TAIL,
} from './tables.js';

/** The result: each channel of the gap before each piece. */
export const scores = new Int32Array(WINDOW_SLOTS * CHANNELS);

const { ids, gaps } = pieces;
/** The node of the pair that ends at each piece, copied from the trie. It is another's unless its check fits. */
const links = new Int32Array(WINDOW_SLOTS);
const heads = new Int32Array(WINDOW_SLOTS);
const tails = new Int32Array(WINDOW_SLOTS);
/** Pieces that need a closer look. Listing them first keeps unpredictable branches out of the long loops. */
const listed = new Int32Array(WINDOW_SLOTS);
const nodes = new Int32Array(WINDOW_SLOTS);

/** A function that fills `scores` for the window in `pieces`, the marks on its gaps included. */
export function createScorer(tables: LinearTables): () => void {
  const { characters, classes, contexts, repeats, pairBases, ngrams, ngramBytes } = tables;
  const buckets = pairBases.length;

  /**
   * Most lookups of a pair miss the cache. The loop that makes them does nothing else, and masks stand in for branches,
   * so that the processor waits for many at once.
   */
  const findPairs = (end: number): void => {
    let previous = EDGE_ID;
    for (let i = FIRST; i <= end; i++) {
      const id = ids[i];
      const bucket = pairBases[pairBucket(previous, id, buckets)];
      nodes[i] = Math.imul(baseOf(bucket) + id, NODE_STRIDE) & -mayHaveChild(bucket, id);
      previous = id;
    }
    for (let i = FIRST; i <= end; i++) {
      const node = nodes[i];
      tails[i] = ngrams[(node + TAIL) | 0];
      heads[i] = ngrams[(node + HEAD) | 0];
      links[i] = ngrams[(node + LINK) | 0];
    }
  };

  const addGap = (gap: number, packed: number): void => {
    const at = Math.imul(gap, CHANNELS);
    scores[at + DOUBLE] += doubleOf(packed);
    scores[at + CUT] += cutOf(packed);
    scores[at + SINGLE] += singleOf(packed);
  };

  const setGap = (gap: number, packed: number): void => {
    const at = Math.imul(gap, CHANNELS);
    scores[(at + DOUBLE) | 0] = doubleOf(packed);
    scores[(at + CUT) | 0] = (cutOf(packed) + gaps[gap]) | 0;
    scores[(at + SINGLE) | 0] = singleOf(packed);
  };

  /**
   * Scores characters, pairs and contexts. At piece i the sums of four gaps are still open:
   *
   *     gap         i-2    i-1    i     i+1    i+2
   *     sum         far    near   here  ahead
   *     context     x      x      x     x
   *     pair               x      x     x
   *     character          x      x     x      x
   */
  const scoreNeighbours = (end: number): void => {
    let far = 0;
    let near = 0;
    let here = characters[EDGE_ID * WIDE_GAPS + 2];
    let ahead = characters[EDGE_ID * WIDE_GAPS + 3];
    let context = EDGE_CLASS;
    for (let i = FIRST; i <= end; i++) {
      const id = ids[i];
      context = nextContext(context, classes[id]);
      const row = id * WIDE_GAPS;
      const contextRow = context * WIDE_GAPS;
      if (i > FIRST) setGap(i - 2, (far + contexts[contextRow]) | 0);
      const found = (((heads[i] & CHECK_MASK) ^ id) - 1) >> 31;
      const head = heads[i] & found;
      links[i] &= found;
      const before = packGap(0, (head << 8) >> 24, head >> 24);
      far = (((near + before) | 0) + ((contexts[contextRow + 1] + characters[row]) | 0)) | 0;
      const tail = tails[i] & found;
      const within = packGap((tail << 24) >> 24, (tail << 16) >> 24, (tail << 8) >> 24);
      near = (((here + within) | 0) + ((contexts[contextRow + 2] + characters[row + 1]) | 0)) | 0;
      here = (((ahead + (tail >> 24)) | 0) + ((contexts[contextRow + 3] + characters[row + 2]) | 0)) | 0;
      ahead = characters[row + 3];
    }
    setGap(end - 1, far);
  };

  const scoreRepeats = (end: number): void => {
    for (let i = FIRST + 1; i < end; i++) {
      if (ids[i] !== ids[i - 1] && ids[i] !== ids[i - 2]) continue;
      const row = repeatAt(ids, i) * WIDE_GAPS;
      for (let gap = 0; gap < WIDE_GAPS; gap++) addGap(i - 2 + gap, repeats[row + gap]);
    }
  };

  /** Lists the starts of the triples that the trie has, and returns how many. Its lookups overlap as those of pairs do. */
  const findTriples = (end: number): number => {
    let count = 0;
    for (let i = FIRST + 1; i < end - 1; i++) {
      listed[count] = i;
      count = (count + mayHaveChild(links[i], ids[(i + 1) | 0])) | 0;
    }
    for (let k = 0; k < count; k++) {
      const id = ids[(listed[k] + 1) | 0];
      const node = Math.imul(baseOf(links[listed[k]]) + id, NODE_STRIDE);
      nodes[k] = node & ((((ngrams[(node + HEAD) | 0] & CHECK_MASK) ^ id) - 1) >> 31);
    }
    let found = 0;
    for (let k = 0; k < count; k++) {
      const node = nodes[k];
      listed[found] = (listed[k] - 1) | 0;
      nodes[found] = node;
      found = (found + ((0 - node) >>> 31)) | 0;
    }
    return found;
  };

  const addCut = (start: number, length: number, node: number, gap: number): void => {
    const at = (Math.imul(start + gap, CHANNELS) + CUT) | 0;
    scores[at] = (scores[at] + ngramBytes[((node << 2) + FIRST_SLOT_BYTE + wordSlot(gap, length)) | 0]) | 0;
  };

  /** Adds the weights of each triple, and of the longer words that it leads to. */
  const scoreWords = (count: number): void => {
    for (let k = 0; k < count; k++) {
      const start = listed[k];
      let node = nodes[k];
      // Most end here, and with no loop there is no branch to mispredict.
      addCut(start, 3, node, 0);
      addCut(start, 3, node, 1);
      addCut(start, 3, node, 2);
      addCut(start, 3, node, 3);
      for (let length = 4; ; length++) {
        const link = ngrams[node + LINK];
        const id = ids[start + length - 1];
        if (mayHaveChild(link, id) === 0) break;
        node = (baseOf(link) + id) * NODE_STRIDE;
        if ((ngrams[node + HEAD] & CHECK_MASK) !== id) break;
        for (let gap = 0; gap <= length; gap++) addCut(start, length, node, gap);
      }
    }
  };

  return () => {
    const { end } = pieces;
    findPairs(end);
    scoreNeighbours(end);
    scoreRepeats(end);
    scoreWords(findTriples(end));
  };
}
