// Adds up a compiled model's weights for each gap of the window. See tables.ts for the layouts.
//
// V8 compiles a typed array that is a constant to a bare address and length, so the scratch arrays belong to the module.
// It does the same for a field that has been set only once, so the tables are read from `active`: constants while a
// program uses one model, and about a seventh slower after a second. Closures would then fall to half the speed.
// `| 0` on sums and indices spares a check for overflow.
import { EDGE_ID } from '../text/alphabet.js';
import { FIRST, pieces, WINDOW_SLOTS } from '../text/pieces.js';
import { CHANNELS, CUT, DOUBLE, EDGE_CLASS, nextContext, repeatAt, SINGLE, WIDE_GAPS, wordSlot } from './features.js';
import { findPairs, heads, links, tails } from './pairs.js';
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
  singleOf,
} from './tables.js';

/** The result: each channel of the gap before each piece. */
export const scores = new Int32Array(WINDOW_SLOTS * CHANNELS);

const active = {} as Pick<LinearTables, 'characters' | 'classes' | 'contexts' | 'repeats' | 'ngrams' | 'ngramBytes'>;
const { ids, gaps } = pieces;
/** Pieces that need a closer look. Listing them first keeps unpredictable branches out of the long loops. */
const listed = new Int32Array(WINDOW_SLOTS);
const nodes = new Int32Array(WINDOW_SLOTS);

function addGap(gap: number, packed: number): void {
  const at = Math.imul(gap, CHANNELS);
  scores[at + DOUBLE] += doubleOf(packed);
  scores[at + CUT] += cutOf(packed);
  scores[at + SINGLE] += singleOf(packed);
}

function setGap(gap: number, packed: number): void {
  const at = Math.imul(gap, CHANNELS);
  scores[(at + DOUBLE) | 0] = doubleOf(packed);
  scores[(at + CUT) | 0] = (cutOf(packed) + gaps[gap]) | 0;
  scores[(at + SINGLE) | 0] = singleOf(packed);
}

/**
 * Scores characters, pairs and contexts. At piece i the sums of four gaps are still open:
 *
 *     gap         i-2    i-1    i     i+1    i+2
 *     sum         far    near   here  ahead
 *     context     x      x      x     x
 *     pair               x      x     x
 *     character          x      x     x      x
 */
function scoreNeighbours(end: number): void {
  const { characters, classes, contexts } = active;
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
}

function scoreRepeats(end: number): void {
  const { repeats } = active;
  let count = 0;
  for (let i = FIRST + 1, previous = ids[FIRST], beforePrevious = EDGE_ID; i < end; i++) {
    const id = ids[i];
    listed[count] = i;
    count = (count + ((((id ^ previous) - 1) | ((id ^ beforePrevious) - 1)) >>> 31)) | 0;
    beforePrevious = previous;
    previous = id;
  }
  for (let k = 0; k < count; k++) {
    const i = listed[k];
    const row = repeatAt(ids, i) * WIDE_GAPS;
    for (let gap = 0; gap < WIDE_GAPS; gap++) addGap(i - 2 + gap, repeats[row + gap]);
  }
}

/** Lists the starts of the triples that the trie has, and returns how many. Its lookups overlap as those of pairs do. */
function findTriples(end: number): number {
  const { ngrams } = active;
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
}

function addCut(start: number, length: number, node: number, gap: number): void {
  const at = (Math.imul(start + gap, CHANNELS) + CUT) | 0;
  scores[at] = (scores[at] + active.ngramBytes[((node << 2) + FIRST_SLOT_BYTE + wordSlot(gap, length)) | 0]) | 0;
}

/** Adds the weights of each triple, and of the longer words that it leads to. */
function scoreWords(count: number): void {
  const { ngrams } = active;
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
}

/** Fills `scores` for the window in `pieces`, the marks on its gaps included. */
export function scoreGaps(tables: LinearTables): void {
  const { end } = pieces;
  findPairs(tables, end);
  if (active.characters !== tables.characters) {
    const { characters, classes, contexts, repeats, ngrams, ngramBytes } = tables;
    Object.assign(active, { characters, classes, contexts, repeats, ngrams, ngramBytes });
  }
  scoreNeighbours(end);
  scoreRepeats(end);
  scoreWords(findTriples(end));
}
