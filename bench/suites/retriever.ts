// 100,000 passages, indexed and searched by each system in a process of its own.

import type { Corpora } from '../corpora.js';
import { printTable } from '../measure.js';
import { runForJson } from '../processes.js';

const SCRIPT = 'bench/retrieval-race.ts';

export function run(corpora: Corpora): void {
  if (!corpora.have('modern-text/open', 'retrieval')) return;
  const systems = ['createRetriever', 'MiniSearch with @node-rs/jieba'];
  const [ours, theirs]: number[][] = systems.map((system) =>
    runForJson(process.execPath, ['--expose-gc', '--import', 'tsx', SCRIPT, corpora.path('.'), system]),
  );
  printTable(
    ['', 'indexing, CPU s', 'a question, CPU ms', 'a web query, CPU ms', 'index, MB', 'peak memory, MB'],
    [
      [systems[0], ...ours],
      [systems[1], ...theirs],
      ['ratio', ...theirs.map((figure, i) => figure / ours[i])],
    ],
  );
}
