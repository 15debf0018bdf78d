import { createSegmenter, cut } from 'qieci';
import { discoverTerms, toDictionary } from 'qieci/discover';
import { expect, test } from 'vitest';
import { folderWith, qieci } from '../support/command.js';

const FRAMES = [
  '#应安装牢固。',
  '工人正在检查#的表面。',
  '我们更换了#。',
  '这种#很耐用。',
  '图中的#位于左侧。',
  '请把#放在地上。',
];
const TERMS = ['隔热型材', '耐候密封胶', '背栓挂件'];
const TEXT = TERMS.flatMap((term) => FRAMES.map((frame) => frame.replace('#', term))).join('\n');
const wordsOf = (...args) => discoverTerms(...args).map(({ word }) => word);

test('finds the terms, and neither their fragments nor the phrases round them', () => {
  const words = wordsOf(TEXT, { minCount: 4 });
  expect(words.toSorted()).toEqual(TERMS.toSorted());
});

test('gives its evidence', () => {
  const term = discoverTerms(TEXT).find(({ word }) => word === '隔热型材');
  // Six different neighbours on each side.
  expect(term).toMatchObject({ frequency: 6, tag: 'n', leftEntropy: 2.585, rightEntropy: 2.585 });
});

test('leaves out known words, and obeys its limits', () => {
  expect(
    wordsOf(
      FRAMES.map((frame) => frame.replace('#', '玻璃')),
      { minCount: 4 },
    ),
  ).toEqual([]);
  expect(wordsOf(TEXT, { segmenter: createSegmenter({ words: [TERMS[0]] }) })).not.toContain(TERMS[0]);
  expect(wordsOf(TEXT, { maxLength: 4 })).not.toContain('耐候密封胶');
  expect(wordsOf(TEXT, { top: 2 })).toEqual(wordsOf(TEXT).slice(0, 2));
  expect(wordsOf(TEXT, { minCount: 7 })).toEqual([]);
  expect(wordsOf(['', '啊'.repeat(100_000)])).toEqual([]);
});

test.for([[1], [[1]], ['', { minCount: 1 }], ['', { minScore: 2 }], ['', { tops: 1 }], ['', { segmenter: {} }]])(
  'refuses %j',
  (args) => {
    expect(() => discoverTerms(...args)).toThrow(expect.objectContaining({ code: 'INVALID_ARGUMENT' }));
  },
);

test('the command writes a dictionary that --words loads', () => {
  const cwd = folderWith({ 'a.txt': TEXT });
  expect(qieci(['discover', 'a.txt', '-o', 'terms.txt'], { cwd }).status).toBe(0);
  expect(cut('耐候密封胶')).not.toHaveLength(1);
  expect(qieci(['cut', '--words', 'terms.txt'], { cwd, input: '耐候密封胶' }).stdout).toBe('耐候密封胶\n');
  expect(qieci(['discover', 'a.txt', '-o', 'a.txt'], { cwd }).stderr).toMatch(/also an input/);
  expect(qieci(['discover', '--top', 'x'], { input: '' }).status).toBe(1);
});

test('a term that is cut in more ways than one is proposed once', () => {
  const text = FRAMES.flatMap((frame) =>
    ['背栓挂件', '靠背栓挂件'].map((term) => frame.replace('#', term).repeat(2)),
  ).join('');
  const terms = discoverTerms(text, { minScore: 0, minCount: 2 });
  expect(new Set(terms.map(({ word }) => word)).size).toBe(terms.length);
  for (const { word, frequency } of terms) expect(frequency, word).toBeLessThan(text.split(word).length);
});

test('the command, which reads in chunks, finds what the library finds in the whole text', () => {
  // With no sentence ends, the parts that are tagged end inside terms.
  const text = TEXT.replace(/[。\n]/g, '').repeat(2000);
  const expected = toDictionary(discoverTerms(text));
  expect(qieci(['discover', 'a.txt'], { cwd: folderWith({ 'a.txt': text }) }).stdout).toBe(expected);
  expect(qieci(['discover'], { input: text }).stdout).toBe(expected);
}, 30_000);

test('too much text is refused', () => {
  const text = 'a '.repeat(5_000_001);
  expect(() => discoverTerms(Array(10).fill(text))).toThrow('at most 100000000 characters');
  const cwd = folderWith({ 'a.txt': text });
  const env = { NODE_OPTIONS: '--max-old-space-size=64' };
  expect(qieci(['discover', ...Array(10).fill('a.txt')], { cwd, env })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^qieci: .*at most 100000000 characters/),
  });
}, 30_000);
