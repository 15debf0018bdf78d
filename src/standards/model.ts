// The model of the pipeline: the weights of the classifier, the perceptron and the CRF, as bytes with a scale for each.
import { corruptModel, type Model } from '../model/file.js';
import { type ModelSource, openModel, sectionOf, unknownFeatures } from '../model/open.js';
import { CLASS_TABLE_BITS } from './classify.js';
import { CLAUSE_FEATURES, TABLE_BITS } from './segment/lattice.js';
import { CLAUSE_CLASSES } from './types.js';

export const CLAUSE_TASK = 'standards';

export interface ClauseWeights {
  classifier: Float32Array;
  perceptron: Float32Array;
  crf: Float32Array;
  /** The sum of the two, whose best path is their fusion by score. */
  both: Float32Array;
}

const opened = new WeakMap<Model, ClauseWeights>();

function weightsIn(model: Model, name: string, length: number): Float32Array {
  const bytes = sectionOf(model, name, Int8Array, length);
  const [scale] = sectionOf(model, `${name}Scale`, Float32Array, 1);
  if (!(scale < 1e6 && scale >= 0)) throw corruptModel(`the scale of its section "${name}" is out of range`);
  const weights = new Float32Array(length);
  for (let i = 0; i < length; i++) weights[i] = bytes[i] * scale;
  return weights;
}

export function openWeights(source: ModelSource): ClauseWeights {
  const model = openModel(source, CLAUSE_TASK);
  if (model.card.features !== CLAUSE_FEATURES) throw unknownFeatures(model);
  let weights = opened.get(model);
  if (!weights) {
    const perceptron = weightsIn(model, 'perceptron', 1 << TABLE_BITS);
    const crf = weightsIn(model, 'crf', 1 << TABLE_BITS);
    const classifier = weightsIn(model, 'classifier', CLAUSE_CLASSES.length << CLASS_TABLE_BITS);
    weights = { classifier, perceptron, crf, both: crf.map((weight, i) => weight + perceptron[i]) };
    opened.set(model, weights);
  }
  return weights;
}
