import fc from 'fast-check';
import { parse, parseConllu, toConllu, toSvg, toTextTree, toTree } from 'qieci/parse';
import { expect, test } from 'vitest';
import { launchChromium } from '../support/browser.js';
import { qieci } from '../support/command.js';
import { anyText, PARAGRAPH } from '../support/texts.js';
import { anyHeads, sentenceOf } from './trees.js';

test('CoNLL-U reads back, and its text follows from its words', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const sentences = parse(text);
      const written = toConllu(sentences);
      expect(parseConllu(written).map(({ heads }) => heads)).toEqual(sentences.map((s) => toTree(s).heads));
      for (const block of written.split('\n\n').slice(0, -1)) {
        const [, comment, ...rows] = block.split('\n').map((row) => row.split('\t'));
        const rebuilt = rows.map((row) => row[1] + (row[9] === 'SpaceAfter=No' ? '' : ' ')).join('');
        expect(comment).toEqual([`# text = ${rebuilt.trimEnd()}`]);
      }
    }),
  );
});

test('the reader takes a file as people save it, and names the line of a fault', () => {
  const clean = toConllu([sentenceOf([2, 0])]);
  const saved = `\ufeff${clean.replace('1\t', '1-2\tw1w2\t_\t_\t_\t_\t_\t_\t_\t_\n1\t').replaceAll('\n', ' \r\n')}`;
  expect(parseConllu(saved)).toMatchObject([{ words: ['w1', 'w2'], heads: [2, 0] }]);
  expect(() => parseConllu(clean.replace('\n2\t', '\n3\t'), 'a.conllu')).toThrow(
    'a.conllu:4: word "3" is out of order',
  );
  expect(() => parseConllu('我 爱', 'a.conllu')).toThrow('a.conllu:1: CoNLL-U has 10 columns');
});

test('the reader gives trees or a QieciError for any damage', () => {
  const clean = toConllu(parse(PARAGRAPH));
  fc.assert(
    fc.property(
      fc.nat(clean.length),
      fc.nat(9),
      fc.string({ unit: fc.constantFrom(...'\t\n #1-._') }),
      (at, cut, put) => {
        let trees = [];
        try {
          trees = parseConllu(clean.slice(0, at) + put + clean.slice(at + cut));
        } catch (error) {
          expect(error.name).toBe('QieciError');
        }
        for (const { words, heads } of trees) expect([heads.length, words.includes('')]).toEqual([words.length, false]);
      },
    ),
  );
});

test('the text tree nests each word under its head', () => {
  expect(toTextTree(sentenceOf([2, 3, 0, 3]))).toBe('3 w3 X root\n├─ 2 w2 X dep\n│  └─ 1 w1 X dep\n└─ 4 w4 X dep\n');
});

test('a very deep tree is written in linear space', () => {
  const chain = Array.from({ length: 10_000 }, (_, head) => ({ ...sentenceOf([0])[0], head }));
  for (const output of [toTextTree(chain), toSvg(chain), toSvg(chain, { layout: 'tree' })]) {
    expect(output.length / chain.length).toBeLessThan(500);
  }
});

test('any tree can be drawn, and nothing else', () => {
  fc.assert(
    fc.property(anyHeads, fc.constantFrom('arcs', 'tree'), (heads, layout) => {
      const svg = toSvg(sentenceOf(heads), { layout });
      expect(svg.match(/<text/g)).toHaveLength(3 * heads.length);
      expect(svg).not.toMatch(/NaN|undefined/);
    }),
  );
  expect(() => toSvg(sentenceOf([0, 3, 2]))).toThrow('lead back');
  expect(() => toTextTree(sentenceOf([0, 0]))).toThrow('one root');
  expect(() => toConllu(parse('好')[0])).toThrow('arrays of tokens');
  expect(() => toSvg([], { layout: 'round' })).toThrow('layout');
});

test('in a browser, words stay text and no two labels overlap or leave the picture', async () => {
  const words = ['<script>', '"&\'', '\0\ud800', 'WWWWWWWW'];
  const sentences = [...parse(PARAGRAPH.replace('。', '，')), sentenceOf([0, 1, 1, 3], words)];
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    for (const layout of ['arcs', 'tree']) {
      const { texts, boxes, frame } = await page.evaluate(
        (source) => {
          const svg = new DOMParser().parseFromString(source, 'image/svg+xml').documentElement;
          document.body.replaceChildren(svg);
          const labels = [...svg.querySelectorAll('text')];
          const boxOf = (element) => element.getBoundingClientRect().toJSON();
          return { texts: labels.map((label) => label.textContent), boxes: labels.map(boxOf), frame: boxOf(svg) };
        },
        toSvg(sentences, { layout }),
      );
      expect(texts).toEqual(expect.arrayContaining(['<script>', '"&\'', '\ufffd\ufffd']));
      // Boxes include the fonts' leading, so a few pixels of vertical overlap touch no ink.
      const meet = (a, b) => a.left < b.right && b.left < a.right && a.top + 5 < b.bottom && b.top + 5 < a.bottom;
      expect(boxes.filter((box) => boxes.some((other) => other !== box && meet(box, other)))).toEqual([]);
      expect(boxes.filter((box) => box.left < frame.left || box.right > frame.right)).toEqual([]);
    }
  } finally {
    await browser.close();
  }
}, 60_000);

test('the command numbers sentences through its input, and writes each format', () => {
  const run = (...args) => qieci(['parse', ...args], { input: '\ufeff下雨了。快走！\r\n\r\n好' }).stdout;
  const sentences = parse('下雨了。快走！\n好');
  expect(run()).toBe(toConllu(sentences));
  expect(run('--format', 'text')).toBe(sentences.map((sentence) => `${toTextTree(sentence)}\n`).join(''));
  expect(run('--format', 'svg', '--layout', 'tree')).toBe(toSvg(sentences, { layout: 'tree' }));
  expect(parseConllu(run('--presegmented')).map(({ words }) => words)).toEqual([['下雨了。快走！'], ['好']]);
});

test('the command names the line of a sentence that is too long', () => {
  const { status, stderr } = qieci(['parse', '--presegmented'], { input: `好\n${'好 '.repeat(100_001)}` });
  expect([status, stderr]).toEqual([1, expect.stringContaining('standard input:2: a sentence has at most')]);
});
