// What the perceptron and the CRF share: both score an example, predict, and move weights towards the truth.
import { CHANNELS, CUT, DOUBLE, NGRAM_WIDTH, SINGLE, WIDE_GAPS, WIDE_WIDTH } from '../../linear/features.js';
import { FIRST, WINDOW_SLOTS } from '../../text/pieces.js';
import { Gap } from '../encoded-corpus.js';
import type { StepRule } from '../optimise/step-rules.js';
import { type FiringRows, SCORES_START, SHAPES, WIDE } from './examples.js';

const SCORES_LENGTH = SCORES_START + (WINDOW_SLOTS + WIDE_GAPS) * CHANNELS;
/** How many scores each shape reaches over. */
const SPANS = Int32Array.from(SHAPES, ({ offsets }) => Math.max(...offsets) + 1);

/** A rehearsed score is pulled towards 0 in proportion to its size, up to this many units, and then no harder. */
const FULL_PULL_AT = 0.2;

/** Adds `amount` to each channel that holds for a segmentation. */
export function addChannels(gaps: Uint8Array, end: number, amount: number, channels: Float64Array): void {
  for (let start = FIRST, i = FIRST + 1; i <= end; i++) {
    if (gaps[i] === Gap.Joined) continue;
    channels[start * CHANNELS + CUT] += amount;
    if (i - start === 1) channels[start * CHANNELS + SINGLE] += amount;
    else if (i - start === 2) channels[(start + 1) * CHANNELS + DOUBLE] += amount;
    start = i;
  }
}

export abstract class GapLearner {
  readonly weights: Float32Array;
  /** The weight that stands for odds of e to 1. */
  abstract readonly unit: number;
  /** Features index these two from `SCORES_START`, and subclasses see them from there on. */
  private readonly paddedScores = new Float64Array(SCORES_LENGTH);
  private readonly paddedErrors = new Float64Array(SCORES_LENGTH);
  readonly scores = this.paddedScores.subarray(SCORES_START);
  private readonly errors = this.paddedErrors.subarray(SCORES_START);
  /** The sum of the squares of the errors before each, which tells at once whether a feature has anything to learn. */
  private readonly runningSquares = new Float64Array(SCORES_LENGTH + 1);
  private readonly gradient = new Float64Array(NGRAM_WIDTH);

  /**
   * @param steps Sets the step of a whole row. Its history is the number after the row's weights.
   * @param negligible A feature is left as it is when the squares of its errors sum to no more than this.
   */
  constructor(
    size: number,
    private readonly steps: StepRule,
    private readonly negligible: number,
  ) {
    this.weights = new Float32Array(size);
  }

  /**
   * Learns from an example whose true `gaps` run from `FIRST` to `end`, and returns how wrong it was: the sum of the
   * errors of its cuts. `addPrior` adds the scores of a model that this one corrects.
   */
  learn(features: FiringRows, gaps: Uint8Array, end: number, addPrior?: (scores: Float64Array) => void): number {
    const { errors } = this;
    const used = this.score(features, end);
    addPrior?.(this.scores);
    this.predict(this.scores, gaps, end, errors);
    addChannels(gaps, end, -1, errors);
    let loss = 0;
    for (let i = FIRST; i < end; i++) loss += Math.abs(errors[i * CHANNELS + CUT]);
    if (loss > 0) this.update(features, used);
    return loss;
  }

  /** Learns to add nothing to an example's scores, so that the model that this one corrects cuts it as before. */
  rehearse(features: FiringRows, end: number, pull: number): void {
    const { scores, errors } = this;
    const used = this.score(features, end);
    const slope = 1 / (FULL_PULL_AT * this.unit);
    for (let at = FIRST * CHANNELS; at < end * CHANNELS; at++) {
      errors[at] = pull * Math.max(-1, Math.min(scores[at] * slope, 1));
    }
    this.update(features, used);
  }

  /** Writes how much each channel is expected. */
  protected abstract predict(scores: Float64Array, gaps: Uint8Array, end: number, expected: Float64Array): void;

  // The loops over a row's slots are written out, because V8 does not unroll them.

  /** Scores an example, clears its errors, and returns how many of each it reaches over. */
  score(features: FiringRows, end: number): number {
    const { count, shapes, places, firsts, ends, lists } = features;
    const used = SCORES_START + (end + WIDE_GAPS) * CHANNELS;
    this.paddedScores.fill(0, 0, used);
    this.paddedErrors.fill(0, 0, used);
    for (let k = 0; k < count; k++) {
      if (shapes[k] === WIDE) this.scoreWide(places[k], lists, firsts[k], ends[k]);
      else this.scoreNgram(features, k, 1);
    }
    return used;
  }

