// Trains a segmenter by any algorithm, and scores it on sentences that it has not learnt from.

import { QieciError } from '../base/errors.js';
import { checkOptions, is, type Schema } from '../base/options.js';
import { assertHasCuts, assertSegmented } from '../corpus/misreading.js';
import { groupRepeats, splitCorpus, textKeyOf } from '../corpus/repeats.js';
import { type Sentence, vocabularyOf } from '../corpus/sentence.js';
import { inputOf } from '../eval/evaluate.js';
import { type Score, score } from '../eval/score.js';
import type { Model } from '../model/file.js';
import type { ModelSource } from '../model/open.js';
import { buildSegmenter } from '../segment/segmenter.js';
import { COUNTED_ALGORITHMS, trainCounted } from './counted/trainer.js';
import { driftBetween } from './general-text.js';
import { LINEAR_ALGORITHMS, LINEAR_OPTIONS, type LinearOptions, LinearTrainer } from './linear/trainer.js';

export const ALGORITHMS = [...COUNTED_ALGORITHMS, ...LINEAR_ALGORITHMS] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export interface Progress {
  /** Passes finished, and passes in all. */
  done: number;
  total: number;
  /** The latest score on the development sentences, if there are any. */
  dev?: Score | undefined;
}

export interface TrainOptions extends Omit<LinearOptions, 'algorithm'> {
  /** `crf` by default. */
  algorithm?: Algorithm;
  /** Sentences to score the model on. If absent, some of the corpus is held out; `false` scores nothing. */
  dev?: readonly Sentence[] | false;
  /** Called after each pass. */
  onProgress?: (progress: Progress) => void;
}

const OPTIONS: Schema<TrainOptions> = {
  ...LINEAR_OPTIONS,
  algorithm: is.oneOf(ALGORITHMS),
  dev: is.checkedOnUse,
  onProgress: is.callback,
};

const LINEAR_ONLY = ['from', 'rehearse', 'epochs', 'dropout', 'learningRate', 'margin'] as const;

export interface Training {
  model: Model;
  /** How many sentences the model learnt from, and how many it was scored on. */
  sentences: number;
  devSentences: number;
  /** The development score of the model given as `from`, and that of the new one. */
  before: Score | null;
  after: Score | null;
  /** The share of the words of general text that `from` cuts and the new model does not. */
  drift: number | null;
  /** Why the scores may mislead, in words. */
  doubts: string[];
}

/** A corpus of fewer sentences is too dear to hold any out of: it is trained twice, to be scored and then on all. */
const LARGE_CORPUS = 5000;
const SMALL_DEV_SHARE = 0.1;
const LARGE_DEV_SHARE = 0.01;
const MAX_DEV_SENTENCES = 1000;
/** On fewer words than this, chance alone moves F1 by two points or more. */
const FEWEST_DEV_WORDS = 1000;

function holdOut(sentences: readonly Sentence[], seed: number): [rest: Sentence[], heldOut: Sentence[]] {
  const countOf = (texts: number): number =>
    Math.min(Math.floor(texts * (texts < LARGE_CORPUS ? SMALL_DEV_SHARE : LARGE_DEV_SHARE)), MAX_DEV_SENTENCES);
  const [rest, drawn] = splitCorpus(sentences, countOf, seed);
  return [rest, groupRepeats(drawn).map(([first]) => drawn[first])];
}

/** Why a score on `dev`, of a model that has learnt from `learnt`, may mislead. */
export function doubtsAbout(dev: readonly Sentence[], learnt: readonly Sentence[]): string[] {
  if (dev.length === 0) return [];
  const count = dev.reduce((sum, { words }) => sum + words.length, 0);
  const known = new Set(learnt.map(textKeyOf));
  const seen = dev.filter((sentence) => known.has(textKeyOf(sentence))).length;
  return [
    count < FEWEST_DEV_WORDS &&
      `${count} words are too few for the score to mean much: it takes ${FEWEST_DEV_WORDS} or more`,
    seen > 0 && `${seen} of the ${dev.length} sentences scored are in the corpus too, so the score is too high`,
  ].filter((doubt) => doubt !== false);
}

/** `afterPass` gets the number of passes in all, and a way to see the model so far on some sentences. */
function runTrainer(
  sentences: readonly Sentence[],
  { algorithm = 'crf', ...options }: Omit<TrainOptions, 'dev' | 'onProgress'>,
  afterPass: (passes: number, modelFor: (sentences: readonly Sentence[]) => Model) => void,
): Model {
  if (algorithm === 'crf' || algorithm === 'perceptron') {
    const trainer = new LinearTrainer(sentences, { ...options, algorithm });
    for (let epoch = 0; epoch < trainer.epochs; epoch++) {
      trainer.pass();
      afterPass(trainer.epochs, (some) => trainer.model(some));
    }
    return trainer.model();
  }
  const misfit = LINEAR_ONLY.find((name) => options[name] !== undefined);
  if (misfit) throw new QieciError('INVALID_ARGUMENT', `"${misfit}" is for crf and perceptron, not ${algorithm}`);
  const model = trainCounted(sentences, algorithm, options);
  afterPass(1, () => model);
  return model;
}

/**
 * Trains a segmenter, or with `from` fine-tunes one. The same sentences and options give the same model.
 *
 * @example createSegmenter({ model: train(parseCorpus(text), { algorithm: 'bigram' }).model })
 */
export function train(sentences: readonly Sentence[], options: TrainOptions = {}): Training {
  checkOptions(options, OPTIONS);
  const { dev: givenDev, onProgress, ...rest } = options;
  const { seed = 1, from } = rest;
  assertSegmented(sentences, 'the corpus');
  assertHasCuts(sentences, 'the corpus', rest.plain);
  if (givenDev !== undefined && givenDev !== false) assertSegmented(givenDev, 'dev');
  const [learnt, dev] = givenDev === undefined ? holdOut(sentences, seed) : [sentences, givenDev || []];
  const trainsTwice = learnt.length < sentences.length && groupRepeats(sentences).length < LARGE_CORPUS;
  const vocabulary = dev.length > 0 ? vocabularyOf(learnt) : undefined;
  const gold = dev.map(({ words }) => words);
  const scoreOf = (model: ModelSource): Score => {
    const { cut } = buildSegmenter({}, () => model);
    const output = dev.map((sentence) => cut(inputOf(sentence)));
    return score(gold, output, vocabulary);
  };

  let done = 0;
  let latest: Score | undefined;
  const report = (passes: number): void =>
    onProgress?.({ done: ++done, total: passes * (trainsTwice ? 2 : 1), dev: latest });
  const scored = runTrainer(learnt, rest, (passes, modelFor) => {
    if (onProgress && vocabulary) latest = scoreOf(modelFor(dev));
    report(passes);
  });
  const model = trainsTwice ? runTrainer(sentences, rest, report) : scored;
  return {
    model,
    sentences: trainsTwice ? sentences.length : learnt.length,
    devSentences: dev.length,
    before: vocabulary && from ? scoreOf(from) : null,
    after: vocabulary ? scoreOf(scored) : null,
    drift: from ? driftBetween(from, model) : null,
    doubts: doubtsAbout(dev, learnt),
  };
}
