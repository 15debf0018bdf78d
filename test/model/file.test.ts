import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { createSegmenter, decodeModel, QieciError } from 'qieci';
import { createAnalyzer } from 'qieci/standards';
import { encodeModel } from 'qieci/train';
import { expect, test } from 'vitest';

// Written by the first release. Never regenerate it: it stands for the models that users have stored.
const FORMAT_1 = gunzipSync(readFileSync(new URL('../fixtures/segment-format-1.qieci.gz', import.meta.url)));

function codeOf(model) {
  try {
    createSegmenter({ model });
  } catch (error) {
    return error instanceof QieciError ? error.code : error;
  }
}

test('a file of format 1 opens whole and cuts as it did', () => {
  const model = decodeModel(FORMAT_1);
  expect(model.card).toMatchObject({ task: 'segment', algorithm: 'crf' });
  expect(Buffer.from(encodeModel(model)).equals(FORMAT_1)).toBe(true);
  const { cut } = createSegmenter({ model });
  expect(cut('研究生命的起源。他是研究生')).toEqual(['研究', '生命', '的', '起源', '。', '他', '是', '研究生']);
});

test('a clause model of the first layout cuts and classes as it did', () => {
  const model = gunzipSync(readFileSync(new URL('../fixtures/clause-lattice-1.qieci.gz', import.meta.url)));
  expect(createAnalyzer({ model }).analyzeClause('栏杆高度不应低于1.05m。')).toMatchObject({
    words: ['栏杆', '高度', '不应低于', '1.05', 'm', '。'],
    class: 't-d',
  });
});

test('a ranker of the first features ranks as it did', () => {
  // It learnt that such a value selects a case, and that its object is the wider of two things.
  const ranker = gunzipSync(readFileSync(new URL('../fixtures/attach-2.qieci.gz', import.meta.url)));
  expect(createAnalyzer({ ranker }).analyzeClause('泵房内水泵的转速在900r/min左右').limits).toMatchObject([
    { role: 'condition', object: '泵房', property: '转速' },
  ]);
});

test('bytes open at any alignment', () => {
  expect(codeOf(Buffer.concat([Buffer.of(0), FORMAT_1]).subarray(1))).toBeUndefined();
});

test('each kind of wrong file has its own error', () => {
  const model = decodeModel(FORMAT_1);
  const changed = (offset, byte) => Uint8Array.from(FORMAT_1).fill(byte, offset, offset + 1);
  expect(codeOf(Buffer.from('云原生 20 n\n'))).toBe('NOT_A_MODEL');
  expect(codeOf(FORMAT_1.subarray(0, 1000))).toBe('MODEL_TRUNCATED');
  expect(codeOf(changed(30, 0))).toBe('MODEL_CORRUPT');
  expect(codeOf(changed(8, 2))).toBe('MODEL_TOO_NEW');
  expect(codeOf(encodeModel({ ...model, card: { ...model.card, task: 'pos' } }))).toBe('MODEL_WRONG_TASK');
});

test('any flipped bit or truncation is a named error', () => {
  const offsets = fc.oneof(fc.nat(40), fc.nat(FORMAT_1.length - 1));
  fc.assert(
    fc.property(offsets, fc.nat(7), (offset, bit) => {
      const flipped = Uint8Array.from(FORMAT_1);
      flipped[offset] ^= 1 << bit;
      expect(codeOf(flipped)).toMatch(/MODEL/);
      expect(codeOf(FORMAT_1.subarray(0, offset))).toMatch(/MODEL/);
    }),
    { numRuns: 500 },
  );
});
