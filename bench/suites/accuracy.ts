import { score } from 'qieci/eval';
import * as lite from 'qieci/lite';
import { type Corpora, MEASURING_SETS } from '../corpora.js';
import { printTable } from '../measure.js';
import { CUTTERS } from '../peers.js';

export function run(corpora: Corpora): void {
  const files = [...MEASURING_SETS, 'pku'].map((set) => `${set}/test.txt`);
  if (!corpora.have(...files)) return;
  const golds = files.map((file) => corpora.gold(file));
  const rows = Object.entries({ qieci: CUTTERS.qieci, 'qieci/lite': lite.cut, ...CUTTERS }).map(([name, cut]) => {
    const f1 = golds.map(
      (gold) =>
        100 *
        score(
          gold,
          gold.map((words) => cut(words.join(''))),
        ).f1,
    );
    const measuring = f1.slice(0, -1);
    const mean = measuring.reduce((sum, value) => sum + value) / measuring.length;
    return [name, ...[...measuring, mean, ...f1.slice(-1)].map((value) => value.toFixed(2))];
  });
  printTable(['F1', ...MEASURING_SETS, 'mean of the five', 'pku'], rows);
}
