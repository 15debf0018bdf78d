// Trains the weights of moves. The states in the beam are given odds by their scores, and AdaGrad raises the true one's.
import { Beam, moveScores } from '../../parse/beam.js';
import { describeState, moveFeatures } from '../../parse/move-features.js';
import { CHECK_BITS, CHECK_MASK } from '../../parse/move-scorer.js';
import { MOVE, MOVES, PREVIOUS, START, STATE_STRIDE } from '../../parse/states.js';
import type { Words } from '../../parse/words.js';
import { withRoom } from '../../text/growable.js';
import type { Random } from '../random.js';

const MOVE_RATE = 0.1;
const MOVE_DAMPING = 0.5;
const SMALLEST_GRADIENT = 0.02;
const TEMPLATE_DROPOUT = 0.25;
const TRAINING_MARGIN = 12;
const VOTE = 2;
const EACH: number = 0;
const RESET: number = 1;
const COST: number = 0;
/** A row is the check of the feature that owns it, and a weight for each move. */
const WEIGHTS = 1;
const ROW = WEIGHTS + MOVES;

export class MoveLearner {
  private readonly checks: Int32Array;
  private readonly table: Float32Array;
  /** The sum of each weight's squared gradients. */
  private readonly squares: Float32Array;
  private readonly shift: number;
  private readonly beam: Beam;
  /** The templates that are not dropped for this sentence. */
  private readonly kept = new Uint8Array(moveFeatures.length);
  private keptCount = 0;
  /** At each state's offset plus a move: how much more often the model makes that move than the truth does. */
  private gradients = new Float32Array(1024);
  private truth = START;
  private trueMove = 0;
  private trueMoveScore = 0;

  constructor(
    bits: number,
    width: number,
    private readonly random: Random,
  ) {
    this.checks = new Int32Array(ROW << bits);
    this.table = new Float32Array(this.checks.buffer);
    this.squares = new Float32Array(this.table.length);
    this.shift = 32 - bits - CHECK_BITS;
    this.beam = new Beam(width, TRAINING_MARGIN, (state) => this.scoreMoves(state));
  }

  /** Votes for the features of a true sequence. A row goes to the feature that wants it most often (Boyer and Moore). */
  claimRows({ rows }: Words, moves: readonly number[]): void {
    const { beam, checks, squares: votes } = this;
    beam.reset();
    let state = START;
    for (const move of moves) {
      describeState(beam.states, state, rows);
      for (let i = 0; i < moveFeatures.length; i++) {
        const key = moveFeatures[i] >>> this.shift;
        const row = (key >>> CHECK_BITS) * ROW;
        if (votes[row] === 0) checks[row] = key & CHECK_MASK;
        votes[row] += checks[row] === (key & CHECK_MASK) ? VOTE : -1;
      }
      state = beam.add(state, move);
    }
  }

  learn(words: Words, moves: readonly number[]): void {
    const { beam } = this;
    this.keptCount = 0;
    for (let template = 0; template < moveFeatures.length; template++) {
      if (this.random.next() >= TEMPLATE_DROPOUT) this.kept[this.keptCount++] = template;
    }
    this.gradients = withRoom(this.gradients, (moves.length + 1) * (beam.width + 1) * STATE_STRIDE);
    beam.reset();
    this.truth = START;
    for (const [step, move] of moves.entries()) {
      const from = this.truth;
      const before = beam.scores[(from - beam.first) / STATE_STRIDE];
      this.trueMove = move;
      beam.advance(words);
      const found = this.findInBeam(from, move);
      this.truth = found ?? beam.add(from, move);
      if (found === undefined) beam.scores[beam.size++] = before + this.trueMoveScore;
      if (found === undefined || step === moves.length - 1) this.addLoss(1);
      else if (EACH) this.addLoss(EACH);
      if (found === undefined && RESET) {
        beam.first = this.truth;
        beam.size = 1;
      }
    }
    this.update(words, beam.first + (beam.size - 1) * STATE_STRIDE);
  }

