// Each stage switched off, on dev.jsonl and by cross-validation by document on train.jsonl.
import { readFileSync } from 'node:fs';
import { score } from 'qieci/eval';
import { type Analyzer, type AnalyzerOptions, type ClauseAnalysis, createAnalyzer } from 'qieci/standards';
import { trainClauseModel } from 'qieci/standards/train';
import {
  type CorpusClause,
  readCorpusClauses,
  readJsonLines,
  readOwnClauses,
} from '../../scripts/models/standards-sources.js';
import { classAccuracy, scoreLimits } from '../clause-scores.js';
import type { Corpora } from '../corpora.js';
import { printTable } from '../measure.js';

const [TRAIN, DEV] = ['standards/train.jsonl', 'standards/dev.jsonl'];
const FOLDS = 4;

const VARIANTS: Record<string, AnalyzerOptions> = {
  'all stages, fused by score': {},
  "fused by the paper's rule": { fusion: 'longer' },
  'CRF alone': { stages: { perceptron: false } },
  'perceptron alone': { stages: { crf: false } },
  'neither model': { stages: { perceptron: false, crf: false } },
  'no rules, retrained': { stages: { standardize: false } },
  'no parse': { stages: { parse: false } },
  'no classifier': { stages: { classify: false } },
};

function analyzersFor(clauses: CorpusClause[]): Analyzer[] {
  const [withRules, withoutRules] = [true, false].map((standardize) =>
    trainClauseModel([...clauses, ...readOwnClauses()], { standardize }),
  );
  return Object.values(VARIANTS).map((options) =>
    createAnalyzer({ ...options, model: options.stages?.standardize === false ? withoutRules : withRules }),
  );
}

function wordF1(clauses: CorpusClause[], results: ClauseAnalysis[]): string {
  return (
    100 *
    score(
      clauses.map(({ words }) => words),
      results.map(({ words }) => words),
    ).f1
  ).toFixed(2);
}

/** The share of the clauses of joins.txt whose terms across 的 are exactly the labelled ones. */
function joinAccuracy({ analyzeClause }: Analyzer): number {
  const lines = readFileSync('standards-data/joins.txt', 'utf8').trim().split('\n');
  const right = lines.filter((line) => {
    const [text, expected = ''] = line.split('\t');
    const joined = analyzeClause(text).terms.filter(({ spans }) => spans.length > 1);
    return joined.map((term) => term.text).join(' ') === expected;
  });
  return (100 * right.length) / lines.length;
}

export async function run(corpora: Corpora): Promise<void> {
  if (!corpora.have(TRAIN, DEV, 'standards/raw', 'standards/pages/files')) return;
  const [train, dev] = [TRAIN, DEV].map((name) => readJsonLines(corpora.path(name)));
  const all = [...train, ...(await readCorpusClauses(corpora.path('standards')))];
  const documents = [...new Set(train.map(({ source }) => source))].sort();
  const foldOf = ({ source }: CorpusClause): number => documents.indexOf(source) % FOLDS;
  const folds = Array.from({ length: FOLDS }, (_, fold) =>
    analyzersFor(all.filter((clause) => foldOf(clause) !== fold)),
  );
  const whole = analyzersFor(all);
  printTable(
    [
      'pipeline',
      'word F1, cross-validated',
      'class, cross-validated',
      'word F1, dev',
      'class, dev',
      'limit F1, dev',
      'property, dev',
      'defects, dev',
      'joins',
    ],
    Object.keys(VARIANTS).map((name, variant) => {
      const held = train.map((clause) => folds[foldOf(clause)][variant].analyzeClause(clause.text));
      const results = dev.map(({ text }) => whole[variant].analyzeClause(text));
      const { f1, property } = scoreLimits(dev, results);
      const withDefects = results.filter(({ defects }, i) => dev[i].class === 'd-f' && defects.length > 0).length;
      const defects = `${withDefects} of ${dev.filter((clause) => clause.class === 'd-f').length}`;
      return [
        name,
        wordF1(train, held),
        classAccuracy(train, held),
        wordF1(dev, results),
        classAccuracy(dev, results),
        f1,
        property,
        defects,
        joinAccuracy(whole[variant]),
      ];
    }),
  );
}
