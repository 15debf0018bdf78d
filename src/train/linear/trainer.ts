import { QieciError } from '../../base/errors.js';
import { oncePer } from '../../base/once.js';
import { checkOptions, is, type Schema } from '../../base/options.js';
import { Random } from '../../base/random.js';
import { mergeRepeats } from '../../corpus/repeats.js';
import type { Sentence } from '../../corpus/sentence.js';
import { foldingOf } from '../../linear/encoding.js';
import { LINEAR_FEATURES } from '../../linear/features.js';
import type { Model } from '../../model/file.js';
import { type ModelSource, openModel } from '../../model/open.js';
import { CORPUS_OPTIONS, type CorpusOptions, encodeCorpus, lexiconsOf } from '../corpus-options.js';
import { EncodedCorpus } from '../encoded-corpus.js';
import { rehearsalSentences } from '../general-text.js';
import { Average } from '../optimise/average.js';
import { Dropout } from '../optimise/dropout.js';
import { AdaGrad } from '../optimise/step-rules.js';
import { BaseModel } from './base-model.js';
import { compile } from './compile.js';
import { Crf } from './crf.js';
import { type ExampleOptions, Examples, FiringRows, type Occurrences } from './examples.js';
import type { GapLearner } from './gap-learner.js';
import { Perceptron } from './perceptron.js';
import { reliedOnNodes } from './prune.js';
import { Reliance } from './reliance.js';

export const LINEAR_ALGORITHMS = ['perceptron', 'crf'] as const;

export interface LinearOptions extends CorpusOptions, ExampleOptions {
  /** `crf` by default. */
  algorithm?: (typeof LINEAR_ALGORITHMS)[number];
  /** A CRF or perceptron model to fine-tune. */
  from?: ModelSource;
  /** `false` lets fine-tuning change how general text is cut, as a move to another convention of words needs. */
  rehearse?: boolean;
  /** Passes over the corpus; 10 by default. */
  epochs?: number;
  seed?: number;
  /** The chance that an n-gram's own weights are hidden in an example; 0.3 to 0.7 by default. */
  dropout?: number;
  /** The size of a CRF's first steps; 0.12 to 0.5 by default. */
  learningRate?: number;
  /** The log odds by which a CRF learns to get each gap right; 3 to 9 by default. */
  margin?: number;
}

const MAX_STRETCHES = 10_000;

export const LINEAR_OPTIONS: Schema<LinearOptions> = {
  ...CORPUS_OPTIONS,
  algorithm: is.oneOf(LINEAR_ALGORITHMS),
  from: is.checkedOnUse,
  rehearse: is.flag,
  epochs: is.whole(1),
  seed: is.whole(0),
  dropout: is.number('a number from 0 up to 1', (chance) => chance >= 0 && chance < 1),
  learningRate: is.number('a number above 0, up to 10', (rate) => rate > 0 && rate <= 10),
  margin: is.number('a number from 0 to 50', (margin) => margin >= 0 && margin <= 50),
  traps: is.flag,
  stretches: is.whole(1, MAX_STRETCHES),
};

/** An example whose loss is under this sits out a turn for each time in a row that it has been, up to a limit. */
const LEARNT_LOSS = 0.1;
const MAX_REST = 3;
const HEAVY_PRUNING = 4;

/** The more a model knows before it starts, the smaller the steps that suit it. */
const CRF_SETTINGS = {
  corpusOnly: { learningRate: 0.5, margin: 4, dropout: 0.35 },
  withLexicon: { learningRate: 0.2, margin: 3, dropout: 0.5 },
  fineTuning: { learningRate: 0.12, margin: 9, dropout: 0.7 },
};
const MAX_NGRAMS = 400_000;
const DAMPING = 1;
const PERCEPTRON_DROPOUT = 0.3;

/**
 * How hard rehearsal pulls on a score, where a wrong gap of the corpus pulls 1. Most of what a few sentences show is
 * chance, so it eases from `most` to `least` as the corpus grows. `npm run bench -- fine-tuning` shows the trade.
 */
