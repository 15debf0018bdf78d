// Adds up a compiled model's weights for each gap of a window. See tables.ts for the layouts.
import { EDGE_ID } from '../text/alphabet.js';
import { type Pieces, WINDOW_SLOTS } from '../text/pieces.js';
import { CHANNELS, CUT, DOUBLE, EDGE_CLASS, nextContext, repeatAt, SINGLE, WIDE_GAPS, wordSlot } from './features.js';
import {
  CHECK_MASK,
  cutOf,
  doubleOf,
  FIRST_SLOT_BYTE,
  HEAD,
  LINK,
  type LinearTables,
  NODE_STRIDE,
  packGap,
  pairBucket,
  singleOf,
  TAIL,
} from './tables.js';

/** Pairs that may go on to a longer word, two numbers each: the index after the pair, and its base. */
const openPairs = new Int32Array(2 * WINDOW_SLOTS);

/**
 * Scores characters, pairs, contexts and repeats, and returns the length of `openPairs`. Whether a pair is known is
 * too random to predict, so masks stand in for branches. At piece i the sums of four gaps are still open:
 *
 *     gap         i-2    i-1    i     i+1    i+2
 *     sum         far    near   here  ahead
 *     context     x      x      x     x
 *     pair               x      x     x
 *     character          x      x     x      x
 */
function scoreNeighbours(tables: LinearTables, pieces: Pieces, scores: Int32Array): number {
  const { characters, classes, contexts, repeats, pairBases, ngrams } = tables;
  const { ids, gaps, end } = pieces;
  const edgeRow = EDGE_ID * WIDE_GAPS;
  let far = 0;
  let near = 0;
  let here = characters[edgeRow + 2];
  let ahead = characters[edgeRow + 3];
  let context = EDGE_CLASS;
  let previous = EDGE_ID;
  let beforePrevious = EDGE_ID;
  let open = 0;
  for (let i = 1; i <= end + 1; i++) {
    const id = ids[i];
    const row = id * WIDE_GAPS;
    context = nextContext(context, classes[id]);

    const node = (pairBases[pairBucket(previous, id, pairBases.length)] + id) * NODE_STRIDE;
    const found = (((ngrams[node + HEAD] & CHECK_MASK) ^ id) - 1) >> 31;
    const head = ngrams[node + HEAD] & found;
    const tail = ngrams[node + TAIL] & found;
    const pairBase = (ngrams[node + LINK] & found) >> 1;
    openPairs[open] = i + 1;
    openPairs[open + 1] = pairBase;
    open += (-pairBase >> 31) & 2;

    if (id === previous || id === beforePrevious) {
      const repeat = repeatAt(ids, i) * WIDE_GAPS;
      far = (far + repeats[repeat]) | 0;
      near = (near + repeats[repeat + 1]) | 0;
      here = (here + repeats[repeat + 2]) | 0;
      ahead = (ahead + repeats[repeat + 3]) | 0;
    }

    const contextRow = context * WIDE_GAPS;
    const done = (far + contexts[contextRow]) | 0;
    far = (near + contexts[contextRow + 1] + characters[row] + packGap(0, (head << 8) >> 24, head >> 24)) | 0;
    const within = packGap((tail << 24) >> 24, (tail << 16) >> 24, (tail << 8) >> 24);
    near = (here + contexts[contextRow + 2] + characters[row + 1] + within) | 0;
    here = (ahead + contexts[contextRow + 3] + characters[row + 2] + (tail >> 24)) | 0;
    ahead = characters[row + 3];

    if (i > 2) {
      const at = (i - 2) * CHANNELS;
      scores[at + DOUBLE] = doubleOf(done);
      scores[at + CUT] = cutOf(done) + gaps[i - 2];
      scores[at + SINGLE] = singleOf(done);
    }
    beforePrevious = previous;
    previous = id;
  }
  return open;
}

/** Follows each open pair down the trie, and adds the weights of the words that it meets. */
function scoreWords(tables: LinearTables, ids: Uint16Array, open: number, scores: Int32Array): void {
  const { ngramBytes } = tables;
  for (let k = 0; k < open; k += 2) {
    const start = openPairs[k] - 2;
    let node = tables.child(openPairs[k + 1], ids[start + 2]);
    for (let length = 3; node !== 0; length++) {
      const slots = node * 4 + FIRST_SLOT_BYTE;
      for (let gap = 0; gap <= length; gap++) {
        scores[(start + gap) * CHANNELS + CUT] += ngramBytes[slots + wordSlot(gap, length)];
      }
      node = tables.child(tables.baseOf(node), ids[start + length]);
    }
  }
}

/** Fills `scores` for the gap before each piece, the marks on the gaps included. */
export function scoreGaps(tables: LinearTables, pieces: Pieces, scores: Int32Array): void {
  scoreWords(tables, pieces.ids, scoreNeighbours(tables, pieces, scores), scores);
}
