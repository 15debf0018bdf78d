import { parseEntities, scoreEntities } from 'qieci/eval';
import { expect, test } from 'vitest';

const text = '𠮷田去北京';
const expected = [
  {
    text,
    entities: [
      { start: 0, end: 3, type: 'PER' },
      { start: 4, end: 6, type: 'LOC' },
    ],
  },
];
const columns = (labels, gap = ' ') =>
  [...text].map((character, i) => character + gap + labels.split(' ')[i]).join('\n');
const pairs = [
  [0, 2, 'PER', '𠮷田'],
  [3, 5, 'LOC', '北京'],
];
const json = JSON.stringify;

test.each(
  Object.entries({
    qieci: json(expected[0]),
    doccano: json({ text, label: pairs.map((pair) => pair.slice(0, 3)) }),
    'doccano with relations': json({
      text,
      entities: pairs.map(([start_offset, end_offset, label]) => ({ start_offset, end_offset, label })),
    }),
    spaCy: json([text, { entities: pairs.map((pair) => pair.slice(0, 3)) }]),
    Prodigy: json({ text, spans: pairs.map(([start, end, label]) => ({ start, end, label })) }),
    'Label Studio': json(
      [{ text, label: pairs.map(([start, end, type, text]) => ({ start, end, text, labels: [type] })) }],
      null,
      2,
    ),
    CMeEE: json([
      {
        text,
        entities: pairs.map(([start_idx, end, type, entity]) => ({ start_idx, end_idx: end - 1, type, entity })),
      },
    ]),
    CLUENER: json({ text, label: { PER: { 𠮷田: [[0, 1]] }, LOC: { 北京: [[3, 4]] } } }),
    'tokens and tags': json({ tokens: ['𠮷田', '去', '北', '京'], ner_tags: ['B-PER', 'O', 'B-LOC', 'I-LOC'] }),
    BIO: columns('B-PER I-PER O B-LOC I-LOC'),
    'a spreadsheet with a header': `word,tag\n${columns('B-PER I-PER O B-LOC I-LOC', ',')}`,
    'offsets as text': json({ text, label: pairs.map((pair) => pair.slice(0, 3).map(String)) }),
    'BIO that opens with I': columns('I-PER I-PER O I-LOC I-LOC'),
    'BMES with tabs, a mark and CRLF': `\ufeff${columns('B_PER E_PER O B_LOC E_LOC', '\t').replaceAll('\n', '\r\n')}\r\n\r\n`,
    'words in CoNLL columns': '-DOCSTART- -X- O\n\n𠮷田 NR S-PER\n去 VV O\n北京 NR U-LOC\n',
  }),
)('it reads %s', (_, corpus) => expect(parseEntities(corpus)).toEqual(expected));

test.each(
  Object.entries({
    'an empty row between texts': '字,标签\n宁,B-LOC\n波,I-LOC\n,\n李,B-PER\n明,I-PER',
    'quotes and an empty column': '"宁";"B-LOC";""\n"波";"I-LOC";""\n"";"";""\n"李";"B-PER";""\n"明";"I-PER";""',
    'a space after each comma': '宁, B-LOC\n波, I-LOC\n\n李, B-PER\n明, I-PER',
    'numbered texts': 'sentence_id,word,label\n1,宁,B-LOC\n1,波,I-LOC\n2,李,B-PER\n2,明,I-PER',
    'numbered tokens': '1\t宁\tB-LOC\n2\t波\tI-LOC\n\n1\t李\tB-PER\n2\t明\tI-PER',
    'a text in each row': '内容,标注\n宁 波,B-LOC I-LOC\n"李 明","B-PER I-PER"',
  }),
)('it reads a spreadsheet with %s', (_, corpus) => {
  expect(parseEntities(corpus)).toEqual([
    { text: '宁波', entities: [{ start: 0, end: 2, type: 'LOC' }] },
    { text: '李明', entities: [{ start: 0, end: 2, type: 'PER' }] },
  ]);
});

test.each(['好,O\n",",O\n好,O', '好,O\n,,O\n好,O', '好 O\n, O\n好 O', '好 O , O 好 O'])(
  'a comma is a token in %j',
  (corpus) => {
    expect(parseEntities(corpus)[0].text).toBe('好,好');
  },
);

test('a label alone is that of a space', () => {
  expect(parseEntities('A B-X\n  I-X\nB I-X')).toEqual([{ text: 'A B', entities: [{ start: 0, end: 3, type: 'X' }] }]);
});

test.each([
  ['北 B-LOC\n京', 'a.txt:2: expected a token and a label'],
  ['北 B\n京 E', 'a.txt:1: expected a token and a label'],
  ['{"text":"北京","entities":[]}\n{"text"', 'a.txt:2: expected one JSON value'],
  ['{"text":"北京","label":[[0,3,"LOC"]]}', 'a.txt:1: entity 1 needs a start and a later end from 0 to 2'],
  ['{"text":"北京","spans":[{"start":1,"end":2,"label":"LOC","text":"北"}]}', '"北" does not stand at offset 1'],
  ['{"tokens":["北"],"ner_tags":[5]}', 'each label must be a name'],
  ['[{"text":"北京","label":[]},{"label":[]}]', 'a.txt, record 2: it needs a "text"'],
])('it names the fault in %j', (corpus, message) => expect(() => parseEntities(corpus, 'a.txt')).toThrow(message));

test('an entity is right if its span and its type are', () => {
  const entities = [
    { start: 0, end: 3, type: 'person' },
    { start: 4, end: 5, type: 'place' },
    { start: 5, end: 6, type: 'product' },
  ];
  const output = [{ text, entities }];
  const score = scoreEntities(expected, output);
  expect(score).toMatchObject({ precision: 1 / 3, recall: 1 / 2, f1: 0.4, gold: 2, output: 3 });
  expect(score.types).toMatchObject({ person: { f1: 1 }, place: { f1: 0 }, product: { gold: 0, output: 1 } });
  expect(scoreEntities(expected, output, { types: { PER: 'person' } })).toMatchObject({ f1: 1, output: 1 });
  expect(() => scoreEntities(expected, [{ text: '别的', entities: [] }])).toThrow('text 1 differs');
});

test.for([
  '北/B-LOC 京/I-LOC 好/O\n\n你/O 好/O',
  '北 B-LOC 京 I-LOC 好 O\n你 O 好 O',
  '北 京 好\tB-LOC I-LOC O\n你 好\tO O',
  '1 北 B-LOC\n2 京 I-LOC\n3 好 O\n\n1 你 O\n2 好 O',
  '北0 B-LOC\n京1 I-LOC\n好0 O\n\n你0 O\n好1 O',
  '实体标注语料\n北 B-LOC\n京 I-LOC\n好 O\n\n你 O\n好 O',
])('%j gives its texts', (text) => {
  expect(parseEntities(text)).toEqual([
    { text: '北京好', entities: [{ start: 0, end: 2, type: 'LOC' }] },
    { text: '你好', entities: [] },
  ]);
});

test('entities under an unknown key are not taken for none', () => {
  const record = JSON.stringify({ text: '北京好', found: [{ start: 0, end: 2, type: 'LOC' }] });
  expect(() => parseEntities(record, 'f')).toThrow('f:1: its entities must be under "entities", not "found"');
});
