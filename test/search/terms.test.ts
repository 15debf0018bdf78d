import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { createSegmenter, cut, QieciError } from 'qieci';
import * as lite from 'qieci/lite';
import { createSearch, fingerprint, highlight, highlightHtml, indexTerms, pairTerms, queryTerms } from 'qieci/search';
import { describe, expect, test } from 'vitest';
import { fold } from '../../src/text/fold.js';
import { folderWith } from '../support/command.js';
import { LABELLED, SENTENCES } from '../support/sentences.js';
import { anyText } from '../support/texts.js';

const texts = (terms) => terms.map(({ term }) => term);
const sentence = fc.constantFrom(...SENTENCES);

function finds(query, text, search = { indexTerms, queryTerms }) {
  const index = new Set(texts(search.indexTerms(text)));
  return search.queryTerms(query).every(({ term }) => index.has(term));
}

describe('a word finds the text that has it', () => {
  const own = { words: ['云原生', 'iPhone 15', '的人'], preferredWords: ['小时候'], patterns: [/[A-Z]{2,}-\d+/] };
  test.for([
    ['the default model', createSegmenter()],
    ['the lite model', lite.createSegmenter()],
    ["users' words", createSegmenter(own)],
  ])('with %s', ([, segmenter]) => {
    const search = createSearch(segmenter);
    fc.assert(
      fc.property(sentence, sentence, (first, second) => {
        // Without the marks between them, the sentences are cut in ways that no model was taught.
        const text = `${first.slice(0, -2)}${second.slice(1)}SKU-12的iPhone 15`;
        const index = new Set(texts(search.indexTerms(text)));
        const isLost = (word) => search.queryTerms(word).some(({ term }) => !index.has(term));
        expect([...segmenter.cut(text), ...segmenter.cutForSearch(text)].filter(isLost), text).toEqual([]);
      }),
      { numRuns: 1500 },
    );
  });

  test('the sentences do have words that are cut differently alone', () => {
    const words = new Set(SENTENCES.flatMap((text) => cut(text)));
    const recut = [...words].filter((word) => cut(word).length > 1);
    expect(recut.length).toBeGreaterThan(10);
    for (const word of recut.slice(0, 50)) {
      expect(
        finds(
          word,
          SENTENCES.find((text) => text.includes(word) && cut(text).includes(word)),
        ),
        word,
      ).toBe(true);
    }
  });

  test('and so do 97% of the labelled words, even with the lite model', () => {
    const { indexTerms, queryTerms } = createSearch(lite.createSegmenter());
    const found = LABELLED.filter((_, i) => i % 10 === 0).flatMap((words) => {
      const index = new Set(texts(indexTerms(words.join(''))));
      return words
        .filter((word) => word.length > 1)
        .map((word) => queryTerms(word).every(({ term }) => index.has(term)));
    });
    expect(found.filter(Boolean).length / found.length).toBeGreaterThan(0.97);
  });

  test.for([
    ['資料庫', '这是资料库的说明'],
    ['软件', '安裝軟件'],
    ['ＮＯＤＥ', '用Node.js写的'],
    ['gb/t 50001', '见GB/T 50001的规定'],
    ['GB/T', '见gb/t 50001的规定'],
    ['5g', '新的5G网络'],
    ['5G', '新的5g网络'],
    ['iphone', '买了iPhone15'],
    ['caf\u00e9', '一家cafe\u0301'],
    ['❤', '我❤️你'],
    ['200', '分别是100，200'],
    ['2023 年', '发布于2023年春天'],
    ['2023年', '发布于 2023 年春天'],
    ['500mg', '每次 500 mg'],
    ['GB 50016', '见GB50016的规定'],
    ['GB50016', '见GB 50016的规定'],
    ['vue3', '升级到 Vue 3 以后'],
    ['尼古拉斯·凯奇', '主演是尼古拉斯凯奇。'],
    ['尼古拉斯凯奇', '主演是尼古拉斯・凯奇。'],
    ['RTX4070', '换了RTX4070Ti显卡'],
    ['SPH105', '补丁R21C30SPH105'],
    ['props', '调用defineProps宏'],
    ['http', '用XMLHttpRequest发送'],
    ['notepad', '打开Notepad++'],
    ['永远', '愿你永永远远幸福'],
    ['干净', '擦得干干净净'],
    ['南宁市', '他住在南宁。'],
    ['南宁', '他住在南宁市。'],
    ['熊猫吃什么', '熊猫爱吃竹子。'],
    ['为什么', '他问为什么。'],
    ['𠮷野', '去𠮷野家'],
    ['ガイド', '看看カ\u3099イト\u3099'],
  ])('%s in %s', ([query, text]) => {
    expect(queryTerms(query)).not.toEqual([]);
    expect(finds(query, text)).toBe(true);
  });

  test('but not one in which two words only happen to spell it', () => {
    expect(finds('和服', '我们的产品和服务', createSearch(createSegmenter({ words: ['服务'] })))).toBe(false);
  });
});

