import { mapValues, printTable } from '../measure.js';
import { raceProcesses } from '../processes.js';

const TEXT = "'今天下午三点，我们在北京开会。'";
const PROGRAMS = {
  bare: '',
  qieci: `import { cut } from 'qieci'; cut(${TEXT})`,
  '@node-rs/jieba': `import { Jieba } from '@node-rs/jieba'; import { dict } from '@node-rs/jieba/dict.js';
    Jieba.withDict(dict).cut(${TEXT}, true)`,
  'jieba-wasm': `import { cut } from 'jieba-wasm'; cut(${TEXT}, true)`,
  'Intl.Segmenter': `[...new Intl.Segmenter('zh', { granularity: 'word' }).segment(${TEXT})]`,
};

export function run(): void {
  const { bare, ...costs } = raceProcesses(mapValues(PROGRAMS, (code) => ['--input-type=module', '-e', code]));
  const time = mapValues(costs, ({ milliseconds }) => milliseconds - bare.milliseconds);
  const memory = mapValues(costs, ({ megabytes }) => megabytes - bare.megabytes);
  printTable(
    ['first result, over bare Node', ...Object.keys(costs), 'qieci ÷ @node-rs/jieba'],
    Object.entries({ 'time, ms': time, 'peak memory, MB': memory }).map(([name, cost]) => [
      name,
      ...Object.values(cost),
      cost.qieci / cost['@node-rs/jieba'],
    ]),
  );
}
