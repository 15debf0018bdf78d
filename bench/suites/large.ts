// `qieci cut` on large files: against a streaming script around the peer, and with two threads against one.
import { appendFileSync } from 'node:fs';
import type { Corpora } from '../corpora.js';
import { printTable } from '../measure.js';
import { raceProcesses } from '../processes.js';
import { CLI, compileScript, createWorkspace } from '../workspace.js';

export function run(corpora: Corpora): void {
  const folder = createWorkspace();
  const lines = corpora.lines();
  const fileOf = (name: string, text: string, megabytes: number): string => {
    for (let size = 0; size < megabytes * 1e6; size += Buffer.byteLength(text))
      appendFileSync(`${folder}/${name}`, text);
    return `${folder}/${name}`;
  };
  const [medium, large] = [100, 500].map((size) => fileOf(`${size}.txt`, `${lines.join('\n')}\n`, size));
  const races: Record<string, string[]>[] = [
    {
      '100 MB, a script around @node-rs/jieba': [compileScript('jieba-command', folder), 'cut', medium],
      '100 MB, `qieci cut`': [CLI, 'cut', medium],
      '100 MB, `--jobs 1`': [CLI, 'cut', '--jobs', '1', medium],
      '100 MB on one line, `qieci cut`': [CLI, 'cut', fileOf('line.txt', lines.join(''), 100)],
    },
    {
      '500 MB, `--jobs 1`': [CLI, 'cut', '--jobs', '1', large],
      '500 MB, `--jobs 2`': [CLI, 'cut', '--jobs', '2', large],
    },
  ];
  const rows = races.flatMap((commands) => {
    const costs = Object.entries(raceProcesses(commands, 3));
    const baseline = costs[0][1].milliseconds;
    return costs.map(([name, cost]) => [name, cost.milliseconds / 1000, baseline / cost.milliseconds, cost.megabytes]);
  });
  printTable(['', 'seconds', 'times as fast', 'peak MB'], rows);
}
