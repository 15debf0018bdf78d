import { CHANNELS, CUT } from '../../linear/features.js';
import { viterbi } from '../../linear/viterbi.js';
import { FIRST, MUST_CUT, WINDOW_SLOTS } from '../../text/pieces.js';
import { Gap } from '../encoded-corpus.js';
import { addChannels, Learner } from './learner.js';

/** Each wrong gap gains this much in training, so that the truth learns to win by a margin. */
const MARGIN = 30;

/** The averaged structured perceptron (Collins 2002). */
export class Perceptron extends Learner {
  /** Each change to a weight, times the number of examples before it. The average follows from these at the end. */
  private readonly timedChanges: Float64Array;
  private time = 0;
  private readonly wholeScores = new Int32Array(WINDOW_SLOTS * CHANNELS);
  private readonly next = new Int32Array(WINDOW_SLOTS);
  private readonly predicted = new Uint8Array(WINDOW_SLOTS);

  constructor(size: number) {
    super(size, 0);
    this.timedChanges = new Float64Array(size);
  }

  result(): { weights: Float32Array; unit: number } {
    const weights = this.weights.map((weight, i) => weight - this.timedChanges[i] / (this.time + 1));
    // A perceptron has no odds, but a gap that clears the margin is about as safe as one at e² to 1.
    return { weights, unit: MARGIN / 2 };
  }

  protected predict(scores: Float64Array, gaps: Uint8Array, end: number, expected: Float64Array): boolean {
    const { wholeScores, next, predicted } = this;
    this.time++;
    for (let i = 0; i < end * CHANNELS; i++) wholeScores[i] = scores[i];
    for (let i = FIRST; i < end; i++) {
      wholeScores[i * CHANNELS + CUT] += gaps[i] === Gap.Joined ? MARGIN : gaps[i] === Gap.Cut ? -MARGIN : MUST_CUT;
    }
    viterbi(wholeScores, end, next);
    predicted.fill(Gap.Joined, 0, end + 1);
    for (let i = FIRST; i < end; i = next[i]) predicted[next[i]] = Gap.Cut;
    let isRight = true;
    for (let i = FIRST + 1; i < end && isRight; i++)
      isRight = (predicted[i] === Gap.Joined) === (gaps[i] === Gap.Joined);
    if (!isRight) addChannels(predicted, end, 1, expected);
    return !isRight;
  }

  protected step(row: number, width: number, gradient: Float64Array): void {
    for (let slot = 0; slot < width; slot++) {
      this.weights[row + slot] -= gradient[slot];
      this.timedChanges[row + slot] -= gradient[slot] * this.time;
    }
  }
}
