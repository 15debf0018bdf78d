// What reaches a limit from outside its own sentence or cell.
import { describe, expect, test } from 'vitest';
import { bars, describeLimit, limitsOf, recordsOf } from './tables/support.js';

const requirementsOf = (...lines) =>
  recordsOf(lines).flatMap(({ limits }) => limits.filter(({ role }) => role === 'requirement'));
const wordsOf = (...lines) => requirementsOf(...lines).map(describeLimit);

describe('headings', () => {
  test('a limit has its own heading and not the one before', () => {
    const [first, second] = wordsOf('4.1 配电间', '通道宽度不应小于1m。', '4.2 水泵房', '通道宽度不应小于2m。');
    expect(first).toMatch(/^(?!.*水泵房).*配电间/);
    expect(second).toMatch(/^(?!.*配电间).*水泵房/);
  });

  test('a heading that names an activity is never the object', () => {
    const [limit] = requirementsOf('4.2 扬尘控制要求', '4.2.1 高度不应小于2m。');
    expect(limit.object).toBeUndefined();
    expect(limit.when.map(({ text }) => text)).toEqual(['扬尘控制']);
  });

  test('nor is one that names a topic', () => {
    expect(wordsOf('8 贮存', '8.1 堆高不应大于2m。')).toEqual(['堆高[贮存] <= 2m']);
  });

  test('a name that is numbered in words heads the lines under it', () => {
    const limits = wordsOf('（一）阅览室', '1.面积不小于40m²。', '（二）活动室', '面积不小于60m²。');
    expect(limits[1]).toMatch(/^(?!.*阅览室).*活动室/);
  });

  test('the bounds of classes are doubted as requirements', () => {
    expect(wordsOf('3 范围', '4 产品分类', '4.1 小型罐容量不大于5L。')[0]).toMatch(/role$/);
  });

  test('a heading that names the quantity gives it to a clause that names only a thing', () => {
    expect(requirementsOf('5.2 接触电流', '手持器具不应超过0.5mA。')[0].property).toBe('接触电流');
  });

  test('a clause is not in the section that is numbered beside it', () => {
    const records = recordsOf(['7 监测', '7.1 水质', '7.1.1 应取样。', '7.2 衬层应定期检查。']);
    expect(records.map(({ section }) => section)).toEqual(['7.1 水质', '7 监测']);
  });

  test('a table with no title is about its heading', () => {
    const table = (name, value) => [
      name,
      '残留量应符合下表的规定。',
      bars('作物|最大残留量（mg/kg）', `花生|${value}`),
    ];
    expect(limitsOf(...table('4.1 甲药', 1), ...table('4.2 乙药', 2))).toEqual([
      '花生.最大残留量[甲药] <= 1mg/kg',
      '花生.最大残留量[乙药] <= 2mg/kg',
    ]);
  });

  test('an annex that is only a table keeps its heading', () => {
    const records = recordsOf(['附录A', '（资料性）', '常用厚度', '表A.1', bars('部位|厚度（mm）', '面板|≥6')]);
    expect(records.at(-1).part).toBe('informative');
  });
});

describe('lists', () => {
  test('an item that is only a name heads the paragraph under it', () => {
    const lines = [
      '3.1 坡道应符合下列规定：',
      '（1）室内坡道',
      '坡度不应大于8%。',
      '（2）室外坡道',
      '坡度不应大于5%。',
    ];
    expect(wordsOf(...lines)[1]).toMatch(/^(?!.*室内).*室外坡道/);
  });

  test('an item says what the requirement in its lead-in is for', () => {
    const limits = requirementsOf('3.1 下列场所的净高不应小于3m：', '1 候车室；', '2 阅览室。');
    expect(limits.slice(1).map(({ when }) => when.at(-1).text)).toEqual(['候车室', '阅览室']);
  });

  test("a lead-in's subject and condition reach an item's later sentences", () => {
    const lines = ['3.1 临近水面时，观景平台应符合下列规定：', '1 地面应防滑。扶手的直径不应小于40mm。'];
    expect(wordsOf(...lines)[0]).toMatch(/^(?=.*观景平台)(?=.*临近水面时)/);
  });

  test.each([
    ['Markdown', '- 间距：\n  - 直线段不应大于9m；\n- 高度不应小于2m。'],
    ['HTML', '<ul><li>间距：<ul><li>直线段不应大于9m；</ul><li>高度不应小于2m。</ul>'],
  ])('bullets under a bullet, in %s', (_, list) => {
    const records = recordsOf(['3.1 灯具应符合下列规定：', list]);
    expect(records.slice(-2).map(({ leadIn }) => leadIn.endsWith('间距：'))).toEqual([true, false]);
  });

  test('the legend of a formula ends with its last symbol', () => {
    const records = recordsOf(['4.1 流量按下式计算：', '式中：', 'Q——流量。', '记录应保存3年以上。']);
    expect(records.at(-1).leadIn).toBeUndefined();
  });
});

describe('the clause that cites a table', () => {
  const table = ['表2 过道宽度（m）', bars('布置|数值', '单排|1.1')];

  test('may follow it', () => {
    expect(limitsOf(...table, '4.3 过道宽度不应小于表2的规定。')).toEqual(['单排.过道宽度 >= 1.1m']);
  });

  test('is not one that only refers to it', () => {
    const lines = ['4.2 应继续整改，直到宽度大于表2的数值。', ...table, '4.3 过道宽度不应小于表2的规定。'];
    expect(limitsOf(...lines)).toEqual(['单排.过道宽度 >= 1.1m']);
  });

  test('gives its condition to the values', () => {
    expect(limitsOf('4.3 当设有推车时，过道宽度不应小于表2的规定。', ...table)).toEqual([
      '单排.过道宽度[当设有推车时] >= 1.1m',
    ]);
  });

  test('sets a ceiling if it says what exceeding the table means', () => {
    const lines = ['5.1 读数超过表1的数值，即判为渗漏。', '表1 渗漏浓度（mg/L）', bars('介质|数值', '油|30')];
    expect(limitsOf(...lines)).toEqual(['油.渗漏浓度 <= 30mg/L']);
  });
});

test('a clause that points at a table states nothing itself, unless the table is missing', () => {
  const clause = '4.1 垫片的厚度不应小于表2的规定。\n';
  const table = '\n表2 垫片的厚度\n\n| 部位 | 厚度（mm） |\n|---|---|\n| 端部 | 3 |\n';
  const doubtsOf = (text) => recordsOf(text)[0].comparisons.map(({ doubts }) => doubts);
  expect([doubtsOf(clause + table), doubtsOf(clause)]).toEqual([[], [expect.arrayContaining(['value'])]]);
});
