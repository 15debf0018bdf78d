import { tag } from 'qieci/pos';
import { expect, test } from 'vitest';
import { folderWith, qieci } from '../support/command.js';
import { PARAGRAPH } from '../support/texts.js';

test('writes a line for each line, however the file was saved', () => {
  const { stdout } = qieci(['tag'], { input: '\ufeff我爱北京\r\n\r\n\u3000我爱\t北京' });
  expect(stdout).toBe('我/r 爱/v 北京/ns\n\n我/r 爱/v 北京/ns\n');
});

test('--presegmented keeps the words, and --words supplies tags', () => {
  const cwd = folderWith({ 'words.txt': '北 place\n' });
  const { stdout } = qieci(['tag', '--presegmented', '--words', 'words.txt'], { input: '我  爱\t北\n', cwd });
  expect(stdout).toBe('我/r 爱/v 北/place\n');
});

test('a line longer than a block keeps its offsets', () => {
  const line = PARAGRAPH.repeat(8000);
  const tokens = JSON.parse(qieci(['tag', '--format', 'jsonl'], { input: line }).stdout);
  expect(JSON.stringify(tokens) === JSON.stringify(tag(line))).toBe(true);
});

test('a model for another task is refused', () => {
  const { status, stderr } = qieci(['tag', '--model', 'ud'], { input: '好' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('"pos" is needed')]);
});