test('terms have offsets and positions', () => {
  const { indexTerms, queryTerms } = createSearch(createSegmenter({ words: ['魑大學'] }));
  expect(indexTerms('😀 ＡＩ，魑大學')).toEqual([
    { term: '😀', start: 0, end: 2, position: 0 },
    { term: 'ai', start: 3, end: 5, position: 1 },
    { term: '魑大学', start: 6, end: 9, position: 2 },
    { term: '魑大', start: 6, end: 8, position: 2 },
    { term: '大学', start: 7, end: 9, position: 2 },
  ]);
  expect(queryTerms(' 魑大學 + AI')).toEqual([
    { term: '魑大学', start: 1, end: 4, position: 0 },
    { term: '魑大', start: 1, end: 3, position: 0 },
    { term: '大学', start: 2, end: 4, position: 0 },
    { term: 'ai', start: 7, end: 9, position: 1 },
  ]);
});

test('a glued word still shares terms with its parts, and a name is no question word', () => {
  const { queryTerms } = createSearch(createSegmenter({ words: ['魑犇魍卒'] }));
  expect(texts(queryTerms('魑犇魍卒'))).toEqual(expect.arrayContaining(['魑犇', '犇魍']));
  expect(texts(queryTerms('哪吒 在哪里'))).toContain(fold('哪吒'));
});

test("a user's word is indexed where another overlaps it", () => {
  const search = createSearch(createSegmenter({ words: ['魑犇魍骉', '魍骉龘'] }));
  expect(finds('魍骉龘', '魑犇魍骉龘', search)).toBe(true);
});

test('pairTerms needs no words', () => {
  expect(pairTerms('響應式原理 vue3')).toEqual(['响应', '应式', '式原', '原理', 'vue3', 'vue', '3']);
  expect(pairTerms('猫和狗，鱼')).toEqual(['猫和', '和狗', '鱼', '猫', '狗']);
  expect(pairTerms('。')).toEqual([]);
});

test('index terms come in order, each once', () => {
  fc.assert(
    fc.property(fc.oneof(anyText, sentence), (text) => {
      const terms = indexTerms(text);
      expect(terms).toEqual(terms.toSorted((a, b) => a.start - b.start));
      expect(new Set(terms.map((term) => JSON.stringify(term))).size).toBe(terms.length);
    }),
    { numRuns: 1000 },
  );
});

test('every term is its span folded, less at most one mark, and no span splits a character', () => {
  fc.assert(
    fc.property(fc.oneof(anyText, sentence), (text) => {
      for (const { term, start, end } of [...indexTerms(text), ...queryTerms(text)]) {
        const source = text.slice(start, end);
        expect(end).toBeGreaterThan(start);
        if (text.isWellFormed()) expect(source.isWellFormed()).toBe(true);
        if (source !== source.normalize() || /\p{M}/u.test(source)) continue;
        expect([fold(source), fold(source).replace(/[ ·-]/, '')]).toContain(term);
      }
    }),
    { numRuns: 1000 },
  );
});