  private scoreWide(place: number, lists: Int32Array, first: number, end: number): void {
    const { weights, paddedScores: scores } = this;
    for (let r = first; r < end; r++) {
      const row = lists[r];
      scores[place] += weights[row];
      scores[place + 1] += weights[row + 1];
      scores[place + 2] += weights[row + 2];
      scores[place + 3] += weights[row + 3];
      scores[place + 4] += weights[row + 4];
      scores[place + 5] += weights[row + 5];
      scores[place + 6] += weights[row + 6];
      scores[place + 7] += weights[row + 7];
      scores[place + 8] += weights[row + 8];
      scores[place + 9] += weights[row + 9];
      scores[place + 10] += weights[row + 10];
    }
  }

  /** Adds feature `k`, an n-gram, to the scores, or with a `sign` of -1 takes it out. */
  scoreNgram({ shapes, places, firsts, ends, lists }: FiringRows, k: number, sign: 1 | -1): void {
    const { weights, paddedScores: scores } = this;
    const place = places[k];
    const length = shapes[k];
    let sum0 = 0;
    let sum1 = 0;
    let sum2 = 0;
    let sum3 = 0;
    let sum4 = 0;
    let sum5 = 0;
    for (let r = firsts[k], end = ends[k]; r < end; r++) {
      const row = lists[r];
      sum0 += sign * weights[row];
      sum1 += sign * weights[row + 1];
      sum2 += sign * weights[row + 2];
      sum3 += sign * weights[row + 3];
      sum4 += sign * weights[row + 4];
      sum5 += sign * weights[row + 5];
    }
    if (length === 2) {
      scores[place + CUT] += sum0;
      scores[place + SINGLE] += sum1;
      scores[place + CHANNELS + DOUBLE] += sum2;
      scores[place + CHANNELS + CUT] += sum3;
      scores[place + CHANNELS + SINGLE] += sum4;
      scores[place + 2 * CHANNELS + CUT] += sum5;
      return;
    }
    scores[place + CUT] += sum0;
    scores[place + CHANNELS + CUT] += sum1;
    for (let gap = 2; gap < length - 1; gap++) scores[place + gap * CHANNELS + CUT] += gap === 2 ? sum2 : sum3;
    scores[place + (length - 1) * CHANNELS + CUT] += sum4;
    scores[place + length * CHANNELS + CUT] += sum5;
  }

  private update({ count, shapes, places, firsts, ends, lists }: FiringRows, used: number): void {
    const { paddedErrors: errors, runningSquares, negligible } = this;
    for (let i = 0, sum = 0; i < used; i++) {
      sum += errors[i] * errors[i];
      runningSquares[i + 1] = sum;
    }
    for (let k = 0; k < count; k++) {
      const place = places[k];
      const shape = shapes[k];
      const size = runningSquares[place + SPANS[shape]] - runningSquares[place];
      if (size <= negligible) continue;
      if (shape === WIDE) this.updateWide(place, size, lists, firsts[k], ends[k]);
      else this.updateNgram(place, shape, lists, firsts[k], ends[k]);
    }
  }

  private updateWide(place: number, size: number, lists: Int32Array, first: number, end: number): void {
    const { weights, paddedErrors: errors } = this;
    for (let r = first; r < end; r++) {
      const row = lists[r];
      const rate = this.steps.rate(weights, row + WIDE_WIDTH, size);
      weights[row] -= rate * errors[place];
      weights[row + 1] -= rate * errors[place + 1];
      weights[row + 2] -= rate * errors[place + 2];
      weights[row + 3] -= rate * errors[place + 3];
      weights[row + 4] -= rate * errors[place + 4];
      weights[row + 5] -= rate * errors[place + 5];
      weights[row + 6] -= rate * errors[place + 6];
      weights[row + 7] -= rate * errors[place + 7];
      weights[row + 8] -= rate * errors[place + 8];
      weights[row + 9] -= rate * errors[place + 9];
      weights[row + 10] -= rate * errors[place + 10];
    }
  }

  private updateNgram(place: number, length: number, lists: Int32Array, first: number, end: number): void {
    const { weights, paddedErrors: errors, gradient } = this;
    const { slots, offsets } = SHAPES[length];
    let size = 0;
    for (let slot = 0; slot < NGRAM_WIDTH; slot++) gradient[slot] = 0;
    for (let j = 0; j < slots.length; j++) {
      const error = errors[place + offsets[j]];
      gradient[slots[j]] += error;
      size += error * error;
    }
    if (size <= this.negligible) return;
    for (let r = first; r < end; r++) {
      const row = lists[r];
      const rate = this.steps.rate(weights, row + NGRAM_WIDTH, size);
      weights[row] -= rate * gradient[0];
      weights[row + 1] -= rate * gradient[1];
      weights[row + 2] -= rate * gradient[2];
      weights[row + 3] -= rate * gradient[3];
      weights[row + 4] -= rate * gradient[4];
      weights[row + 5] -= rate * gradient[5];
    }
  }
}
