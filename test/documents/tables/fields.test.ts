// Shapes that the tables of food, emission, electrical and building standards have.
import { describe, expect, test } from 'vitest';
import { bars, html, limitsOf, recordsOf, tabs } from './support.js';

describe('headers', () => {
  test('a rate', () => {
    expect(limitsOf(html('2v营养素|2>每100 kJ', '最小值|最大值', '锌/mg|0.1|0.4'))).toEqual([
      '锌.最小值[每100kJ] >= 0.1mg per 100kJ',
      '锌.最大值[每100kJ] <= 0.4mg per 100kJ',
    ]);
  });

  test('a symbol among quantities with units is a quantity with none', () => {
    expect(limitsOf(bars('房间|照度（lx）|UGR', '库房|≥100|≤25'))[1]).toBe('库房.UGR <= 25');
  });

  test('a class with a letter is a key like the numbers beside it', () => {
    const table = html('2v部位|2>标称电压（kV）', '20|66J', '母线|180|650');
    expect(limitsOf('表1 安全净距（mm）', table)[1]).toBe('母线.安全净距[标称电压66J] >= 650mm');
  });

  test('keys whose unit has a column of its own', () => {
    expect(limitsOf(bars('装机规模|MW|≤1|＞1', '最低高度|m|12|18'))[1]).toBe('最低高度[装机规模＞1MW] >= 18m');
  });

  test('the name of an entry in a catalogue', () => {
    const entry = ['表A.1 使用范围', '甲酸钙 calcium formate', 'CNS号 99.001', '功能 防腐剂'];
    expect(limitsOf(...entry, bars('食品名称|最大使用量/(g/kg)', '果冻|0.3'))).toEqual([
      '果冻.最大使用量[甲酸钙] <= 0.3g/kg',
    ]);
  });

  test('a header with another unit than the title picks the columns out', () => {
    const table = html('2>2v项目|2>管道压力（MPa）', '低压|中压', '电杆|≤10kV|1|2');
    expect(limitsOf('表1 水平净距（m）', table)[1]).toBe('电杆.水平净距[≤10kV;管道压力（MPa）;中压] >= 2m');
  });

  test('a column of units under the header of the values', () => {
    expect(limitsOf(html('2v项目|2>允许偏差', '单位|数值', '孔深|cm|±5'))).toEqual(['孔深.允许偏差 ± 5cm']);
  });

  test('both old and new works', () => {
    expect(limitsOf('表1 现有企业和新建企业排放限值（mg/L）', bars('污染物|限值', '苯|2'))).toEqual([
      '苯.排放限值[现有企业和新建企业] <= 2mg/L',
    ]);
  });

  test('the standard values of pollutants are ceilings', () => {
    expect(limitsOf('表1 厂界污染物标准值（mg/m³）', bars('项目|一级', '氨|2'))[0]).toMatch(/<= 2mg\/m³$/);
  });
});

test.each([
  ['names', '钢管3，铜管2', [], ['钢管', '铜管']],
  ['brackets', '3(进口)，2(出口)', [], ['进口', '出口']],
  ['footnotes', '3ᵃ，2ᵇ', ['ᵃ 平原地区。', 'ᵇ 山区执行该限值。'], ['平原地区', '山区']],
])('values in one cell are told apart by %s', (_, cell, notes, [first, second]) => {
  expect(limitsOf(bars('部位|最大间距（m）', `支架|${cell}`), ...notes)).toEqual([
    `支架.最大间距[${first}] <= 3m`,
    `支架.最大间距[${second}] <= 2m`,
  ]);
});

test.each([
  ['≥3 g/100 mL', '>= 3g/100mL'],
  ['≤30(g/L)', '<= 30g/L'],
])('the unit in the cell %s', (cell, bound) => {
  expect(limitsOf(bars('项目|指标', `总酸|${cell}`))).toEqual([`总酸 ${bound}`]);
});

test.each(['糖分b/(g/L)', '糖分注¹/(g/L)'])('the mark in %s is no part of the name', (name) => {
  expect(limitsOf(bars('项目|指标', `${name}|≤4`))).toEqual(['糖分 <= 4g/L']);
});

describe('converted tables', () => {
  test('a note of two lines that is repeated in each column is read once, and its sum is no limit', () => {
    const note = 'a 按干基计。\nb 固形物=100%-水分。';
    const records = recordsOf(['项目 | 指标', '固形物b/% | ≥20', `${note} | ${note}`]);
    expect(records.slice(1).map(({ text, limits }) => [text, limits])).toEqual([
      ['按干基计。', []],
      ['固形物=100%-水分。', []],
    ]);
  });

  test('a merged value that was left empty is put back, with a doubt if it may have come from above', () => {
    expect(limitsOf(bars('部位|限值/mm|', '|甲型|乙型', '顶面|2|3', '侧面|9|')).at(-1)).toMatch(/\?alignment$/);
    expect(limitsOf(bars('项目|指标|', '|甲型|乙型', '灰分/% ≤|2|3', '水分/% ≤|9|')).slice(2)).toEqual([
      '水分[甲型] <= 9%',
      '水分[乙型] <= 9%',
    ]);
  });

  test('an empty cell stays empty in a table that shows no merged cells', () => {
    expect(limitsOf(bars('项目|甲型|乙型', '水分/% ≤|9|'))).toHaveLength(1);
  });

  test('a row of one cell heads the rows under it', () => {
    expect(limitsOf(tabs('序号|指标|限值', '一、金属指标', '1|铜/(mg/L)|2', '2|锌/(mg/L)|3'))[1]).toBe(
      '锌[金属指标] <= 3mg/L',
    );
  });

  test('a lower header of classes with digits', () => {
    const table = tabs('分组|场地类别', 'Ⅰ0|Ⅰ1|Ⅱ', '甲组|2|3|4', '乙组|3|4|5');
    expect(limitsOf('表1 最小埋深（m）', table).at(-1)).toBe('乙组.最小埋深[场地类别Ⅱ] >= 5m');
  });

  test('a lower header with a name of its own', () => {
    const table = tabs('构件|梁|柱', '年限|80年|40年|80年|40年', '室内|25|20|30|25', '室外|35|30|40|35');
    expect(limitsOf('表1 最小厚度（mm）', table).at(-1)).toBe('室外.最小厚度[柱;年限40年] >= 35mm');
  });
});