const PULL = { most: 0.075, least: 0.03, halfAt: 4000 };

function rehearsalPull(pieces: number): number {
  return Math.max(PULL.least, PULL.most / (1 + pieces / PULL.halfAt));
}

const readBase = /* @__PURE__ */ oncePer((model: Model) => new BaseModel(model));

function baseModelOf(source: ModelSource, plain: boolean | undefined): BaseModel {
  const model = openModel(source, 'segment');
  const { features, algorithm, folding } = model.card;
  if (features !== LINEAR_FEATURES) {
    throw new QieciError(
      'INVALID_ARGUMENT',
      `only a crf or perceptron model can be fine-tuned, and this is ${algorithm}`,
    );
  }
  if (plain && folding.length > 0)
    throw new QieciError('INVALID_ARGUMENT', 'only a plain model can be fine-tuned as plain');
  return readBase(model);
}

/** Trains a pass at a time, so that a caller can look at the model in between. */
export class LinearTrainer {
  readonly epochs: number;
  private readonly settings: { algorithm: string; seed: number; dropout: number; maxNgrams: number };
  private readonly base: BaseModel | undefined;
  private readonly examples: Examples;
  private readonly rehearsal: Occurrences | undefined;
  private readonly pull: number;
  private readonly features: FiringRows;
  private readonly learner: GapLearner;
  private readonly average: Average;
  private readonly random: Random;
  private readonly dropout: Dropout;
  /** Each example as often as its weight, and each rehearsed one as its complement. */
  private readonly order: Int32Array;
  /** For each example, how many passes in a row it has been right, and how many of its turns it now sits out. */
  private readonly streaks: Uint8Array;
  private readonly rests: Uint8Array;
  private passes = 0;

  constructor(
    sentences: readonly Sentence[],
    private readonly options: LinearOptions,
  ) {
    checkOptions(options, LINEAR_OPTIONS);
    const { algorithm = 'crf', epochs = 10, seed = 1, rehearse = true } = options;
    if (algorithm !== 'crf' && (options.learningRate ?? options.margin) !== undefined)
      throw new QieciError('INVALID_ARGUMENT', `"learningRate" and "margin" are for crf, not ${algorithm}`);
    const lexicons = lexiconsOf(options);
    const crf = CRF_SETTINGS[options.from ? 'fineTuning' : lexicons.length > 0 ? 'withLexicon' : 'corpusOnly'];
    const { dropout = algorithm === 'crf' ? crf.dropout : PERCEPTRON_DROPOUT } = options;
    const { learningRate = crf.learningRate, margin = crf.margin } = options;
    this.epochs = epochs;
    this.base = options.from === undefined ? undefined : baseModelOf(options.from, options.plain);
    const { maxNgrams = MAX_NGRAMS + (this.base?.ngramCount ?? 0) } = options;
    this.settings = { algorithm, seed, dropout, maxNgrams };
    const { alphabet, classes } = this.base?.tables ?? {};
    const plain = alphabet?.plain ?? options.plain;
    // Copies of a sentence in other folds would make each of its words seem known.
    const corpus = encodeCorpus(mergeRepeats(sentences), { lexicons, maxNgrams, plain }, 2, alphabet?.characters);
    const allLexicons = this.base ? [...lexicons, this.base.lexicon] : lexicons;
    this.examples = new Examples(corpus, allLexicons, options, classes);
    if (this.base && rehearse) {
      this.rehearsal = this.examples.occurrencesIn(new EncodedCorpus(corpus.alphabet, rehearsalSentences()));
    }
    this.pull = rehearsalPull(corpus.length);
    const { size, lists } = this.examples.table;
    const turns = corpus.weights.flatMap((weight, example) => new Array<number>(weight).fill(example));
    this.order = Int32Array.from(turns.concat(this.rehearsal?.text.weights.map((_, example) => ~example) ?? []));
    this.learner =
      algorithm === 'crf' ? new Crf(size, new AdaGrad(learningRate, DAMPING), margin) : new Perceptron(size);
    this.average = new Average(this.learner.weights);
    this.features = new FiringRows(lists);
    this.random = new Random(seed);
    this.dropout = new Dropout(dropout, this.random);
    this.streaks = new Uint8Array(corpus.weights.length);
    this.rests = new Uint8Array(corpus.weights.length);
  }

