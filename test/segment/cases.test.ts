// Small inputs of the kinds that users of other segmenters report.
import { readFileSync } from 'node:fs';
import { createSegmenter } from 'qieci';
import { expect, test } from 'vitest';

const cases = readFileSync(new URL('../fixtures/cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.for(cases)('$kind $id', ({ text, userWords, preferredWords, mode, has, lacks }) => {
  const segmenter = createSegmenter({ words: userWords, preferredWords });
  const tokens = mode === 'search' ? segmenter.cutForSearch(text) : segmenter.cut(text);
  expect(tokens).toEqual(expect.arrayContaining(has));
  expect(tokens.filter((token) => lacks.includes(token))).toEqual([]);
});
