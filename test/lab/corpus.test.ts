import fc from 'fast-check';
import { QieciError } from 'qieci';
import { parseCorpus } from 'qieci/train';
import { expect, test } from 'vitest';

const conllu = (words) => words.map((word, i) => `${i + 1}\t${word}\t_\tX\t_\t_\t${i}\tdep\t_\t_\n`).join('');
const FILES = {
  spaced: '中央 电视台 说\n好 了\n',
  tagged: '中央/n 电视台/n 说/v\n好/a 了/y\n',
  "People's Daily": '19980101-01-001-001/m  [中央/n  电视台/n]nt  说/v\n19980101-01-001-002/m  好{hao3}/a  了/y\n',
  bmes: '中 B\n央 E\n电 B\n视 M\n台 E\n说 S\n\n好 S\n了 S\n',
  jsonl: '{"words": ["中央", "电视台", "说"]}\n["好", " ", "了"]\n',
  conllu: `# text = 中央电视台说\n${conllu(['中央', '电视台', '说'])}\n${conllu(['好', '了'])}`,
};
const wordsOf = (text) => parseCorpus(text).map(({ words }) => words);

test.for(Object.entries(FILES))('reads %s, however it was saved', ([name, text]) => {
  const variants = [text, `\ufeff${text}`, text.replaceAll('\n', '\r\n'), `\n\n${text}\n \n`, text.trimEnd()];
  if (name !== 'jsonl') variants.push(text.replaceAll(' ', '\u3000'), text.replaceAll(' ', '\t'));
  for (const variant of variants) {
    expect(wordsOf(variant)).toEqual([
      ['中央', '电视台', '说'],
      ['好', '了'],
    ]);
  }
});

test('brackets, quotes and slashes that are words stay words', () => {
  expect(parseCorpus('[/w 1/2/m ]/w //w [[北京/ns 大学/n]/nt 校长/n]nz')).toEqual([
    { words: ['[', '1/2', ']', '/', '北京', '大学', '校长'], tags: ['w', 'm', 'w', 'w', 'ns', 'n', 'n'] },
  ]);
  expect(wordsOf('[ " 引文 " ]')).toEqual([['[', '"', '引文', '"', ']']]);
  expect(wordsOf('GB/T 规定 m/s 是 单位')).toEqual([['GB/T', '规定', 'm/s', '是', '单位']]);
});

test.for([
  ['我/r 爱/v\n\n北京 好/a', /^f:3: expected word\/tag/],
  ['我 S\n北 B\n京 S\n', /^f:3: the word "北" has no E/],
  [JSON.stringify([{ words: ['我'] }], null, 2), /^f:1: expected one JSON value/],
  ['我 S\n京 E\n', /^f:2: E must follow/],
  ['我 S\n京 X\n好 S', /^f:2: expected a character/],
  ['["我"]\n["好"', /^f:2: expected one JSON value/],
  ['["我"]\n{"text": "好"}', /^f:2: "words" must be/],
  ['{"words": ["好"], "weight": 1e9}', /^f:1: "weight"/],
  [`${conllu(['好', '了'])}3\t吗`, /^f:3: CoNLL-U has 10 columns/],
])('names the bad line of %j', ([text, message]) => expect(() => parseCorpus(text, { source: 'f' })).toThrow(message));

test('a damaged file is read as words, or refused with its line', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'[]{}/"\\ \t\nBMS1_,:中'), maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(FILES)), fc.nat(60), fc.nat(5), noise, (text, at, dropped, added) => {
      let words = [];
      try {
        words = wordsOf(text.slice(0, at) + added + text.slice(at + dropped)).flat();
      } catch (error) {
        return error instanceof QieciError && /^corpus:\d+: /.test(error.message);
      }
      return words.every((word) => word.trim() !== '');
    }),
    { numRuns: 3000 },
  );
});
