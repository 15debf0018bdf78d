import { createSegmenter } from 'qieci';
import { createSearch, parseSynonyms } from 'qieci/search';
import { expect, test } from 'vitest';

const GROUPS = [
  ['番茄', '西红柿'],
  ['电脑', '计算机', 'PC'],
];

test.for([
  '番茄,西红柿\n电脑,计算机,PC',
  '\ufeff番茄，西红柿\r\n\r\n电脑、计算机、PC\r\n',
  '番茄\t西红柿\t\n\t\t\n电脑\t计算机\tPC\n',
  '番茄\u3000西红柿\n电脑  计算机 PC',
  '# 蔬菜\n番茄 => 西红柿 # 同一种\n"电脑";"计算机";"PC"',
  'Bh07A01= 番茄 西红柿\r\nBh07A02# 黄瓜 冬瓜\r\nBh07A03@ 秋葵\r\nBo01A27= 电脑 计算机 PC\r\n',
  '同义词表,,\n词,同义词1,同义词2\n番茄,西红柿,\n电脑,计算机,PC',
  '同义词表 2026版,,\n番茄,西红柿,\n电脑,计算机,PC',
  '番茄：西红柿\n电脑：计算机、PC',
  '1. 番茄,西红柿\n2. 电脑,计算机,PC',
  '| 词 | 同义词 | 备注 |\n|---|---|---|\n| 番茄 | 西红柿 | 蔬菜 |\n| 电脑 | 计算机、PC | |',
  '序号,主词,别名,更新时间\n1,番茄,西红柿,2026-03-04\n2,电脑,"计算机,PC",2026-03-04',
])('reads %j', (text) => {
  expect(parseSynonyms(text)).toEqual(GROUPS);
});

test('a word may hold a space, and a word alone is a mistake', () => {
  expect(parseSynonyms('New York, 纽约')).toEqual([['New York', '纽约']]);
  expect(() => parseSynonyms('番茄,西红柿\n电脑 计算机', 'a.txt')).toThrow(/^a.txt:2: expected two/);
  expect(() => parseSynonyms('电脑 计算机\n番茄,西红柿')).toThrow(/^synonyms:1: expected two/);
  expect(() => parseSynonyms('番茄\n西红柿')).toThrow(/^synonyms:1: expected two/);
});

test.for([false, true])('a synonym finds its word, but not an accident, with characters %s', (characters) => {
  const synonyms = [...GROUPS, ['和服', 'kimono']];
  const { highlight } = createSearch(createSegmenter({ words: ['服务'] }), { synonyms, characters });
  expect(highlight('买点番茄', '西红柿')).toEqual([{ start: 2, end: 4 }]);
  expect(highlight('我的電腦', 'pc')).toEqual([{ start: 2, end: 4 }]);
  expect(highlight('PCB和服务', '电脑 kimono')).toEqual([]);
});

test('row numbers are no synonyms', () => {
  expect(parseSynonyms('序号,词语,同义词\n1,番茄,西红柿\n2,电脑,计算机')).toEqual([
    ['番茄', '西红柿'],
    ['电脑', '计算机'],
  ]);
  expect(parseSynonyms('110,报警电话,匪警\n119,火警,火警电话')[0]).toContain('110');
});
