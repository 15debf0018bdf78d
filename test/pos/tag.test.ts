import fc from 'fast-check';
import { createSegmenter, tokenize } from 'qieci';
import { createTagger, tag, tagWords } from 'qieci/pos';
import { expect, test } from 'vitest';
import { anyText, PARAGRAPH } from '../support/texts.js';

const written = (tokens) => tokens.map(({ text, tag }) => `${text}/${tag}`).join(' ');
const tagOf = (text, word) => tag(text).find((token) => token.text === word)?.tag;

test('tags exactly the tokens of tokenize, with tags of the set', () => {
  const { tags } = createTagger();
  fc.assert(
    fc.property(anyText, (text) => {
      const tokens = tag(text);
      expect(tokens.map(({ tag, ...token }) => token)).toEqual(tokenize(text));
      for (const token of tokens) expect(tags).toContain(token.tag);
    }),
  );
});

test('a word takes its tag from its context', () => {
  expect(tagOf('我们要发展经济。', '发展')).toBe('v');
  expect(tagOf('经济的发展很快。', '发展')).toBe('vn');
  expect(tagOf('他把门关上了。', '把')).toBe('p');
  expect(tagOf('他买了一把刀。', '把')).toBe('q');
});

test('a personal name is nr, whole or in parts', () => {
  expect(tagWords(['记者', '赵雨桐', '报道'])).toEqual(['n', 'nr', 'v']);
  expect(tagWords(['记者', '赵', '雨桐', '报道'])).toEqual(['n', 'nr', 'nr', 'v']);
});

test('script and width change no tag', () => {
  const tagsOf = (text) => tag(text).map((token) => token.tag);
  expect(tagsOf('他們在２０２４年發展經濟。')).toEqual(tagsOf('他们在2024年发展经济。'));
});

test.for([
  ['96.5%', 'm'],
  ['14:30', 't'],
  ['2031年', 't'],
  ['iPhone', 'nx'],
  ['https://example.com/a', 'nx'],
  ['me@example.com', 'nx'],
  ['192.168.0.1', 'nx'],
  ['😀', 'w'],
  ['§', 'w'],
])('the atom %s is %s', ([atom, expected]) => {
  expect(tagOf(`他说 ${atom} 很好`, atom)).toBe(expected);
});

test("a user word's tag wins, whether or not the model has that tag", () => {
  const words = [{ word: '云原生', tag: 'tech' }, { word: '发展', tag: 'nz' }, '北京'];
  const expected = '北京/ns 的/u 雲原生/tech 发展/nz';
  expect(written(createTagger({ words }).tag('北京的雲原生发展'))).toBe(expected);
  expect(written(createTagger({ segmenter: createSegmenter({ words }) }).tag('北京的雲原生发展'))).toBe(expected);
  expect(createTagger({ words }).tagWords(['云原生', '发展'])).toEqual(['tech', 'nz']);
  expect(createTagger({ preferredWords: words }).tag('云原生')[0].tag).toBe('tech');
});

test('a word added to the segmenter later counts', () => {
  const segmenter = createSegmenter();
  const tagger = createTagger({ segmenter });
  segmenter.addWord({ word: '切词', tag: 'nz' });
  expect(written(tagger.tag('切词'))).toBe('切词/nz');
});

test('text and words get the same tags, and no line sways another', () => {
  const tokens = tag(PARAGRAPH);
  expect(tagWords(tokens.map(({ text }) => text))).toEqual(tokens.map((token) => token.tag));
  const lines = ['我们要', '发展', '的研究'];
  expect(written(tag(lines.join('\n')).filter(({ kind }) => kind !== 'space'))).toBe(written(lines.flatMap(tag)));
});

test('a clause of any length is tagged to its end', () => {
  const tokens = tag('我们喜欢北京'.repeat(5000));
  expect(new Set(tokens.map((token) => written([token])))).toEqual(new Set(['我们/r', '喜欢/v', '北京/ns']));
});

test.for([
  [() => tag(undefined), /text must be a string/],
  [() => tagWords('我 爱'), /words must be an array/],
  [() => tagWords(['我', 3]), /word 2 must be a string/],
  [() => tagWords(['我', ' ']), /word 2 is blank/],
  [() => createTagger({ word: [] }), /unknown option "word"/],
  [() => createTagger({ segmenter: {} }), /result of createSegmenter/],
  [() => createTagger({ segmenter: createSegmenter(), words: ['a'] }), /its own words/],
])('a wrong argument is refused: %#', ([call, message]) => {
  expect(call).toThrow(expect.objectContaining({ name: 'QieciError', message: expect.stringMatching(message) }));
});
