import { parseMeasurements } from 'qieci/documents';
import { expect, test } from 'vitest';

const read = (text) =>
  parseMeasurements(text, { source: 'm.csv' }).map(
    ({ item, property, value, unit = '' }) => `${item} ${property} ${value}${unit}`,
  );

test.each([
  ['long', '编号,项目,实测值,单位\nG1,厚度,8,mm\nG1,长度,1.2,m'],
  ['English', 'Unit,Value,Property,Item\nmm,8,厚度,G1\nm,1.2,长度,G1'],
  ['both languages', '样品 Sample,检测项目 Parameter,结果 Result\nG1,厚度,8mm\nG1,长度,1.2m'],
  ['units in the names', '编号,项目,实测值\nG1,厚度（mm）,8\nG1,长度/m,1.2'],
  ['a merged item', '编号,项目,实测值,单位\nG1,厚度,8,mm\n,长度,1.2,m'],
  ['a report', '序号,编号,检验项目,单位,标准要求,检验结果,判定\n1,G1,厚度,mm,≥6,8,合格\n2,G1,长度,m,≤2,1.2,合格'],
  ['wide', '编号,厚度(mm),长度(m),宽度(m)\nG1,8,1.2,—'],
  ['wide, with any first column', '板号,厚度(mm),长度(m)\nG1,8,1.2'],
  ['wide, with a row of units', ',厚度,长度\n单位,mm,m\nG1,8,1.2'],
  ['turned', '项目,单位,G1\n厚度,mm,8\n长度,m,1.2'],
  [
    'a title and a foot',
    '\ufeff检测记录,,\r\n工程：一期,日期：5月1日,\r\n,,\r\n编号,厚度(mm),长度(m)\r\nG1,8,1.2\r\n检测人：李,,',
  ],
  ['semicolons', '编号;项目;实测值;单位\nG1;厚度;8;mm\nG1;长度;1,2;m'],
  ['capitals and a total', '编号,厚度(MM),长度(M)\nG1,8,1.2\n合计,8,1.2'],
  ['tabs', '编号\t厚度(mm)\t长度(m)\nG1\t8\t1.2'],
  ['wide commas', '编号，厚度(mm)，长度(m)\nG1，8，1.2'],
  ['Markdown', '| 编号 | 厚度(mm) | 长度(m) |\n|---|---|---|\n| G1 | 8 | 1.2 |'],
])('%s', (_, text) => {
  expect(read(text)).toEqual(['G1 厚度 8mm', 'G1 长度 1.2m']);
});

test('a header of two rows names each column by both', () => {
  expect(read('编号,划伤,\n,宽度(mm),长度(mm)\nG1,0.1,50')).toEqual(['G1 划伤宽度 0.1mm', 'G1 划伤长度 50mm']);
});

test('an item that is named in two columns keeps the merged one', () => {
  expect(read('批号,样品,项目,结果\nA,1,水分,3%\n,2,水分,4%')).toEqual(['A 1 水分 3%', 'A 2 水分 4%']);
});

test('other columns of a long sheet are cases, or measurements that describe the item', () => {
  expect(parseMeasurements('测点,时段,项目,实测值,距离(m)\nN1,夜间,噪声,48dB(A),3')).toEqual([
    { item: 'N1', line: 2, property: '噪声', value: '48dB(A)', cases: { 时段: '夜间' } },
    { item: 'N1', line: 2, property: '距离', value: '3', unit: 'm', describes: true },
  ]);
});

test.each([
  ['', 'm.csv is empty'],
  ['G1,厚度,8,mm\nG2,厚度,6,mm', 'm.csv:1: no header'],
  ['编号,项目,实测值\n', 'm.csv:1: there are no measurements'],
  ['编号,项目,实测值\nG1,厚度,8\n\nG1,,7', 'm.csv:4: "7" has no name under 项目'],
  ['编号,长度(mm)\nG1,980\nG2,1,050', 'm.csv:3: it has 3 cells, and the header 2'],
  ['编号,长度(mm),备注\nG1,980,\nG2,1,050,', 'm.csv:3: it has 4 cells'],
  ['编号,项目,实测值,\nG1,厚度,8,9', 'm.csv:2: "9" is in column 4, which has no header'],
  ['项目,实测值(mm),单位\n厚度,8,cm', 'm.csv:2: the unit is given as both cm and mm'],
  ['编号,甲,乙,单位\nG1,厚度,8,mm', 'm.csv:1: no column is known to hold the names and the values'],
])('%j is refused with its line and cause', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('decimal commas and grouping points are read where the cells carry their units', () => {
  const values = parseMeasurements('项目;实测值\n高度;1.220\n厚度;13,4 mm\n长度;1.220,5 mm').map(({ value }) => value);
  expect(values).toEqual(['1220', '13.4 mm', '1220.5 mm']);
});
