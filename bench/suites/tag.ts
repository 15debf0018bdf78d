import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scoreTags, tag, tagWords } from 'qieci/pos';
import { parseTagged } from '../../src/corpus/spaced.js';
import { type Corpora, queriesOf } from '../corpora.js';
import { printTable, speeds } from '../measure.js';
import { jieba, PEER } from '../peers.js';
import { raceProcesses } from '../processes.js';
import { CLI, createWorkspace } from '../workspace.js';

const TEST = 'pd199801/test.pos.txt';

function timeCommand(lines: string[]): void {
  const folder = createWorkspace();
  const inputs = { 'one line': lines[0], 'all lines, five times': `${lines.join('\n')}\n`.repeat(5) };
  const rows = Object.entries(inputs).map(([name, text]) => {
    const path = join(folder, 'input.txt');
    writeFileSync(path, text);
    const { cut, tag } = raceProcesses({ cut: [CLI, 'cut', path], tag: [CLI, 'tag', path] }, 3);
    return [name, `${text.length}`, cut.milliseconds, tag.milliseconds, tag.megabytes];
  });
  printTable(['command', 'characters', 'qieci cut, ms', 'qieci tag, ms', 'qieci tag, MB'], rows);
}

export function run(corpora: Corpora): void {
  const lines = corpora.lines();
  const inputs = { lines, '10-character queries': queriesOf(lines), 'one string': [lines.join('\n')] };
  printTable(
    ['tag, million characters a second', 'qieci', PEER, `qieci ÷ ${PEER}`],
    Object.entries(inputs).map(([name, texts]) => {
      const { ours, peer } = speeds({ ours: tag, peer: (text) => jieba.tag(text, true) }, texts);
      return [name, ours, peer, ours / peer];
    }),
  );
  timeCommand(lines);

  if (!corpora.have(TEST)) return;
  const gold = parseTagged(corpora.read(TEST));
  const fromText = (words: string[]) => {
    const tokens = tag(words.join(''));
    return { words: tokens.map(({ text }) => text), tags: tokens.map((token) => token.tag) };
  };
  const outputs = {
    'gold words': gold.map(({ words }) => ({ words, tags: tagWords(words) })),
    'raw text': gold.map(({ words }) => fromText(words)),
  };
  printTable(
    [`F1 on ${TEST}`, 'words', 'tags'],
    Object.entries(outputs).map(([name, output]) => {
      const { words, tags } = scoreTags(gold, output);
      return [name, ...[words, tags].map(({ f1 }) => (100 * f1).toFixed(2))];
    }),
  );
}
