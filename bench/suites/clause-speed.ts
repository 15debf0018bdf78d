import { analyzeClause, createAnalyzer } from 'qieci/standards';
import { readOwnClauses } from '../../scripts/models/standards-sources.js';
import type { Corpora } from '../corpora.js';
import { printTable, speeds } from '../measure.js';
import { CUTTERS, PEER } from '../peers.js';

const CLAUSES = 'standards/clauses.txt';

export function run(corpora: Corpora): void {
  const clauses = corpora.have(CLAUSES)
    ? corpora.read(CLAUSES).trim().split('\n')
    : readOwnClauses().map(({ text }) => text);
  const speed = speeds(
    {
      [`${PEER} cut`]: CUTTERS[PEER],
      analyzeClause,
      "with the paper's fusion": createAnalyzer({ fusion: 'longer' }).analyzeClause,
      'without parse': createAnalyzer({ stages: { parse: false } }).analyzeClause,
    },
    clauses,
    5,
  );
  printTable(
    ['clauses', 'million characters a second', `times slower than ${PEER}`],
    Object.entries(speed).map(([name, value]) => [name, value, speed[`${PEER} cut`] / value]),
  );
}
