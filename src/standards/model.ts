// The model of the pipeline: the weights of the classifier, the perceptron and the CRF, as bytes.

import { oncePer } from '../base/once.js';
import { Classifier } from '../learn/classifier.js';
import type { Model } from '../model/file.js';
import { type ModelSource, openModel, sectionOf, unknownFeatures } from '../model/open.js';
import { CLASS_OFFSET_BITS, CLASS_TABLE_SIZE } from './classify.js';
import { CLAUSE_FEATURES, TABLE_BITS } from './segment/lattice-features.js';

export const CLAUSE_TASK = 'standards';
/** Models of this name have fewer templates in their classifier. */
const FIRST_FEATURES = 'clause-lattice-1';

/** The perceptron and the CRF share a scale, and the sum of each pair of their weights fits a byte. */
export interface ClauseWeights {
  classifier: Classifier;
  /** Whether the classifier has learnt all of today's templates. */
  isCurrent: boolean;
  perceptron: Int8Array;
  crf: Int8Array;
  /** The sum of the two, whose best path is their fusion by score. */
  both: Int8Array;
}

const weightsOf = /* @__PURE__ */ oncePer((model: Model): ClauseWeights => {
  const perceptron = sectionOf(model, 'perceptron', Int8Array, 1 << TABLE_BITS);
  const crf = sectionOf(model, 'crf', Int8Array, 1 << TABLE_BITS);
  const classifier = new Classifier(sectionOf(model, 'classifier', Int8Array, CLASS_TABLE_SIZE), CLASS_OFFSET_BITS);
  const both = crf.slice();
  for (let i = 0; i < both.length; i++) both[i] += perceptron[i];
  return { classifier, isCurrent: model.card.features === CLAUSE_FEATURES, perceptron, crf, both };
});

export function openWeights(source: ModelSource): ClauseWeights {
  const model = openModel(source, CLAUSE_TASK);
  if (model.card.features !== CLAUSE_FEATURES && model.card.features !== FIRST_FEATURES) throw unknownFeatures(model);
  return weightsOf(model);
}
