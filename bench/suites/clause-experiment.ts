// The paper's experiment: Viterbi, perceptron, CRF and Re-Perceptron-CRF, as `qieci compare` scores them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { createSegmenter } from 'qieci';
import { compare, renderReport, type System, vocabularyOf } from 'qieci/eval';
import { createAnalyzer } from 'qieci/standards';
import { type Algorithm, type Sentence, train } from 'qieci/train';
import { readPeoplesDaily } from '../../scripts/models/sources.js';
import { readCorpusClauses, readJsonLines, readOwnClauses } from '../../scripts/models/standards-sources.js';
import type { Corpora } from '../corpora.js';
import { printTable } from '../measure.js';

const [TRAIN, DEV, NEWS] = ['standards/train.jsonl', 'standards/dev.jsonl', 'pd199801/train.pos.txt'];
const REPORT = '.tmp/clause-experiment.html';
const BASELINES: Record<string, Algorithm> = {
  'Viterbi (HMM)': 'hmm',
  'Viterbi (bigram)': 'bigram',
  perceptron: 'perceptron',
  CRF: 'crf',
};

function baselines(sentences: Sentence[], data: string): [string, System][] {
  return Object.entries(BASELINES).map(([name, algorithm]) => [
    `${name}, ${data}`,
    createSegmenter({ model: train(sentences, { algorithm, dev: false }).model }),
  ]);
}

export async function run(corpora: Corpora): Promise<void> {
  if (!corpora.have(TRAIN, DEV, NEWS, 'standards/raw', 'standards/pages/files')) return;
  const more = await readCorpusClauses(corpora.path('standards'));
  const clauses = [...readJsonLines(corpora.path(TRAIN)), ...more, ...readOwnClauses()];
  const pipelines = (['longer', 'score'] as const).map((fusion): [string, System] => {
    const { analyzeClause } = createAnalyzer({ fusion });
    return [`Re-Perceptron-CRF, ${fusion}`, (text) => analyzeClause(text).words];
  });
  const systems = new Map([
    ...baselines(readPeoplesDaily(corpora.path(NEWS)), 'news'),
    ...baselines(clauses, 'clauses'),
    ...pipelines,
  ]);
  const comparison = compare(readJsonLines(corpora.path(DEV)), systems, {
    vocabulary: vocabularyOf(clauses),
    baseline: 'Re-Perceptron-CRF, score',
  });
  const { overlapping, combinational } = comparison.ambiguities;
  printTable(
    [
      'dev.jsonl',
      'P',
      'R',
      'F1',
      'OOV recall',
      'IV recall',
      `overlaps, of ${overlapping}`,
      `combinations, of ${combinational}`,
      'million characters a second',
    ],
    comparison.systems.map(({ name, precision, recall, f1, oovRecall, ivRecall, resolved, charactersPerSecond }) => [
      name,
      ...[precision, recall, f1, oovRecall, ivRecall].map((rate) => 100 * (rate ?? 0)),
      `${resolved.overlapping}`,
      `${resolved.combinational}`,
      (charactersPerSecond ?? 0) / 1e6,
    ]),
  );
  printTable(
    ['F1 by class', ...comparison.classes.map((summary) => `${summary.class} (${summary.sentences})`)],
    comparison.systems.map(({ name, classes }) => [name, ...classes.map(({ f1 }) => 100 * f1)]),
  );
  mkdirSync('.tmp', { recursive: true });
  writeFileSync(REPORT, renderReport(comparison, { title: "The paper's experiment on model-labelled clauses" }));
  console.log(`\n${REPORT} has every measure by class, with intervals and charts.`);
}