test('a long text, which is read in stretches, has the terms that it has when read whole', () => {
  const unmatched = createSearch(createSegmenter({ patterns: [/\uffff{9}/] }));
  const longTexts = [
    SENTENCES.slice(0, 1500).join('\n'),
    SENTENCES.slice(0, 1500).join(''),
    '哈哈嘿。嘿呀'.repeat(2000),
  ];
  for (const text of longTexts) {
    expect(text.length).toBeGreaterThan(10_000);
    expect(indexTerms(text)).toEqual(unmatched.indexTerms(text));
  }
});

test('a long text loses no word at the edges of its windows', () => {
  const search = createSearch(createSegmenter({ words: ['魑魅魍犇骉', '魅魍犇骉'] }));
  const terms = texts(search.indexTerms('魑魅魍犇骉的了'.repeat(3000)));
  expect(terms.filter((term) => term === '魅魍犇骉')).toHaveLength(3000);
});

test('options', () => {
  const search = createSearch(createSegmenter({ words: ['熊猫'] }), { stopWords: ['的', 'THE'], characters: true });
  expect(texts(search.indexTerms('the 熊猫的'))).toEqual(['熊猫', '熊', '猫']);
  expect(texts(search.queryTerms('The 猫'))).toEqual(['猫']);
});

test('highlights are right after emoji, and in the source’s own script', () => {
  const text = '👨‍👩‍👧𠀤<b>大學</b>的ＡＩ';
  expect(highlight(text, '大学 ai').map(({ start, end }) => text.slice(start, end))).toEqual(['大學', 'ＡＩ']);
  expect(highlightHtml(text, ['大学'])).toBe('👨‍👩‍👧𠀤&#60;b&#62;<mark>大學</mark>&#60;/b&#62;的ＡＩ');
  expect(highlight('北京大学', '北京 大学')).toEqual([{ start: 0, end: 4 }]);
  expect(highlight('南宁市', '南宁市')).toEqual([{ start: 0, end: 3 }]);
  expect(highlight(text, '')).toEqual([]);
});

test('the fingerprint follows the model, words, patterns and options, and nothing else', () => {
  const of = (options, searchOptions) => createSearch(createSegmenter(options), searchOptions).fingerprint();
  const different = [
    of(),
    createSearch(lite.createSegmenter()).fingerprint(),
    of({ words: ['甲乙'] }),
    of({ words: ['甲', '乙'] }),
    of({ preferredWords: ['甲乙'] }),
    of({ patterns: [/a/] }),
    of({ patterns: [/a/i] }),
    of({}, { stopWords: ['甲乙'] }),
    of({}, { characters: true }),
    of({}, { synonyms: [['甲乙', '丙丁']] }),
    of({ preferredWords: [{ word: '甲乙', frequency: 5000 }] }),
  ];
  expect(new Set(different).size).toBe(different.length);
  expect(of({ words: ['乙', '甲'] })).toBe(different[3]);
  expect(fingerprint()).toBe(different[0]);

  const segmenter = createSegmenter();
  const search = createSearch(segmenter);
  segmenter.addWord('甲乙');
  expect(search.fingerprint()).toBe(different[2]);
  segmenter.removeWord('甲乙');
  expect(search.fingerprint()).toBe(different[0]);
});

test('wrong arguments are refused', () => {
  for (const call of [
    () => indexTerms(1),
    () => queryTerms(),
    () => highlight('a', 1),
    () => createSearch({}),
    () => createSearch(createSegmenter(), { stopwords: [] }),
    () => createSearch(createSegmenter(), { stopWords: '的' }),
  ]) {
    expect(call).toThrow(QieciError);
  }
});

test('a bundle that brings its own segmenter holds no other segmenting or tagging model', () => {
  const cwd = folderWith({
    'main.js': `import { createSegmenter } from 'qieci/lite';
      import { createSearch } from 'qieci/search';
      import { createExtractor } from 'qieci/keywords';
      console.log(createSearch(createSegmenter()), createExtractor(createSegmenter()));`,
  });
  buildSync({ absWorkingDir: cwd, entryPoints: ['main.js'], bundle: true, outfile: 'out.js' });
  const models = readFileSync(join(cwd, 'out.js'), 'utf8').match(/(?<=models\/)\w+(?=\.embedded\.js)/g);
  expect([...new Set(models)].sort()).toEqual(['coarse', 'keywords', 'lite']);
});