  /** The table that parse/move-scorer.ts reads, and the weight in it that stands for odds of e to 1. */
  compile(): { weights: Int32Array; unit: number } {
    const { checks, table } = this;
    const unit =
      127 / table.reduce((most, weight, i) => (i % ROW < WEIGHTS ? most : Math.max(most, Math.abs(weight))), 1);
    const weights = Int32Array.from({ length: table.length / ROW }, (_, index) => {
      let packed = checks[index * ROW];
      for (let move = 0; move < MOVES; move++) {
        packed |= (Math.round(unit * table[index * ROW + WEIGHTS + move]) & 0xff) << (CHECK_BITS + 8 * move);
      }
      return packed;
    });
    return { weights, unit };
  }

  private findInBeam(from: number, move: number): number | undefined {
    const { states, first, size } = this.beam;
    for (let state = first; state < first + size * STATE_STRIDE; state += STATE_STRIDE) {
      if (states[state + PREVIOUS] === from && states[state + MOVE] === move) return state;
    }
    return undefined;
  }

  /** A feature's row, or row 0, which is never trained, if another feature owns it. */
  private rowOf(feature: number): number {
    const key = feature >>> this.shift;
    const row = (key >>> CHECK_BITS) * ROW;
    return row & (((this.checks[row] ^ (key & CHECK_MASK)) - 1) >> 31);
  }

  private scoreMoves(state: number): void {
    const { table, kept } = this;
    let shift = 0;
    let left = 0;
    let right = 0;
    for (let i = 0; i < this.keptCount; i++) {
      const row = this.rowOf(moveFeatures[kept[i]]) + WEIGHTS;
      shift += table[row];
      left += table[row + 1];
      right += table[row + 2];
    }
    moveScores[0] = shift;
    moveScores[1] = left;
    moveScores[2] = right;
    if (state !== this.truth) return;
    for (let move = 0; move < MOVES; move++) if (move !== this.trueMove) moveScores[move] += COST;
    this.trueMoveScore = moveScores[this.trueMove];
  }

  private addGradient(state: number, amount: number): void {
    const { states } = this.beam;
    this.gradients[states[state + PREVIOUS] + states[state + MOVE]] += amount;
  }

  private addLoss(weight: number): void {
    const { first, size, scores } = this.beam;
    let total = 0;
    for (let k = 0; k < size; k++) total += Math.exp(scores[k] - scores[0]);
    for (let k = 0; k < size; k++)
      this.addGradient(first + k * STATE_STRIDE, (weight * Math.exp(scores[k] - scores[0])) / total);
    this.addGradient(this.truth, -weight);
  }

  /** Passes the gradients back from the last state to the first, and moves the weights against them. */
  private update({ rows }: Words, last: number): void {
    const { squares, table, gradients, kept } = this;
    for (let state = last; state >= START; state -= STATE_STRIDE) {
      const [shift, left, right] = [gradients[state], gradients[state + 1], gradients[state + 2]];
      if (state !== START) this.addGradient(state, shift + left + right);
      if (Math.abs(shift) + Math.abs(left) + Math.abs(right) < SMALLEST_GRADIENT) continue;
      describeState(this.beam.states, state, rows);
      for (let i = 0; i < this.keptCount; i++) {
        const row = this.rowOf(moveFeatures[kept[i]]);
        if (row === 0) continue;
        for (let move = 0; move < MOVES; move++) {
          const gradient = gradients[state + move];
          if (gradient === 0) continue;
          squares[row + WEIGHTS + move] += gradient * gradient;
          table[row + WEIGHTS + move] -=
            (MOVE_RATE * gradient) / Math.sqrt(squares[row + WEIGHTS + move] + MOVE_DAMPING);
        }
      }
    }
    gradients.fill(0, 0, last + STATE_STRIDE);
  }
}
