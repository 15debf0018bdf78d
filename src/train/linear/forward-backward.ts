import { CHANNELS, CUT, DOUBLE, SINGLE } from '../../linear/features.js';
import { FIRST, WINDOW_SLOTS } from '../../text/pieces.js';
import { Gap } from '../encoded-corpus.js';

/** Keeps each factor, and so each product of a few, within the range of a double. */
const MAX_SCORE = 100;

const factors = new Float64Array(WINDOW_SLOTS * CHANNELS);
const closedMass = new Float64Array(WINDOW_SLOTS);
const oneMass = new Float64Array(WINDOW_SLOTS);
const scales = new Float64Array(WINDOW_SLOTS);

function factorOf(score: number): number {
  return Math.exp(Math.max(-MAX_SCORE, Math.min(score, MAX_SCORE)));
}

/**
 * Writes the probability of each channel at each gap before `end` to `marginals`, and returns the log of the partition
 * function. At a gap a word has just closed, or is open with one piece, or with many. With J = 0 at a forced cut:
 *
 *     one(i+1)    = closed(i) cut(i)
 *     many(i+1)   = J (one(i) + many(i))
 *     closed(i+1) = one(i+1) single(i) + J (one(i) double(i) + many(i))
 *
 * The three are scaled to a sum of 1 at each gap.
 */
export function forwardBackward(scores: Float64Array, gaps: Uint8Array, end: number, marginals: Float64Array): number {
  let closed = 1;
  let one = 0;
  let many = 0;
  let logPartition = 0;
  let pending = 1;
  for (let i = FIRST; i < end; i++) {
    const at = i * CHANNELS;
    const join = gaps[i] === Gap.Forced ? 0 : 1;
    factors[at + DOUBLE] = join * factorOf(scores[at + DOUBLE]);
    factors[at + CUT] = factorOf(scores[at + CUT]);
    factors[at + SINGLE] = factorOf(scores[at + SINGLE]);
    closedMass[i] = closed;
    oneMass[i] = one;
    const started = closed * factors[at + CUT];
    closed = started * factors[at + SINGLE] + one * factors[at + DOUBLE] + join * many;
    many = join * (one + many);
    const scale = 1 / (closed + started + many);
    scales[i] = scale;
    closed *= scale;
    one = started * scale;
    many *= scale;
    // Logarithms are slow, so scales are multiplied up until they near the limits of a double.
    pending *= scale;
    if (pending > 1e100 || pending < 1e-100) {
      logPartition -= Math.log(pending);
      pending = 1;
    }
  }
  logPartition += Math.log(closed / pending);

  let afterClosed = 1 / closed;
  let afterOne = 0;
  let afterMany = 0;
  for (let i = end - 1; i >= FIRST; i--) {
    const at = i * CHANNELS;
    const join = gaps[i] === Gap.Forced ? 0 : scales[i];
    const start = factors[at + CUT] * scales[i];
    const asSingle = start * factors[at + SINGLE] * afterClosed;
    const asDouble = factors[at + DOUBLE] * scales[i] * afterClosed;
    const asStart = asSingle + start * afterOne;
    afterOne = asDouble + join * afterMany;
    afterMany = join * (afterClosed + afterMany);
    afterClosed = asStart;
    marginals[at + DOUBLE] = oneMass[i] * asDouble;
    marginals[at + CUT] = closedMass[i] * asStart;
    marginals[at + SINGLE] = closedMass[i] * asSingle;
  }
  return logPartition;
}
