import fc from 'fast-check';
import { createSegmenter, parseDictionary, QieciError } from 'qieci';
import { expect, test } from 'vitest';
import { anyText } from '../support/texts.js';

test.for([
  ['云原生', { word: '云原生' }],
  ['云原生 20', { word: '云原生', frequency: 20 }],
  ['云原生 nz', { word: '云原生', tag: 'nz' }],
  ['云原生\u300020\u3000nz ', { word: '云原生', frequency: 20, tag: 'nz' }],
  ['云原生 \t 20', { word: '云原生', frequency: 20 }],
  ['Blue Harbor', { word: 'Blue Harbor' }],
  ['machine learning 5 n', { word: 'machine learning', frequency: 5, tag: 'n' }],
  ['iPhone 15\t', { word: 'iPhone 15' }],
  ['iPhone 15\t\tnz', { word: 'iPhone 15', tag: 'nz' }],
  ['"云原生"\t"20"', { word: '云原生', frequency: 20 }],
  ['#话题#', { word: '#话题#' }],
])('%j is read', ([line, entry]) => expect(parseDictionary(line)).toEqual([entry]));

test('a BOM, CRLF, comments, empty rows, a title and a header change nothing', () => {
  const saved = '\ufeff术语表\r\n词语\t词频\r\n\r\n# 注释\r\n云原生\t20\r\n\t\r\n';
  expect(parseDictionary(saved)).toEqual([{ word: '云原生', frequency: 20 }]);
});

test.for(['云原生,20,n', '云原生;20', '\t20\tn'])('%j is refused, with the file and line', (line) => {
  expect(() => parseDictionary(`微服务\n${line}`, 'terms.txt')).toThrow(/^terms.txt:2: /);
});

test('any text gives usable words or a named error', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      try {
        const words = parseDictionary(text);
        expect(words.filter(({ word }) => word === '' || !text.includes(word))).toEqual([]);
        createSegmenter({ words }).cut(text);
      } catch (error) {
        if (!(error instanceof QieciError)) throw error;
      }
    }),
    { numRuns: 1000 },
  );
});
