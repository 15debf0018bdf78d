import { analyzeDocument, parseDocument, toCsv } from 'qieci/documents';
import { expect, test } from 'vitest';
import { bars, describeLimit, limitsOf, recordsOf } from './tables/support.js';

const STANDARD = `饮水机
2031-01-02发布
前言
本文件将容量由不小于5L改为不小于8L。
1 范围
本文件适用于功率不大于2kW的饮水机。
2 规范性引用文件
GB 1234 水质的测定
3 术语和定义
3.1
热水 hot water
温度不低于85℃的水。
4 技术要求
4.1 容量不应小于8L。
附录A
（资料性）
选型示例
A.1 容量不应小于20L。
附录B
（规范性）
安装
B.1 离墙距离不应小于0.2m。
参考文献
水温不低于60℃的研究`;

const partsOf = (records) => [...new Set(records.map(({ part }) => part))];
const valuesOf = (records) => records.flatMap(({ limits }) => limits.map(({ value }) => value));

test('only the provisions and normative annexes state requirements', () => {
  const records = recordsOf(STANDARD);
  expect(partsOf(records)).toEqual(['front', 'scope', 'references', 'definitions', 'provision', 'informative']);
  expect(valuesOf(records)).toEqual([8, 0.2]);
});

test('a number elsewhere is listed with what it is', () => {
  const reasons = Object.fromEntries(
    recordsOf(STANDARD).flatMap(({ part, otherQuantities }) => otherQuantities.map(({ reason }) => [part, reason])),
  );
  expect(reasons).toMatchObject({ scope: 'description', definitions: 'definition', informative: 'example' });
});

test('the parts are found when a converter has lost the numbers', () => {
  const records = recordsOf(STANDARD.replace(/^\d(?:\.\d)?(?: |\n)/gm, ''));
  expect(valuesOf(records)).toEqual([8, 0.2]);
});

test('a command among the definitions is kept, and doubted', () => {
  const [, { limits }] = recordsOf('2 术语\n2.0.1 栏板 panel\n实心的护栏。\n其高度不应小于1.1m。');
  expect(limits).toMatchObject([{ value: 1.1, doubts: ['role'] }]);
});

test('the data of a commentary are no requirements, and its tables raise no warning', () => {
  const text = `1.0.1 坝高不应大于200m。\n2.0.1 坝顶应平整。\n条文说明\n1.0.1 本条说明实例。\n工程\t坝高/m\t坝长/m\t库容/m³\n甲坝\t75\t200\t9\n乙坝\t3\t4`;
  const document = parseDocument(text);
  expect(valuesOf(analyzeDocument(document))).toEqual([200]);
  expect(document.warnings).toEqual([]);
});

test('the provisions go on after a commentary that was saved in their midst', () => {
  const numbered = (text, ...numbers) => numbers.map((number) => `${number}.0.1 ${text}`);
  const lines = [
    ...numbered('门应设置闭门器。', 1, 2),
    '条文说明',
    ...numbered('本条说明原因。', 1, 2, 3, 4, 5),
    ...numbered('窗不应内开。', 3, 4),
  ];
  expect(
    recordsOf(lines)
      .map(({ part }) => part[0])
      .join(''),
  ).toBe('ppcccccpp');
});

test('a heading gives its subject to a clause that has none', () => {
  const records = recordsOf(
    '5.3 绝缘电阻\n应不小于20MΩ。\n5.4 划痕\n长度不应大于5mm。\n5.5 一般规定\n宽度不应大于2mm。',
  );
  expect(records.flatMap(({ limits }) => limits.map(describeLimit))).toEqual([
    '绝缘电阻 >= 20MΩ',
    '划痕.长度 <= 5mm',
    '宽度 <= 2mm',
  ]);
});

test('the settings of a test method are doubted unless they command', () => {
  const records = recordsOf('6 试验方法\n6.1 水温为20℃。\n6.2 天平的误差不应大于0.1g。');
  expect(records.map(({ limits }) => limits[0].doubts?.includes('role') ?? false)).toEqual([true, false]);
});

test('tables that a converter moved to the end go back to their captions', () => {
  const text = [
    '4.1 净高不应小于表1的规定。',
    '表1 净高（m）',
    '4.2 坡长不应大于表2的规定。',
    '表2 坡长（m）',
    '4.3 其他。',
  ];
  const tables = bars('类别|数值', '车库|2.2', '类别|数值', '坡道|9');
  expect(limitsOf(...text, tables)).toEqual(['车库.净高 >= 2.2m', '坡道.坡长 <= 9m']);
});

test('a table that goes on under 续表 keeps its caption, its unit and its citation', () => {
  const first = ['4.1 净高不应小于表1的规定。', '表1 净高', '单位：m', bars('类别|数值', '车库|2.2')];
  expect(limitsOf(...first, '表1（续）', bars('类别|数值', '走道|2.0'))).toEqual([
    '车库.净高 >= 2.2m',
    '走道.净高 >= 2m',
  ]);
});

test('a text with no line breaks is cut at its full stops', () => {
  expect(recordsOf('栏杆高度不应低于1.05m。'.repeat(2000))).toHaveLength(2000);
});

test('doubts are in the CSV', () => {
  const records = recordsOf(bars('名称|高度/m', '仓库|6'));
  const [header, row] = toCsv(records)
    .split('\r\n')
    .map((line) => line.split(','));
  expect(row[header.indexOf('doubts')]).toBe('role direction');
});

test('headings that are alike are the cases of the clauses under them', () => {
  const records = recordsOf('4.1 露天仓库\n4.1.1 通道宽度不应小于4m。\n4.2 地下仓库\n4.2.1 通道宽度不应小于2m。');
  expect(records.map(({ limits }) => limits[0].when[0])).toEqual(
    ['露天仓库', '地下仓库'].map((text) => ({ text, start: 0, end: 0, kind: 'heading' })),
  );
});

test('an item that is only a name heads the items under it', () => {
  const records = recordsOf('5.1 构造应符合下列规定：\na) 立柱\n1) 间距不应大于2m；\nb) 横梁\n1) 间距不应大于1m。');
  expect(records.at(-1).text).toBe('构造应符合下列规定：横梁：间距不应大于1m。');
});

test('a formula states no limit, and does not run on into the next line', () => {
  const records = recordsOf('5.1 误差按下式计算：\nE = ±2+0.5t （3）\n1级表的误差不应大于3%。');
  expect(valuesOf(records)).toEqual([3]);
});

test('a foreword that quotes a changed limit is still the foreword', () => {
  const records = recordsOf(['前言', '——将含水率修改为不得超过9%；', '——增加了标志。', '1 范围', '本文件适用于板材。']);
  expect(records.map(({ part }) => part)).toEqual(['front', 'front', 'front', 'scope']);
});

test('a table that was fused into one line of text is doubted', () => {
  const filler = '样品应密封保存。'.repeat(3000);
  const records = recordsOf([`${filler}理化指标见表2。表2 理化指标项目指标水分不大于5%灰分不大于1%。`]);
  const limits = records.flatMap(({ limits }) => limits);
  expect(limits.length).toBeGreaterThan(0);
  for (const { doubts } of limits) expect(doubts).toContain('text');
});

test('an annex that the contents name does not take in the clauses after it', () => {
  const lines = ['附录B（资料性附录）', '应按本标准的顺序阅读。', '4.1 外壳厚度不应小于2mm。'];
  expect(recordsOf(lines).at(-1).part).toBe('provision');
});
