// Tables as they come out when the text of a PDF is copied: spaces between the cells, and a line for each line of print.
import { parseDocument } from 'qieci/documents';
import { expect, test } from 'vitest';
import { limitsOf } from './support.js';

test.each([
  ['by columns', ['项 目', '指 标', '甲型 乙型', '检验方法']],
  ['by rows', ['项 目', '指 标', '检验方法', '甲型 乙型']],
  ['by height', ['指 标', '项 目 检验方法', '甲型 乙型']],
])('a header of two levels that comes %s', (_, header) => {
  expect(limitsOf('表1 理化指标', ...header, '灰分/% ≤ 1.5 2.5 GB 1234.5', '水分/% ≤ 7 8 GB 1234.6')).toEqual([
    '灰分[甲型] <= 1.5%',
    '灰分[乙型] <= 2.5%',
    '水分[甲型] <= 7%',
    '水分[乙型] <= 8%',
  ]);
});

test('a raised digit that breaks its line', () => {
  expect(limitsOf('表1 浓度限值 单位：mg/m', '3', '项目 限值', '氨 2', '苯 1')[0]).toMatch(/2mg\/m³$/);
});

test('the number in a period is no value', () => {
  const rows = ['1 烟尘', '35 1 小时均值', '25 24 小时均值', '2 汞 0.1 测定均值'];
  const limits = limitsOf('表1 排放限值（mg/m³）', '序号 项目 限值 取值时间', ...rows);
  expect(limits.map((limit) => limit.split(' <= ')[1])).toEqual(['35mg/m³', '25mg/m³', '0.1mg/m³']);
});

test('units under their headers', () => {
  const header = ['序号 项目', '最大浓度', '(mg/m³)', '最大速率', '(kg/h)'];
  expect(limitsOf('表1', ...header, '1 氨 9 0.3', '2 苯 2 0.1').slice(2)).toEqual([
    '苯.最大浓度 <= 2mg/m³',
    '苯.最大速率 <= 0.1kg/h',
  ]);
});

test.each([
  ['a name that wraps', ['总酸/', '(g/L) ≥ 4 GB 1234.7'], ['总酸 >= 4g/L']],
  ['a value under its name', ['总酸/(g/L)', '≥ 4 GB 1234.7'], ['总酸 >= 4g/L']],
  ['the end of a page', ['3', 'GB 9999—2020', '总酸/(g/L) ≥ 4 GB 1234.7'], ['总酸 >= 4g/L']],
  [
    'stacks',
    ['总酸/(g/L)', '米醋 ≥', '果醋 ≥', '4.5', '3.5', 'GB 1234.7'],
    ['总酸[米醋] >= 4.5g/L', '总酸[果醋] >= 3.5g/L'],
  ],
])('a row with %s', (_, lines, limits) => {
  expect(limitsOf('表1 理化指标', '项 目 指 标 检验方法', '灰分/% ≤ 1.5 GB 1234.5', ...lines).slice(1)).toEqual(limits);
});

const rowsOf = (...lines) => parseDocument(lines.join('\n')).tables[0].rows.map(({ cells }) => cells.join('|'));
/** Prose that is wrapped, and has the words that the cells break. */
const WRAPPED = '4.1 烘房排气中的颗粒物和二氧化硫，以及隧道烘房的排气温度和排气湿度都应\n符合表1的规定。';

test.each([
  ['a row', (row) => row],
  ['a cell', (row) => row.replaceAll(' ', '\n')],
])('with %s on each line', (_, save) => {
  const read = (...rows) => rowsOf(WRAPPED, '表1 限值', ...rows.map(save));
  // Cells that are wrapped inside words.
  expect(read('设备', '颗粒', '物', '二氧化', '硫', '氨', '隧道烘', '房 12 6 3', '封口机 25 7 2')).toEqual([
    '设备|颗粒物|二氧化硫|氨',
    '隧道烘房|12|6|3',
    '封口机|25|7|2',
  ]);
  // An upper header that is drawn first, over numbers that name the rows.
  expect(read('最大衰减', '频率', 'A级 B级', '1 16 5', '4 18 6').slice(0, 3)).toEqual([
    '频率|最大衰减|最大衰减',
    '频率|A级|B级',
    '1|16|5',
  ]);
  // Panels side by side, of which the last is short.
  expect(read('序号 项目 限值 序号 项目 限值', '1 粉尘 12 3 甲醇 3', '2 油雾 6').slice(1).sort()).toEqual([
    '1|粉尘|12',
    '2|油雾|6',
    '3|甲醇|3',
  ]);
});

test('a number and a name on a line between their two rows', () => {
  const rows = ['30 1小时均值', '1 粉尘', '20 日均值', '9 1小时均值', '2 油雾', '6 日均值'];
  expect(rowsOf('表1 限值', '序号 项目 限值 取值时间', ...rows).slice(2, 4)).toEqual([
    '1|粉尘|20|日均值',
    '2|油雾|9|1小时均值',
  ]);
});

test('a number and a name that stand at the middle of their rows', () => {
  const rows = ['干法 10', '1 粉尘 湿法 20', '其他 30', '干法 4', '2 油雾 湿法 5', '其他 6'];
  expect(rowsOf('表1 限值', '序号 项目 工艺 限值', ...rows).slice(3, 5)).toEqual(['1|粉尘|其他|30', '2|油雾|干法|4']);
});
