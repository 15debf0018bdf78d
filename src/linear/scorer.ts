// Adds up a compiled model's weights for each gap of the window. See tables.ts for the layouts.
//
// V8 compiles a typed array that is a constant to a bare address and length, so the working arrays belong to the module.
// It does the same for a field that has been set only once, so the tables are read from `active`: constants while a
// program uses one model, and about a seventh slower after a second. Closures would then fall to half the speed.
// `| 0` on sums and indices spares a check for overflow.

import { scratch } from '../base/scratch.js';
import { EDGE_ID } from '../text/alphabet.js';
import { FIRST, pieces, WINDOW_SLOTS } from '../text/pieces.js';
import { CHANNELS, CUT, DOUBLE, EDGE_CLASS, nextContext, repeatAt, SINGLE, WIDE_GAPS, wordSlot } from './features.js';
import { findPairs, pairHeads, pairLinks, pairMask, pairTails } from './pairs.js';
import {
  baseOf,
  checkMask,
  cutOf,
  doubleOf,
  FIRST_SLOT_BYTE,
  HEAD,
  LINK,
  type LinearTables,
  mayHaveChild,
  NODE_STRIDE,
  singleOf,
} from './tables.js';

const active = {} as Pick<LinearTables, 'characters' | 'classes' | 'contexts' | 'repeats' | 'ngrams' | 'ngramBytes'>;
const { ids, gaps } = pieces;
/** The result: for each channel, the gap before each piece. Arrays of one length share the check of an index. */
export const scores = Array.from({ length: CHANNELS }, () => scratch(Int32Array, WINDOW_SLOTS));
const [doubles, cuts, singles] = [scores[DOUBLE], scores[CUT], scores[SINGLE]];
/** What characters, contexts and repeats add to the gap before the piece before each. */
const sums = scratch(Int32Array, WINDOW_SLOTS);
/** Pieces that need a closer look. Listing them first keeps unpredictable branches out of the long loops. */
const listed = scratch(Int32Array, WINDOW_SLOTS);
/** For each n-gram whose start is listed, its node, and the link that leads on from it. */
const nodes = scratch(Int32Array, WINDOW_SLOTS);
const links = scratch(Int32Array, WINDOW_SLOTS);

/**
 * At piece i the sums of four gaps are still open:
 *
 *     gap               i-2    i-1    i     i+1    i+2
 *     sum               far    near   here  ahead
 *     context           x      x      x     x
 *     character                x      x     x      x
 *
 * Lists the pieces that repeat one of the two before them, and returns how many.
 */
function scoreCharacters(end: number): number {
  const { characters, classes, contexts } = active;
  let far = 0;
  let near = 0;
  let here = characters[EDGE_ID * WIDE_GAPS + 2];
  let ahead = characters[EDGE_ID * WIDE_GAPS + 3];
  let context = EDGE_CLASS;
  let lastTwo = 0;
  let count = 0;
  for (let i = FIRST, last = end | 0; i <= last; i = (i + 1) | 0) {
    const id = ids[i];
    if (id === (lastTwo & 0xffff) || id === lastTwo >> 16) {
      listed[count] = i;
      count = (count + 1) | 0;
    }
    lastTwo = (lastTwo << 16) | id;
    context = nextContext(context, classes[id]);
    const row = id * WIDE_GAPS;
    const contextRow = context * WIDE_GAPS;
    const sum = (far + contexts[contextRow]) | 0;
    far = (((near + contexts[contextRow + 1]) | 0) + characters[row]) | 0;
    near = (((here + contexts[contextRow + 2]) | 0) + characters[row + 1]) | 0;
    here = (((ahead + contexts[contextRow + 3]) | 0) + characters[row + 2]) | 0;
    ahead = characters[row + 3];
    sums[(i - 1) | 0] = sum;
  }
  sums[end] = far;
  return count;
}

/** A repeat's row covers the same gaps as a context's. */
function scoreRepeats(count: number): void {
  for (let k = 0; k < count; k++) {
    const row = repeatAt(ids, listed[k]) * WIDE_GAPS;
    for (let gap = 0; gap < WIDE_GAPS; gap++) sums[listed[k] - 1 + gap] += active.repeats[row + gap];
  }
}

