// What the perceptron and the CRF share: both score an example, predict, and move weights towards the truth.
import { CHANNELS, CUT, DOUBLE, SINGLE, WIDE_GAPS, WIDE_WIDTH } from '../../linear/features.js';
import { FIRST, WINDOW_SLOTS } from '../../text/pieces.js';
import { Gap } from '../encoded-corpus.js';
import { type Features, SCORES_START, SHAPES } from './examples.js';

const SCORES_LENGTH = SCORES_START + (WINDOW_SLOTS + WIDE_GAPS) * CHANNELS;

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

export abstract class Learner {
  readonly weights: Float32Array;
  /** Features index these two from `SCORES_START`, and subclasses see them from there on. */
  private readonly paddedScores = new Float64Array(SCORES_LENGTH);
  private readonly paddedErrors = new Float64Array(SCORES_LENGTH);
  private readonly scores = this.paddedScores.subarray(SCORES_START);
  private readonly errors = this.paddedErrors.subarray(SCORES_START);
  private readonly row = new Float64Array(WIDE_WIDTH);

  /** @param negligible A feature is left as it is when the squares of its errors sum to no more than this. */
  constructor(
    size: number,
    private readonly negligible: number,
  ) {
    this.weights = new Float32Array(size);
  }

  /** Learns from an example whose true `gaps` run from `FIRST` to `end`. */
  learn(features: Features, gaps: Uint8Array, end: number): void {
    const used = SCORES_START + (end + WIDE_GAPS) * CHANNELS;
    this.paddedScores.fill(0, 0, used);
    this.paddedErrors.fill(0, 0, used);
    this.score(features);
    if (!this.predict(this.scores, gaps, end, this.errors)) return;
    addChannels(gaps, end, -1, this.errors);
    this.update(features);
  }

  /** The weights to keep, and the weight that stands for odds of e to 1. */
  abstract result(): { weights: Float32Array; unit: number };

  /** Writes how much each channel is expected. It may return false if it has nothing to learn. */
  protected abstract predict(scores: Float64Array, gaps: Uint8Array, end: number, expected: Float64Array): boolean;

  /** Moves one row against its gradient, whose squares sum to `size`. */
  protected abstract step(row: number, width: number, gradient: Float64Array, size: number): void;

  private score({ count, shapes, places, firstRows, rows }: Features): void {
    const { weights, paddedScores } = this;
    for (let k = 0; k < count; k++) {
      const { slots, offsets } = SHAPES[shapes[k]];
      const place = places[k];
      const first = firstRows[k];
      const last = firstRows[k + 1];
      for (let j = 0; j < slots.length; j++) {
        const slot = slots[j];
        let sum = 0;
        for (let r = first; r < last; r++) sum += weights[rows[r] + slot];
        paddedScores[place + offsets[j]] += sum;
      }
    }
  }

  private update({ count, shapes, places, firstRows, rows }: Features): void {
    const { paddedErrors, row: gradient } = this;
    for (let k = 0; k < count; k++) {
      const { width, slots, offsets } = SHAPES[shapes[k]];
      const place = places[k];
      let size = 0;
      for (let j = 0; j < offsets.length; j++) size += paddedErrors[place + offsets[j]] ** 2;
      if (size <= this.negligible) continue;
      for (let slot = 0; slot < width; slot++) gradient[slot] = 0;
      for (let j = 0; j < slots.length; j++) gradient[slots[j]] += paddedErrors[place + offsets[j]];
      for (let r = firstRows[k]; r < firstRows[k + 1]; r++) this.step(rows[r], width, gradient, size);
    }
  }
}
