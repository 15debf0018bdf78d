import type { DataCredit, Model, Section } from '../../model/file.js';
import { classFeatures } from '../../standards/classify.js';
import { Clause } from '../../standards/clause.js';
import { CLAUSE_TASK } from '../../standards/model.js';
import { draftClause } from '../../standards/pipeline.js';
import { checkRules, type RuleFile } from '../../standards/rule-file.js';
import { CLAUSE_FEATURES, Lattice } from '../../standards/segment/lattice.js';
import { recut } from '../../standards/segment/segment.js';
import { Rules } from '../../standards/standardize/rules.js';
import { CLAUSE_CLASSES, type ClauseClass } from '../../standards/types.js';
import { assertList, QieciError } from '../../text/errors.js';
import { Random } from '../random.js';
import { type ClassExample, trainClassifier } from './classifier.js';
import { exampleOf } from './examples.js';
import { type LatticeExample, trainCrf, trainPerceptron } from './lattice-learners.js';

export interface LabelledClause {
  class: ClauseClass;
  /** Joined, they are the clause without its whitespace. */
  words: readonly string[];
}

export interface ClauseModelOptions {
  /** The rule files that the analyzer will have. */
  rules?: RuleFile | readonly RuleFile[];
  /** `false` trains for an analyzer whose `standardize` stage is off. */
  standardize?: boolean;
  seed?: number;
  /** Credits for the model's card. */
  data?: DataCredit[];
}

function quantized(name: string, weights: Float32Array): Record<string, Section> {
  const scale = weights.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0) / 127;
  return {
    [name]: Int8Array.from(weights, (weight) => Math.round(weight / scale)),
    [`${name}Scale`]: Float32Array.of(scale),
  };
}

function checkClause(clause: LabelledClause, index: number): void {
  const { words } = clause ?? {};
  const hasWords =
    Array.isArray(words) && words.length > 0 && words.every((word) => typeof word === 'string' && /^\S+$/.test(word));
  if (hasWords && CLAUSE_CLASSES.includes(clause.class)) return;
  throw new QieciError(
    'INVALID_INPUT',
    `clause ${index + 1} needs words without whitespace, and a class: ${CLAUSE_CLASSES.join(', ')}`,
  );
}

/** Trains the classifier, the perceptron and the CRF of `createAnalyzer`. The same clauses and options give the same model. */
export function trainClauseModel(clauses: Iterable<LabelledClause>, options: ClauseModelOptions = {}): Model {
  assertList(clauses, 'clauses');
  const { standardize = true, seed = 1, data = [] } = options;
  const rules = new Rules([options.rules ?? []].flat().map((file) => checkRules(file)));
  const cuts: LatticeExample[] = [];
  const classes: ClassExample[] = [];
  for (const clause of clauses) {
    checkClause(clause, cuts.length);
    const { plain, words: draft } = draftClause(clause.words.join(''), rules, standardize);
    const example = exampleOf(new Lattice(plain.text, draft, 0), plain, clause.words);
    const words = recut(
      plain.text,
      draft,
      example.ends.map((gap) => example.lattice.offsets[gap]),
      standardize ? rules : undefined,
    );
    cuts.push(example);
    classes.push({ rows: classFeatures(new Clause(plain, words, rules)), label: CLAUSE_CLASSES.indexOf(clause.class) });
  }
  if (cuts.length === 0) throw new QieciError('INVALID_INPUT', 'there are no clauses to train on');
  const random = new Random(seed);
  return {
    card: {
      task: CLAUSE_TASK,
      algorithm: 're-perceptron-crf',
      features: CLAUSE_FEATURES,
      labels: [...CLAUSE_CLASSES],
      folding: ['width', 'script'],
      data,
      options: { seed, standardize, clauses: cuts.length },
    },
    sections: {
      ...quantized('classifier', trainClassifier(classes, random)),
      ...quantized('perceptron', trainPerceptron(cuts, random)),
      ...quantized('crf', trainCrf(cuts, random)),
    },
  };
}
