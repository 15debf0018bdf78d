import type { Random } from '../../base/random.js';
import type { Features } from '../../learn/feature-list.js';
import type { Section } from '../../model/file.js';
import { CLASS_OFFSET_BITS, CLASS_TABLE_SIZE } from '../../standards/classify.js';
import { CLAUSE_CLASSES } from '../../standards/types.js';
import { SoftmaxRegression } from '../optimise/softmax-regression.js';

const EPOCHS = 15;
const SETTINGS = { bits: CLASS_OFFSET_BITS, rate: 0.15, damping: 1, dropout: 0.25 };

/** The weights of the classifier of clauses. */
export function trainClassifier(examples: readonly { features: Features; label: number }[], random: Random): Section {
  const learner = new SoftmaxRegression(SETTINGS, random);
  const labels = Uint8Array.from(CLAUSE_CLASSES.keys());
  const order = [...examples];
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    random.shuffle(order);
    for (const { features, label } of order) learner.learn(features, labels, 0, labels.length, label);
  }
  return learner.sections('weights').weights.slice(0, CLASS_TABLE_SIZE);
}
