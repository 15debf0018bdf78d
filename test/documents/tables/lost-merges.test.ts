// Tables that lost their merged cells when they were saved.
import { describe, expect, test } from 'vitest';
import { bars, CITED, limitsOf, tabs } from './support.js';

describe('saved as text', () => {
  test('a quantity with a unit of its own does not stand under the one above', () => {
    const table = tabs('项目|优级|一级', '总酸/(g/L) ≥|陈酿型|0.5|0.3', '总糖/(g/L) ≤|9|12');
    expect(limitsOf(...CITED, table).at(-1)).toBe('总糖[一级] <= 12g/L');
  });

  test('a row that takes its names from one that did not fit is doubted', () => {
    const table = tabs('部位|最小宽度/m|检验方法', '主通道|4|尺量', '便道|单向|2|3|4|尺量', '双向|5');
    expect(limitsOf(...CITED, table).at(-1)).toMatch(/>= 5m \?alignment$/);
  });

  test('a remark that looks like a value stays a remark', () => {
    const lines = ['指标 目标值 说明', '响应时间 ≤20分钟 5×8小时', '在线人数 不少于300人'];
    expect(limitsOf(...CITED, ...lines)).toEqual(['响应时间 <= 20min', '在线人数 >= 300人']);
  });

  test('a space before a unit does not cut a range', () => {
    const lines = ['参数 数值', '贮存温度 -10 ℃～+45 ℃', '功耗 ≤3 W'];
    expect(limitsOf(...CITED, ...lines)).toEqual(['贮存温度 range -10,45℃', '功耗 <= 3W']);
  });

  test('an empty cell of units is not the one above for a quantity that has none', () => {
    const table = bars('项目|单位|指标', '拉力|N|≥70', '氧指数||≥28');
    expect(limitsOf(...CITED, table).at(-1)).toBe('氧指数 >= 28');
  });

  test('a sign in a lower header reaches as far as the next', () => {
    const table = bars('牌号|强度/MPa|硬度/HB|杂质/%', '|不小于||不大于', 'Z1|210|60|0.4');
    expect(limitsOf(...CITED, table).map((limit) => limit.split(' ')[1])).toEqual(['>=', '>=', '<=']);
  });
});

describe('empty places', () => {
  test('an empty item is the one above', () => {
    expect(limitsOf(...CITED, bars('类别|项目|限量/(mg/kg)', '干制品|铅|1', '腌制品||2'))[1]).toMatch(
      /铅.* <= 2mg\/kg$/,
    );
  });

  test('an empty place under the names takes no bound from the row above', () => {
    const table = bars('项次|项目||允许偏差/mm', '1|高度|≤9m|7', '||＞9m|12', '2|平整度||4');
    expect(limitsOf(...CITED, table).at(-1)).toBe('平整度.允许偏差 <= 4mm');
  });

  test('tabs may keep the places of cells merged downwards, and lose those merged across', () => {
    const table = tabs('序号|项目|时段|限值|单位', '|||甲区|乙区|', '1|粉尘|年平均|30|50|μg/m³', '||日平均|70|90|');
    expect(limitsOf(...CITED, table).at(-1)).toMatch(/^粉尘\[日平均;乙区\] <= 90μg\/m³$/);
  });

  test('a sign alone on its line is for all the values', () => {
    const table = tabs('牌号|强度/MPa|最大力延伸率/%', '|不小于|', 'R1|300|8');
    expect(limitsOf(...CITED, table)[1]).toMatch(/>= 8%$/);
  });
});

describe('merged cells that were dropped', () => {
  test('a row that was moved left and padded gives no value to the wrong column as a fact', () => {
    const table = bars('车型|空载距离/m|满载距离/m|最小道宽/m', '甲|≤6|3|', '乙|≤15|≤17|3');
    expect(limitsOf(...CITED, table).filter((limit) => /满载.* 3m$/.test(limit))).toEqual([]);
  });

  test('numbered names are siblings', () => {
    const table = tabs('项次|类别|最小荷载/kN', '1|（1）书库|5', '（2）档案室|6');
    expect(limitsOf(...CITED, table)[1]).not.toContain('书库');
  });

  test('lower headers with units stand under the header that has none', () => {
    const table = tabs('型号|最大质量/kg|损耗|最大噪声/dB', '空载/W|负载/W', 'S1|90|60|400|45', 'S2|95|70|500|46');
    expect(limitsOf('1.1 不应大于表1的规定。', '表1', table).at(-1)).toMatch(/最大噪声.* <= 46dB$/);
  });
});
