import { CHANNELS, CUT } from '../../linear/features.js';
import { FIRST } from '../../text/pieces.js';
import { Gap } from '../encoded-corpus.js';
import { forwardBackward } from './forward-backward.js';
import { Learner } from './learner.js';

const LEARNING_RATE = 0.12;
/** Added to a row's history, so that its first steps are in proportion to its errors. */
const DAMPING = 1;
/** Each wrong gap gains this much in training, so that the truth learns to win by a margin. */
const MARGIN = 2;
const NEGLIGIBLE = 1e-4;

/** A linear-chain conditional random field, trained by AdaGrad with a step size for each row. */
export class Crf extends Learner {
  constructor(size: number) {
    super(size, NEGLIGIBLE);
  }

  result(): { weights: Float32Array; unit: number } {
    return { weights: this.weights, unit: 1 };
  }

  protected predict(scores: Float64Array, gaps: Uint8Array, end: number, expected: Float64Array): boolean {
    for (let i = FIRST; i < end; i++) scores[i * CHANNELS + CUT] += gaps[i] === Gap.Joined ? MARGIN : -MARGIN;
    forwardBackward(scores, gaps, end, expected);
    return true;
  }

  protected step(row: number, width: number, gradient: Float64Array, size: number): void {
    const { weights } = this;
    weights[row + width] += size;
    const rate = LEARNING_RATE / Math.sqrt(weights[row + width] + DAMPING);
    for (let slot = 0; slot < width; slot++) weights[row + slot] -= rate * gradient[slot];
  }
}
