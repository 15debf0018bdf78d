import type { Random } from '../../base/random.js';
import type { Features } from '../../learn/feature-list.js';
import type { Section } from '../../model/file.js';
import { CLASS_OFFSET_BITS, CLASS_TABLE_SIZE } from '../../standards/classify.js';
import { CLAUSE_CLASSES } from '../../standards/types.js';
import { SoftmaxRegression } from '../optimise/softmax-regression.js';

const EPOCHS = 6;
/** One run depends on the order of its examples, so the weights are the mean of several. */
const RUNS = 6;
const LARGEST_BYTE = 127;
const SETTINGS = { bits: CLASS_OFFSET_BITS, rate: 0.15, damping: 1, dropout: 0.25 };

/** The weights of the classifier of clauses. */
export function trainClassifier(examples: readonly { features: Features; label: number }[], random: Random): Section {
  const labels = Uint8Array.from(CLAUSE_CLASSES.keys());
  const order = [...examples];
  const sums = new Float32Array(CLASS_TABLE_SIZE);
  for (let run = 0; run < RUNS; run++) {
    const learner = new SoftmaxRegression(SETTINGS, random);
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      random.shuffle(order);
      for (const { features, label } of order) learner.learn(features, labels, 0, labels.length, label);
    }
    const { weights, weightsUnit } = learner.sections('weights');
    for (let i = 0; i < sums.length; i++) sums[i] += weights[i] / weightsUnit[0];
  }
  const largest = sums.reduce((most, sum) => Math.max(most, Math.abs(sum)), Number.MIN_VALUE);
  return Int8Array.from(sums, (sum) => Math.round((LARGEST_BYTE * sum) / largest));
}
