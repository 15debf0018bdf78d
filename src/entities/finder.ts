// Runs a model of entities over text that has been cut.
import { withRoom } from '../base/growable.js';
import type { Span } from '../corpus/labelled-text.js';
import { type Classifier, openClassifier } from '../learn/classifier.js';
import type { Features } from '../learn/feature-list.js';
import { corruptModel, type Model } from '../model/file.js';
import { unknownFeatures } from '../model/open.js';
import { CHARACTER_FEATURES, ENTITY_FEATURES } from './features.js';
import { labelCountOf, MAX_TYPES } from './labels.js';
import { CANDIDATE, FROM, GAIN, Lattice, TO, TYPE } from './lattice.js';
import { type Names, readNames } from './names.js';
import { type Run, type RunJudge, RunReader } from './runs.js';

/** Logarithms of odds, which a model must be run with as it was trained. */
interface Bars {
  /** A word passes the screen if its odds of being in an entity are above these. */
  opening: number;
  /** The same, for the word after one that passed: the plain words that end a long name look like none. */
  continuing: number;
  /** How far a span may fall short of the characters' best labels and be a candidate. */
  margin: number;
}

export const BARS: Bars = { opening: -3, continuing: -5, margin: 3 };
const CHARACTER_BARS: Bars = { opening: -3, continuing: -3, margin: 0 };

export class Finder implements RunJudge {
  readonly types: string[];
  /** Holds the candidates of the last run, with gains in the labeller's unit. */
  protected readonly lattice: Lattice;
  protected readonly labeller: Classifier;
  private readonly names: Names;
  private readonly screener: Classifier;
  private readonly spanner: Classifier | undefined;
  /** In the units of the classifiers. */
  private readonly bars: Bars;
  private readonly width: number;
  private readonly reader = new RunReader(this);
  protected scores = new Int32Array(1024);
  private found: Span[] = [];

  constructor(model: Model) {
    const hasSpans = model.card.features === ENTITY_FEATURES;
    if (!hasSpans && model.card.features !== CHARACTER_FEATURES) throw unknownFeatures(model);
    this.types = model.card.labels;
    if (!Array.isArray(this.types) || this.types.length > MAX_TYPES) throw corruptModel('its types are not listed');
    this.names = readNames(model);
    this.screener = openClassifier(model, 'screen');
    this.labeller = openClassifier(model, 'labels');
    this.spanner = hasSpans ? openClassifier(model, 'spans') : undefined;
    const { opening, continuing, margin } = hasSpans ? BARS : CHARACTER_BARS;
    this.bars = {
      opening: Math.round(opening * this.screener.unit),
      continuing: Math.round(continuing * this.screener.unit),
      margin: Math.round(margin * this.labeller.unit),
    };
    this.width = labelCountOf(this.types.length);
    this.lattice = new Lattice(this.types.length);
  }

  /** The entities of a text, in order. `ends` holds where each of its `count` tokens ends. */
  find(text: string, ends: Int32Array, count: number): Span[] {
    this.reader.read(text, ends, count, this.names);
    const { found } = this;
    this.found = [];
    return found;
  }

  screen(features: Features, isRunOpen: boolean, _start: number, _end: number): boolean {
    return this.screener.score(features) > (isRunOpen ? this.bars.continuing : this.bars.opening);
  }

  addCharacter(features: Features, index: number): void {
    const { width } = this;
    if ((index + 1) * width > this.scores.length) this.scores = withRoom(this.scores, (index + 1) * width);
    this.labeller.scoreLabels(features, width, this.scores, index * width);
  }

  finishRun(run: Run, length: number): void {
    const { lattice, spanner } = this;
    lattice.propose(this.scores, length, this.bars.margin);
    const { candidates, end } = lattice;
    if (end === 0) return;
    for (let row = 0; spanner && row < end; row += CANDIDATE) {
      const features = run.describeSpan(candidates[row + FROM], candidates[row + TO]);
      candidates[row + GAIN] += (spanner.score(features, candidates[row + TYPE]) * this.labeller.unit) / spanner.unit;
    }
    lattice.choose(length, (row) => {
      const type = this.types[candidates[row + TYPE]];
      this.found.push({ start: run.offsets[candidates[row + FROM]], end: run.offsets[candidates[row + TO]], type });
    });
  }
}
