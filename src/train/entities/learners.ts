// Learns the screen, and then the labels and the spans together. Each learner is a judge of runs.
import { withRoom } from '../../base/growable.js';
import type { Random } from '../../base/random.js';
import { BARS } from '../../entities/finder.js';
import { closes, labelCountOf, labelOf, OUTSIDE, opens, placeOf, typeOf } from '../../entities/labels.js';
import { Lattice } from '../../entities/lattice.js';
import type { Run, RunJudge } from '../../entities/runs.js';
import { Features } from '../../learn/feature-list.js';
import { Dropout } from '../optimise/dropout.js';
import { type RegressionSettings, SoftmaxRegression } from '../optimise/softmax-regression.js';
import { CROSSED, type Example } from './example.js';
import { type Candidate, candidatesOf, marginalsOf } from './marginals.js';

export interface Learner extends RunJudge {
  /** The text that is being read. */
  example: Example;
}

/** The lattice takes whole numbers. This one stands for odds of e to 1. */
const UNIT = 1024;
/** Wider than the margin in use, so that a span is pushed down before it can become a candidate there. */
const TRAINING_MARGIN = 6;
/** A true entity must win by this much. Otherwise the model would miss more names than it invents. */
const HANDICAP = 2;

/** Logistic regression on whether a word is in an entity. */
export class ScreenLearner implements Learner {
  example!: Example;
  readonly weights: SoftmaxRegression;

  constructor(settings: RegressionSettings, random: Random) {
    this.weights = new SoftmaxRegression({ ...settings, dropout: 0 }, random);
  }

  screen(features: Features, _isRunOpen: boolean, start: number, end: number): boolean {
    const expected = 1 / (1 + Math.exp(-this.weights.score(features, 0)));
    this.weights.update(features, 0, expected - Number(this.example.touches(start, end)));
    return false;
  }

  addCharacter(): void {}

  finishRun(): void {}
}

/** A semi-Markov conditional random field: an entity's score is that of its characters' labels, and that of its span. */
export class SpanLearner implements Learner {
  example!: Example;
  readonly labels: SoftmaxRegression;
  readonly spans: SoftmaxRegression;
  private readonly dropout: Dropout;
  private readonly width: number;
  private readonly lattice: Lattice;
  private readonly shownCharacters: Features[] = [];
  private readonly shownSpans: Features[] = [];
  private scores = new Int32Array(1024);

  constructor(
    types: number,
    private readonly screener: SoftmaxRegression,
    settings: Record<'labels' | 'spans', Required<RegressionSettings>>,
    random: Random,
  ) {
    this.labels = new SoftmaxRegression(settings.labels, random);
    this.spans = new SoftmaxRegression(settings.spans, random);
    this.dropout = new Dropout(settings.labels.dropout, random);
    this.width = labelCountOf(types);
    this.lattice = new Lattice(types);
  }

  /** The screen has seen this text, so it passes fewer words than it will of new text. A lower bar makes up for that. */
  screen(features: Features, isRunOpen: boolean, start: number, end: number): boolean {
    const bar = isRunOpen ? BARS.continuing : BARS.opening;
    return this.example.touches(start, end) || this.screener.score(features, 0) > bar - 0.5;
  }

  addCharacter(features: Features, index: number): void {
    const { width } = this;
    const shown = show(features, this.dropout.forExample(), this.shownCharacters, index);
    this.scores = withRoom(this.scores, (index + 1) * width);
    for (let label = 0; label < width; label++)
      this.scores[index * width + label] = UNIT * this.labels.score(shown, label);
  }

  finishRun(run: Run, length: number): void {
    const truths = this.truthsOf(run.offsets, length);
    if (!truths) return;
    const { lattice, width, scores } = this;
    lattice.propose(scores, length, TRAINING_MARGIN * UNIT);
    const rivals = candidatesOf(lattice, UNIT).filter(
      (rival) => !truths.some(({ from, to, type }) => from === rival.from && to === rival.to && type === rival.type),
    );
    for (const truth of truths) {
      for (let i = truth.from; i < truth.to; i++) truth.score += scores[i * width + labelIn(truth, i)] / UNIT;
    }
    const candidates = [...truths, ...rivals];
    const isHidden = this.dropout.forExample();
    for (const [k, candidate] of candidates.entries()) {
      const shown = show(run.describeSpan(candidate.from, candidate.to), isHidden, this.shownSpans, k);
      candidate.score += this.spans.score(shown, candidate.type);
    }
    const gradients = marginalsOf(candidates, length).map((probability, k) => probability - Number(k < truths.length));
    if (candidates.length > 0) this.update(candidates, gradients, length);
  }

  /** A candidate's gradient goes to its span, and to the labels that it gives its characters in place of `OUTSIDE`. */
  private update(candidates: readonly Candidate[], gradients: readonly number[], length: number): void {
    const { width } = this;
    const sums = new Array<number>(length * width).fill(0);
    for (const [k, candidate] of candidates.entries()) {
      this.spans.update(this.shownSpans[k], candidate.type, gradients[k]);
      for (let i = candidate.from; i < candidate.to; i++) {
        sums[i * width + labelIn(candidate, i)] += gradients[k];
        sums[i * width + OUTSIDE] -= gradients[k];
      }
    }
    for (let i = 0; i < length; i++) {
      for (let label = 0; label < width; label++)
        this.labels.update(this.shownCharacters[i], label, sums[i * width + label]);
    }
  }

  /** Nothing, if an entity cannot be told in whole characters of this run. */
  private truthsOf(offsets: Int32Array, length: number): Candidate[] | undefined {
    const truths: Candidate[] = [];
    let from = -1;
    for (let i = 0; i < length; i++) {
      const label = this.example.labelOf(offsets[i], offsets[i + 1]);
      if (label === OUTSIDE) continue;
      if (opens(label)) from = i;
      if (label === CROSSED || from < 0) return undefined;
      if (!closes(label)) continue;
      truths.push({ from, to: i + 1, type: typeOf(label), score: -HANDICAP });
      from = -1;
    }
    return from < 0 ? truths : undefined;
  }
}

function labelIn({ from, to, type }: Candidate, index: number): number {
  return labelOf(type, placeOf(index === from, index === to - 1));
}

/** Copies the features that are not hidden to `lists[index]`. */
function show(
  { hashes, count }: Features,
  isHidden: (feature: number) => boolean,
  lists: Features[],
  index: number,
): Features {
  lists[index] ??= new Features();
  const shown = lists[index];
  shown.clear();
  for (let i = 0; i < count; i++) if (!isHidden(hashes[i])) shown.add(hashes[i]);
  return shown;
}