function byteOf(int: number, place: number): number {
  return (int << (24 - 8 * place)) >> 24;
}

/**
 * Unpacks each gap and adds the pairs. Lists the pairs that may lead to a triple, and returns how many.
 *
 *     gap     before the pair    inside it                    after it
 *     HEAD    2 cut, 3 single
 *     TAIL                       0 double, 1 cut, 2 single    3 cut        by byte
 */
function scorePairs(end: number): number {
  let lastTail = 0;
  let lastCut = 0;
  let count = 0;
  for (let gap = 0, last = end | 0; gap < last; gap = (gap + 1) | 0) {
    const second = (gap + 1) | 0;
    const isPair = pairMask(second);
    const head = pairHeads[second] & isPair;
    const tail = pairTails[second] & isPair;
    const link = pairLinks[second] & isPair;
    const goesOn = mayHaveChild(link, ids[(gap + 2) | 0]);
    const packed = sums[second];
    const mark = gaps[gap];
    doubles[gap] = (doubleOf(packed) + byteOf(lastTail, 0)) | 0;
    singles[gap] = (((singleOf(packed) + byteOf(head, 3)) | 0) + byteOf(lastTail, 2)) | 0;
    const ofPairs = (((byteOf(head, 2) + byteOf(lastTail, 1)) | 0) + lastCut) | 0;
    cuts[gap] = (((cutOf(packed) + mark) | 0) + ofPairs) | 0;
    lastCut = byteOf(lastTail, 3);
    lastTail = tail;
    listed[count] = gap;
    links[count] = link;
    count = (count + goesOn) | 0;
  }
  return count;
}

/**
 * Keeps the listed starts at which the trie has an n-gram of this length, and returns how many. Taking one length at a time
 * lets the lookups overlap, as those of pairs do.
 */
function findWords(count: number, length: number): number {
  const { ngrams } = active;
  let found = 0;
  for (let k = 0; k < count; k = (k + 1) | 0) {
    const start = listed[k];
    const id = ids[(start + length - 1) | 0];
    const node = Math.imul((baseOf(links[k]) + id) | 0, NODE_STRIDE);
    listed[found] = start;
    nodes[found] = node;
    found = (found - checkMask(ngrams[(node + HEAD) | 0], id)) | 0;
  }
  return found;
}

function addCut(start: number, length: number, node: number, gap: number): void {
  const at = (start + gap) | 0;
  cuts[at] = (cuts[at] + active.ngramBytes[((node << 2) + FIRST_SLOT_BYTE + wordSlot(gap, length)) | 0]) | 0;
}

/** Adds the weights of the listed n-grams. Keeps those that may lead to a longer one, and returns how many. */
function scoreWords(count: number, length: number): number {
  const { ngrams } = active;
  let kept = 0;
  for (let k = 0; k < count; k = (k + 1) | 0) {
    const start = listed[k];
    const node = nodes[k];
    if (length === 3) {
      // Most are triples, whose slots are then constants.
      addCut(start, 3, node, 0);
      addCut(start, 3, node, 1);
      addCut(start, 3, node, 2);
      addCut(start, 3, node, 3);
    } else for (let gap = 0; gap <= length; gap++) addCut(start, length, node, gap);
    const link = ngrams[(node + LINK) | 0];
    listed[kept] = start;
    links[kept] = link;
    kept = (kept + mayHaveChild(link, ids[(start + length) | 0])) | 0;
  }
  return kept;
}

/** The channels of each gap of the window in `pieces`, its marks included, until the next call. */
export function scoreGaps(tables: LinearTables): readonly Int32Array[] {
  const { end } = pieces;
  findPairs(tables, end);
  if (active.characters !== tables.characters) {
    const { characters, classes, contexts, repeats, ngrams, ngramBytes } = tables;
    Object.assign(active, { characters, classes, contexts, repeats, ngrams, ngramBytes });
  }
  scoreRepeats(scoreCharacters(end));
  for (let length = 3, count = scorePairs(end); count > 0; length++)
    count = scoreWords(findWords(count, length), length);
  return scores;
}
