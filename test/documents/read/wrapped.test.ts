import { analyzeDocument, parseDocument } from 'qieci/documents';
import { expect, test } from 'vitest';
import { clausesOf, outline, textsOf } from '../support.js';

const limitsOf = (text) => analyzeDocument(parseDocument(text)).flatMap(({ limits }) => limits);

test.each([
  ['5.1 出水的总磷浓度不应大于\n2.5 mg/L。', 2.5],
  ['5.1 走道的照度不应低于\n75 lx。', 75],
  ['5.1 每个回路的额定电流不应超过\n16 A。', 16],
])('a quantity that starts a line is no number of a clause: %j', (text, value) => {
  expect(clausesOf(text).map(({ number }) => number)).toEqual(['5.1']);
  expect(limitsOf(text)).toMatchObject([{ value }]);
});

test('a number that is only cited opens no clause', () => {
  const text = '6.3.1 网络用于电源端口。\n6.2.3 给出的设备也可用于校准。\n连线不应长于1m。';
  expect(clausesOf(text).map(({ number }) => number)).toEqual(['6.3.1', '6.3.1', '6.3.1']);
});

test('a list after a note is no part of it', () => {
  const text = '5.1 波形应经校准。\n注：间隙不重要。\n波形应符合以下要求：\n——上升时间不大于5ns。';
  expect(clausesOf(text).at(-1)?.kind).toBe('item');
});

test('a sentence that is broken at its commas goes on to its end', () => {
  const text = '4.1 装车应采用底部装载，\n鹤管出口距罐底的高\n度应小于200mm。';
  expect(outline(clausesOf(text))).toEqual(['4.1 | 装车应采用底部装载，鹤管出口距罐底的高度应小于200mm。']);
});

test('a power on a line of its own goes back to its unit', () => {
  expect(textsOf('7.1 应连续监测。\n3\n7.2 粉尘浓度不得大于 15 mg/m 。').at(-1)).toBe('粉尘浓度不得大于 15 mg/m³。');
});

test('powers of ten go back to the row under them', () => {
  const lines = [
    '\f4.1 出水应符合表 1 的规定。',
    '            表1   卫生指标',
    '项目              一级        二级',
    '色度 ≤            30          40',
    '                    3           4',
    '菌落总数 ≤        10          10',
  ];
  expect(limitsOf(lines.join('\n')).map(({ value }) => value)).toEqual([30, 40, 1000, 10000]);
});

test('a number that overlapping points broke is put in order', () => {
  const shredded = Array(20).fill('      上升时间应为 (   5)\n              5±1. ns。');
  const [text] = textsOf(`\f${shredded.join('\n')}`);
  expect(text).toBe('上升时间应为 (5±1.5)ns。');
});

test('the cells of a table that was not found are doubted', () => {
  const cells = ['项目', '停车场', '距离', '机房', '备注', '甲级', '乙级', '不宜小于 20 米', '其他'];
  const limits = limitsOf(`\f4.1 机房应远离危险源。\n${cells.join('\n')}\n4.2 净高不应小于2.6m。`);
  expect(limits.map(({ value, doubts }) => [value, doubts?.includes('text')])).toEqual([
    [20, true],
    [2.6, undefined],
  ]);
});

test('a table that is a picture is reported', () => {
  const { warnings } = parseDocument('<p>4.1 指标应符合表1的规定。</p>\n<p>表1 理化指标</p><p><img src="1.png"></p>');
  expect(warnings).toMatchObject([{ code: 'MISSING_TABLE', line: 2 }]);
});
