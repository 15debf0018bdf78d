// Ways in which the tables of products write one row's requirement.
import { analyzeDocument, parseDocument } from 'qieci/documents';
import { expect, test } from 'vitest';
import { bars, CITED, limitsOf, tabs } from './support.js';

const limitsOfRow = (row) => limitsOf(...CITED, bars('项目|指标', row));

test.for([
  ['水分/%|≯12', '水分 <= 12%'],
  ['强度/MPa|≮30', '强度 >= 30MPa'],
  ['水分/%|Max. 20', '水分 <= 20%'],
  ['净含量|≥标示值的95%', '净含量 >= 95% of 标示值'],
  ['气泡|直径≤1mm，不超过3个', '气泡[直径≤1mm] <= 3个'],
  ['长度/mm|+10,-5', '长度偏差 range -5,10mm'],
  ['环境温度|-10℃～40℃（存储-40℃～70℃）', '环境温度 range -10,40℃', '环境温度[存储] range -40,70℃'],
  [
    '菌落总数/(CFU/g)|n=5,c=2,m=100,M=1000',
    '菌落总数[限量m（n=5，c=2）] <= 100CFU/g',
    '菌落总数[限量M（n=5，c=2）] <= 1000CFU/g',
  ],
])('%s', ([row, ...limits]) => expect(limitsOfRow(row)).toEqual(limits));

test.for([
  ['回收率', '回收率下降'],
  ['合格率', '不合格率'],
])('%s is a floor, which %s does not inherit', ([name, derived]) => {
  expect(limitsOfRow(`${name}/%|5`)).toEqual([`${name} >= 5%`]);
  expect(limitsOfRow(`${derived}/%|5`)).toEqual([`${derived} = 5% ?direction`]);
});

test('two bounds on different things under one name are doubted', () => {
  expect(limitsOfRow('气泡|≤3个，≤2mm')).toEqual(['气泡 <= 3个 ?subject', '气泡 <= 2mm ?subject']);
});

test('a CAS number is no value', () => {
  expect(limitsOf(...CITED, bars('项目|CAS号|限量/(mg/kg)', '甲醛|50-00-0|75'))).toEqual(['甲醛 <= 75mg/kg']);
});

test.for(['甲\n3\n4\n;乙', '甲\n乙\n;;丙'])('%j, with no header and a longer last row, gives no sure limit', (text) => {
  const limits = analyzeDocument(parseDocument(text, { format: 'csv' })).flatMap((record) => record.limits);
  expect(limits.filter(({ doubts }) => !doubts)).toEqual([]);
});

test.for(['', '见本文件的'])('a ragged table keeps its methods as written: %s5.2', (words) => {
  const text = [...CITED, tabs('项目|指标|试验方法', `水分|≤5|${words}5.2`, `灰分|一级|≤3|${words}5.3`)].join('\n');
  const methods = parseDocument(text).tables[0].rows.map(({ cells }) => cells.at(-1));
  expect(methods).toEqual(['试验方法', `${words}5.2`, `${words}5.3`]);
});
