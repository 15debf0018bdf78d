import { CHANNELS, CUT, DOUBLE, SINGLE } from '../../linear/features.js';
import { viterbi } from '../../linear/viterbi.js';
import { FIRST, MUST_CUT, WINDOW_SLOTS } from '../../text/pieces.js';
import { Gap } from '../encoded-corpus.js';
import { addChannels, Learner } from './learner.js';

/** Each wrong gap gains this much in training, so that the truth learns to win by a margin. */
const MARGIN = 30;

/** How often the weights are added to their average. Sampling them spares each update a second array. */
const SAMPLES_PER_PASS = 8;

/** The averaged structured perceptron (Collins 2002). */
export class Perceptron extends Learner {
  /** A perceptron has no odds, but a gap that clears the margin is about as safe as one at e² to 1. */
  readonly unit = MARGIN / 2;
  private readonly average: Float32Array;
  private readonly interval: number;
  private samples = 0;
  private time = 0;
  private readonly wholeScores = new Int32Array(WINDOW_SLOTS * CHANNELS);
  private readonly next = new Int32Array(WINDOW_SLOTS);
  private readonly predicted = new Uint8Array(WINDOW_SLOTS);

  constructor(size: number, examplesPerPass: number) {
    super(size, 0);
    this.average = new Float32Array(size);
    this.interval = Math.ceil(examplesPerPass / SAMPLES_PER_PASS);
  }

  result(): Float32Array {
    return this.samples > 0 ? this.average : this.weights;
  }

  protected predict(scores: Float64Array, gaps: Uint8Array, end: number, expected: Float64Array): void {
    const { wholeScores, next, predicted } = this;
    if (this.time > 0 && this.time % this.interval === 0) this.sample();
    this.time++;
    for (let i = FIRST; i < end; i++) {
      const at = i * CHANNELS;
      const bias = gaps[i] === Gap.Joined ? MARGIN : gaps[i] === Gap.Cut ? -MARGIN : MUST_CUT;
      wholeScores[at + DOUBLE] = scores[at + DOUBLE];
      wholeScores[at + CUT] = scores[at + CUT] + bias;
      wholeScores[at + SINGLE] = scores[at + SINGLE];
      predicted[i + 1] = Gap.Joined;
    }
    viterbi(wholeScores, end, next);
    for (let i = FIRST; i < end; i = next[i]) predicted[next[i]] = Gap.Cut;
    addChannels(predicted, end, 1, expected);
  }

  protected rate(): number {
    return 1;
  }

  private sample(): void {
    const { average, weights } = this;
    // The nth sample weighs n, so the poor weights of the first pass fade sooner.
    const share = 2 / (++this.samples + 1);
    for (let i = 0; i < average.length; i++) average[i] += share * (weights[i] - average[i]);
  }
}
