import { QieciError } from '../../base/errors.js';
import { checkOptions, is, type Schema } from '../../base/options.js';
import { Random } from '../../base/random.js';
import { assertLabelledTexts, type LabelledText } from '../../corpus/labelled-text.js';
import { ENTITY_FEATURES } from '../../entities/features.js';
import { labelCountOf, MAX_TYPES } from '../../entities/labels.js';
import { RunReader } from '../../entities/runs.js';
import type { WordEntry } from '../../lexicon/dictionary.js';
import type { DataCredit, Model } from '../../model/file.js';
import { defaultSegmenter } from '../../segment/default.js';
import type { Segmenter } from '../../segment/segmenter.js';
import { bitsFor } from '../optimise/softmax-regression.js';
import { rankLabels } from '../syntax/label-counts.js';
import { Example } from './example.js';
import { type Learner, ScreenLearner, SpanLearner } from './learners.js';
import { NameClasses } from './name-classes.js';

export interface EntityOptions {
  /** Passes over the corpus. If absent, more for a small corpus than for a large one. */
  epochs?: number;
  seed?: number;
  /** Words and names, with tags of any kind, as evidence. The model learns what each tag is worth. */
  lexicon?: readonly WordEntry[];
  /** The segmenter that the model will be used with. The default one if absent. */
  segmenter?: Segmenter;
  /** Credits for the model's card. */
  data?: DataCredit[];
  /** Called after each pass. */
  onProgress?: (progress: { done: number; total: number }) => void;
}

const OPTIONS: Schema<EntityOptions> = {
  epochs: is.whole(1),
  seed: is.whole(0),
  lexicon: is.array,
  segmenter: is.segmenter,
  data: is.array,
  onProgress: is.callback,
};

const FOLDS = 10;
const SCREEN_EPOCHS = 2;
const SCREEN_BITS = 18;
const LABEL_BITS = 21;
const SPAN_BITS = 19;
/** A corpus of fewer characters gets more passes. */
const SMALL_CORPUS = 500_000;
const LEARNING = {
  rate: 0.15,
  damping: 0.3,
  dropout: 0.3,
};

/** Neighbouring texts share names, so each fold takes runs of them. Short runs give every fold some of each source. */
function foldsOf(examples: readonly Example[]): Example[][] {
  const run = Math.ceil(examples.length / (FOLDS * 40));
  const folds = Array.from({ length: FOLDS }, (): Example[] => []);
  for (const [index, example] of examples.entries()) folds[Math.floor(index / run) % FOLDS].push(example);
  return folds;
}

/**
 * Trains a model that finds entities of your own types, up to 63. The same texts and options give the same model.
 *
 * @example trainEntities([{ text: '口服布洛芬', entities: [{ start: 2, end: 5, type: 'drug' }] }])
 */
export function trainEntities(texts: readonly LabelledText[], options: EntityOptions = {}): Model {
  assertLabelledTexts(texts, 'the corpus');
  checkOptions(options, OPTIONS);
  const types = rankLabels(
    texts.flatMap(({ entities }) => entities.map(({ type }) => type)),
    'types',
    MAX_TYPES,
  );
  if (types.length === 0) throw new QieciError('INVALID_INPUT', 'the corpus has no entities to learn from');
  const size = texts.reduce((sum, { text }) => sum + text.length, 0);
  const { epochs = size < SMALL_CORPUS ? 12 : 6, seed = 1, lexicon = [], segmenter = defaultSegmenter() } = options;

  const examples = texts.map((text) => new Example(text, types, segmenter));
  const folds = foldsOf(examples);
  const { whole, heldOut } = new NameClasses(examples, lexicon, segmenter).compile(folds);
  const lessons = folds.flatMap((fold, k) =>
    fold.flatMap((example) => Array.from({ length: example.weight }, () => ({ example, names: heldOut[k] }))),
  );
  const random = new Random(seed);
  let done = 0;
  const teach = (learner: Learner, passes: number): void => {
    const reader = new RunReader(learner);
    for (let pass = 0; pass < passes; pass++) {
      random.shuffle(lessons);
      for (const { example, names } of lessons) {
        learner.example = example;
        reader.read(example.text, example.ends, example.ends.length, names);
      }
      options.onProgress?.({ done: ++done, total: SCREEN_EPOCHS + epochs });
    }
  };
  const screen = new ScreenLearner({ ...LEARNING, bits: bitsFor(size, 4, SCREEN_BITS) }, random);
  teach(screen, SCREEN_EPOCHS);
  const bits = bitsFor(size, labelCountOf(types.length), LABEL_BITS);
  const settings = {
    labels: { ...LEARNING, bits },
    spans: { ...LEARNING, bits: bitsFor(size, types.length, SPAN_BITS) },
  };
  const labeller = new SpanLearner(types.length, screen.weights, settings, random);
  teach(labeller, epochs);
  return {
    card: {
      task: 'entities',
      algorithm: 'crf',
      features: ENTITY_FEATURES,
      labels: types,
      folding: ['width', 'case', 'script'],
      data: options.data ?? [],
      options: { epochs, seed },
    },
    sections: {
      ...whole,
      ...screen.weights.sections('screen'),
      ...labeller.labels.sections('labels'),
      ...labeller.spans.sections('spans'),
    },
  };
}
