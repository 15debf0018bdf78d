import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PASSAGE_LENGTH, splitPassages } from '../../playground/passages.js';
import { readPassages } from '../../playground/read-file.js';

const read = (bytes, encoding = 'UTF-8') =>
  readPassages(new File([bytes], 'a.txt'), encoding, new AbortController().signal);

test('passages are short, keep characters whole and give the text back', () => {
  const run = fc.tuple(fc.constantFrom('中', '。', '，', '\n', ' ', '𠮷', '👨‍👩‍👧', '3.', '\u0301'), fc.nat(400));
  fc.assert(
    fc.property(fc.array(run, { maxLength: 6 }), (runs) => {
      const text = runs.map(([unit, count]) => unit.repeat(count)).join('');
      const passages = splitPassages(text);
      expect(passages.join('')).toBe(text);
      expect(passages.filter((passage) => passage.length > PASSAGE_LENGTH || !passage.isWellFormed())).toEqual([]);
    }),
  );
});

test('a passage ends with a line or else a sentence', () => {
  const sentence = '他说：“今天天气很好，我们去公园。”';
  expect(splitPassages(sentence.repeat(30))[0]).toBe(sentence.repeat(16));
  expect(splitPassages(`${sentence}\n${sentence.repeat(30)}`)[0]).toBe(`${sentence}\n`);
});

test('a file reads the same wherever its chunks end', async () => {
  for (const padding of ['', 'a', 'aa', 'aaa', 'aaaa']) {
    const passages = await read(`\ufeff${padding}${'中\r\n'.repeat(60_000)}`);
    expect(passages.join('') === padding + '中\n'.repeat(60_000), padding).toBe(true);
  }
});

test('any bytes are read as text or refused by name', async () => {
  await fc.assert(
    fc.asyncProperty(fc.uint8Array(), fc.constantFrom('UTF-8', 'GB18030', 'UTF-16LE'), async (bytes, encoding) => {
      await read(bytes, encoding).then(
        (passages) => expect(passages.join('')).not.toMatch(/[\r\0]/),
        (error) => expect(error.message).toContain(`a.txt is not ${encoding} text`),
      );
    }),
  );
});

test('a file over the limit is refused unread', async () => {
  await expect(readPassages({ name: 'big.txt', size: 1e8 + 1 }, 'UTF-8')).rejects.toThrow('big.txt is over 100 MB');
});