  pass(): void {
    const { order } = this;
    if (this.passes++ === Math.ceil(this.epochs / 3)) this.pruneEarly();
    this.random.shuffle(order);
    this.average.pass(order.length, (turn) =>
      order[turn] < 0 ? this.rehearse(~order[turn]) : this.learn(order[turn]),
    );
  }

  private rehearse(example: number): void {
    const rehearsal = this.rehearsal as Occurrences;
    const { edges } = rehearsal.text;
    this.examples.load(example, this.features, this.dropout, rehearsal);
    this.learner.rehearse(this.features, edges[example + 1] - edges[example], this.pull);
  }

  private learn(example: number): void {
    const { examples, features, learner, base, streaks, rests } = this;
    if (rests[example] > 0) {
      rests[example]--;
      return;
    }
    const { ids, gaps, edges } = examples.corpus;
    const edge = edges[example];
    const end = edges[example + 1] - edge;
    examples.load(example, features, this.dropout);
    const addPrior = base && ((scores: Float64Array) => base.addScores(ids.subarray(edge), end, learner.unit, scores));
    const loss = learner.learn(features, gaps.subarray(edge), end, addPrior);
    streaks[example] = loss < LEARNT_LOSS ? Math.min(streaks[example] + 1, MAX_REST) : 0;
    rests[example] = streaks[example];
  }

  /** A model that can keep few of its n-grams does better to lose the rest while it still has passes to adapt in. */
  private pruneEarly(): void {
    const { examples, features, learner, settings } = this;
    if (this.base || examples.ngramCount < HEAVY_PRUNING * settings.maxNgrams) return;
    const { gaps, edges } = examples.corpus;
    const reliance = new Reliance(learner, examples.nodes, examples.ngramCount);
    for (const example of this.order) {
      examples.load(example, features, this.dropout);
      reliance.add(features, gaps.subarray(edges[example]), edges[example + 1] - edges[example]);
    }
    const weights = examples.collect(this.average.weights, learner.unit);
    examples.keepOnly(reliedOnNodes(weights, settings.maxNgrams, reliance));
    this.rests.fill(0);
  }

  /** The model so far. Given `sentences`, it has only the n-grams that they need, and so is quick to make. */
  model(sentences?: readonly Sentence[]): Model {
    const { examples, learner, base, epochs } = this;
    const { algorithm, seed, dropout, maxNgrams } = this.settings;
    const { alphabet } = examples.corpus;
    const text = sentences && new EncodedCorpus(alphabet, sentences);
    const weights = examples.collect(this.average.weights, learner.unit, text);
    const { sections, scale } = compile(base ? base.plus(weights, text) : weights, maxNgrams, base?.stepsPerUnit);
    return {
      card: {
        task: 'segment',
        algorithm,
        features: LINEAR_FEATURES,
        labels: ['B', 'M', 'E', 'S'],
        folding: foldingOf(alphabet.plain),
        data: [...(base?.model.card.data ?? []), ...(this.options.data ?? [])],
        options: { epochs, seed, dropout, maxNgrams, ...(base && { fineTuned: true }), unit: learner.unit * scale },
      },
      sections,
    };
  }
}

/** Trains a segmenter. The same sentences and options give the same model. */
export function trainLinear(sentences: readonly Sentence[], options: LinearOptions = {}): Model {
  const trainer = new LinearTrainer(sentences, options);
  for (let epoch = 0; epoch < trainer.epochs; epoch++) trainer.pass();
  return trainer.model();
}
