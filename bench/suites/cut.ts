import { type Corpora, queriesOf } from '../corpora.js';
import { printTable, speeds } from '../measure.js';
import { CUTTERS, PEER } from '../peers.js';

export function run(corpora: Corpora): void {
  const lines = corpora.lines();
  // Intl.Segmenter takes quadratic time on one large string.
  const { 'Intl.Segmenter': _, ...linear } = CUTTERS;
  const results = {
    lines: speeds(CUTTERS, lines),
    '10-character queries': speeds(CUTTERS, queriesOf(lines)),
    'one string': speeds(linear, [lines.join('\n')]),
  };
  const names = Object.keys(CUTTERS);
  printTable(
    ['cut, million characters a second', ...names, `qieci ÷ ${PEER}`],
    Object.entries(results).map(([input, speed]) => [
      input,
      ...names.map((name) => speed[name] ?? 'not run'),
      speed.qieci / speed[PEER],
    ]),
  );
}
