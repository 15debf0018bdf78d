import fc from 'fast-check';
import { createSegmenter, createTokenStream, cut, tokenize } from 'qieci';
import { expect, test } from 'vitest';
import { anyText, PARAGRAPH, trickyText } from '../support/texts.js';

const graphemes = new Intl.Segmenter('zh', { granularity: 'grapheme' });

function expectSound(tokens, text) {
  expect(tokens.map((token) => token.text).join('')).toBe(text);
  const allowed = new Set(Array.from(graphemes.segment(text), ({ index }) => index));
  for (const { text: token, start, end } of tokens) {
    expect(token).not.toBe('');
    expect(text.slice(start, end)).toBe(token);
    expect(allowed.has(start), `a cut at ${start} splits a grapheme`).toBe(true);
  }
}

test('tokens are lossless, their offsets are right, and no cut splits a grapheme', () => {
  fc.assert(
    fc.property(anyText, (text) => expectSound(tokenize(text), text)),
    { numRuns: 5000 },
  );
});

test('the same holds under any words and patterns', () => {
  const words = fc.array(trickyText.map((text) => text.slice(0, 3)));
  const patterns = fc.subarray([/\d/, /[a-z]+/i, /./su, /\u200d/, /x?/, /\s/, /[\ud800-\udbff]/]);
  fc.assert(
    fc.property(anyText, words, words, patterns, (text, words, preferredWords, patterns) =>
      expectSound(createSegmenter({ words, preferredWords, patterns }).tokenize(text), text),
    ),
    { numRuns: 1500 },
  );
});

test('a long text is cut as its sentences are, wherever the windows fall', () => {
  for (const lead of [0, 1, 7, 20]) {
    const opening = `${'好'.repeat(lead)}。`;
    expect(cut(opening + PARAGRAPH.repeat(400))).toEqual([...cut(opening), ...Array(400).fill(cut(PARAGRAPH)).flat()]);
  }
});

test('a run with no punctuation is cut evenly across windows', () => {
  expect(new Set(cut('北京'.repeat(10_000)))).toEqual(new Set(['北京']));
});

test('a mark at the end of a full window stays with its character', () => {
  for (let length = 4090; length < 4100; length++) {
    expect(cut(`${'龘'.repeat(length)}\u0301好`).filter((token) => token.startsWith('\u0301'))).toEqual([]);
  }
});

async function streamed(chunks) {
  const batches = [];
  for await (const tokens of ReadableStream.from(chunks).pipeThrough(createTokenStream())) batches.push(tokens);
  return batches;
}

function chunksOf(text, sizes) {
  const chunks = [];
  for (let start = 0; start < text.length; start += chunks.at(-1).length) {
    chunks.push(text.slice(start, start + sizes[chunks.length % sizes.length]));
  }
  return chunks;
}

test('a stream gives the tokens of the whole text, however it is chunked', async () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(trickyText, sizes, async (text, sizes) => {
      const batches = await streamed(['', ...chunksOf(text, sizes)]);
      expect(batches.flat()).toEqual(tokenize(text));
      expect(batches).toEqual(await streamed([text]));
    }),
    { numRuns: 1000 },
  );
});

test('a stream splits a very long line at the same places, however it is chunked', async () => {
  const text = PARAGRAPH.repeat(7000);
  const ends = async (size) => (await streamed(chunksOf(text, [size]))).map((tokens) => tokens.at(-1).end);
  expect(await ends(1000)).toHaveLength(2);
  expect(await ends(1000)).toEqual(await ends(text.length));
});

test('a word with NUL in it is not handed out for a number that stands in the same place', () => {
  const { cut: cutWith } = createSegmenter({ words: ['\0年', '\0\0'] });
  expect(cutWith('\0年\0\0')).toEqual(['\0年', '\0\0']);
  expect(cutWith('1998年')).toEqual(['1998年']);
  expect(cutWith('1998')).toEqual(['1998']);
});

test('a long text with a token for every unit, or for few, gives a list of just its tokens', () => {
  expect(cut('，'.repeat(9000))).toEqual(Array(9000).fill('，'));
  expect(cut('internationalisation，'.repeat(900))).toHaveLength(1800);
});
