// Who answers the ranker's questions: the shipped model, or the labels while it is trained.
import { oncePer } from '../../base/once.js';
import { type Classifier, openClassifier } from '../../learn/classifier.js';
import type { Features } from '../../learn/feature-list.js';
import type { Model } from '../../model/file.js';
import { type ModelSource, openModel, unknownFeatures } from '../../model/open.js';
import type { Range } from '../words/wording.js';
import type { Site } from './sites.js';

export const RANKER_TASK = 'limits';
/** Names the facts and templates of this folder in a model's card. */
export const RANKER_FEATURES = 'attach-3';
/** Rankers of this name were stored before the second block of each table of templates, and before the question `name`. */
const FIRST_FEATURES = 'attach-2';

export const QUESTIONS = ['role', 'property', 'object', 'name', 'governs', 'inherits'] as const;
export type Question = (typeof QUESTIONS)[number];

export interface Judge {
  /** False for a stored ranker that has learnt only the first block of each table. */
  readonly isCurrent: boolean;
  /** The probability of each of `labels`: the roles of a site, or whether the chunk `about` governs it. */
  label(question: Question, site: Site, features: Features, labels: readonly number[], about?: Range): number[];
  /** The probability of each candidate. Undefined is the candidate that there is none. For `inherits`, each is the first chunk to be dropped. */
  rank(
    question: Question,
    site: Site,
    features: readonly Features[],
    candidates: readonly (Range | undefined)[],
  ): number[];
}

const judgeOf = /* @__PURE__ */ oncePer((model: Model): Judge => {
  const isCurrent = model.card.features === RANKER_FEATURES;
  const learnt = QUESTIONS.filter((question) => isCurrent || question !== 'name');
  const entries = learnt.map((question) => [question, openClassifier(model, question)]);
  const classifiers: Record<Question, Classifier> = Object.fromEntries(entries);
  return {
    isCurrent,
    label: (question, _, features, labels) => classifiers[question].probabilities(features, labels),
    rank: (question, _, features) => classifiers[question].rank(features),
  };
});

export function openJudge(source: ModelSource): Judge {
  const model = openModel(source, RANKER_TASK);
  if (model.card.features !== RANKER_FEATURES && model.card.features !== FIRST_FEATURES) throw unknownFeatures(model);
  return judgeOf(model);
}

export function bestOf(probabilities: readonly number[]): number {
  return probabilities.indexOf(Math.max(...probabilities));
}
