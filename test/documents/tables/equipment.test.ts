import { checkMeasurements } from 'qieci/documents';
import { expect, test } from 'vitest';
import { bars, CITED, html, limitsOf, recordsOf } from './support.js';

test('a bound before values whose signs are in the header picks them out', () => {
  const table = bars('牌号|厚度/mm|碳含量/% ≤', '甲型|—|0.22', '乙型|≤40|0.20');
  expect(limitsOf(...CITED, table)[1]).toBe('碳含量[牌号乙型;厚度≤40mm] <= 0.2%');
});

test('a lone row may start with a bound that is its key', () => {
  const table = bars('中心高/mm|低速|高速', '≤225|2.8|4.5');
  expect(limitsOf('1.1 振动速度不应超过表1的规定。', '表1 振动速度（mm/s）', table)).toEqual([
    '振动速度[中心高≤225mm;低速] <= 2.8mm/s',
    '振动速度[中心高≤225mm;高速] <= 4.5mm/s',
  ]);
});

test('among mechanical properties, a range of thickness is a condition', () => {
  const table = html('2v牌号|2>拉伸试验', '厚度/mm|抗拉强度/MPa', 'T2|4～14|≥195', 'T3|0.3～10|245～345');
  const limits = limitsOf('1.1 力学性能应符合表1的规定。', '表1', table);
  expect(limits).toHaveLength(2);
  expect(limits[0]).toMatch(/厚度4～14mm.* >= 195MPa$/);
});

test.each([
  ['磨痕直径(60℃)/μm ≤|460', '磨痕直径(60℃) <= 460μm'],
  ['抗拉强度(min)/MPa|150', '抗拉强度 >= 150MPa'],
  ['比值差 ±%|0.5', '比值差 ± 0.5%'],
  ['渗透量/L|4.0≥q＞3.5', '渗透量 range 3.5,4L'],
])('the unit and the sign are found in %s', (row, limit) => {
  expect(limitsOf(...CITED, bars('项目|指标', row))).toEqual([limit]);
});

test('a sign after the setting of a test belongs to the values', () => {
  const table = html('2>项目|指标', '2v残留率/%|70℃×24h ≥|35', '23℃×168h ≥|20');
  expect(limitsOf(...CITED, table)[0]).toBe('残留率[70℃×24h] >= 35%');
});

test('a nominal value beside a least one is no floor', () => {
  const table = html('2>项目|指标', '2v抗拉强度/MPa|公称|800', '最小|830');
  expect(limitsOf(...CITED, table)[0]).toBe('抗拉强度[公称] = 800MPa ?direction');
});

test('steps under 超过 and 到 are one key', () => {
  const table = html('2>内径/mm|2v最大游隙/μm', '超过|到', '2.5|6|7', '6|10|9');
  expect(limitsOf(...CITED, table)[0]).toBe('最大游隙[内径>2.5～6mm] <= 7μm');
});

test("a small table beside a row's name heads only its own rows", () => {
  const table = html('缺陷种类|2>质量要求', '3v气泡|尺寸(L)/mm|允许个数', '0.5≤L≤1.0|4', 'L＞1.0|0', '弯曲度|2>≤0.2%');
  const [first, second, last] = limitsOf(...CITED, table);
  expect([first, second]).toEqual([
    expect.stringMatching(/0.5≤L≤1.0mm.* <= 4/),
    expect.stringMatching(/L＞1.0mm.* <= 0/),
  ]);
  expect(last).toBe('弯曲度 <= 0.2%');
});

test('a name is no small header over the size under it', () => {
  const table = html('2>项目|指标', '2v洞眼/个|总数|≤6', '2mm～5mm|≤6');
  expect(limitsOf(...CITED, table)).toHaveLength(2);
});

test('不允许 forbids a defect, and nothing in a table of other things', () => {
  const records = recordsOf([CITED[0], '表1 外观质量', bars('项目|一等品|合格品', '结疤|不允许|≤2个')]);
  const row = { property: '结疤', value: 1, unit: '个', cases: { 等级: '一等品' } };
  expect(checkMeasurements(records, [row])[0].verdict).toBe('fail');
  const other = recordsOf([...CITED, bars('类别|一级|二级', '甲类厂房|不允许|≤2层')]);
  expect(other.flatMap(({ defects }) => defects)).toEqual([]);
});

test('a numbered class keeps its header, and is no quantity', () => {
  const table = bars('类别|昼间|夜间', '1|55|45', '2|60|50');
  expect(limitsOf(CITED[0], '表1 噪声限值（dB）', table)[0]).toBe('噪声限值[类别1;昼间] <= 55dB');
});

test('a first line that ends in 和 is no heading', () => {
  const [record] = recordsOf(['4.8 地下室的设备用房和', '通道的净高不应小于2.2m。']);
  expect(record.text).toBe('地下室的设备用房和通道的净高不应小于2.2m。');
});

test('a line that ends in 时 is the case of the value under it', () => {
  const table = html('缺陷|允许数量', '划伤|宽度0.1mm～1mm，长度≤100mm时⏎4条');
  expect(limitsOf(...CITED, table)).toEqual(['划伤.允许数量[宽度0.1mm～1mm;长度≤100mm] <= 4条']);
});

test('a header may name both the steps under it and the values', () => {
  const table = html('2v类别|2>下列宽度的厚度允许偏差/mm', '≤1500|＞1500', '普通板|±0.45|±0.55');
  expect(limitsOf(...CITED, table)[0]).toBe('普通板.厚度允许偏差[宽度≤1500] ± 0.45mm');
});

test('bands in the first column are keys, though their header has 最大', () => {
  const table = bars('最大负荷对应的气压/kPa|最小破坏能/J', '≤250|136', '251～350|203');
  expect(limitsOf(...CITED, table)).toEqual([
    '最小破坏能[最大负荷对应的气压≤250kPa] >= 136J',
    '最小破坏能[最大负荷对应的气压251～350kPa] >= 203J',
  ]);
});

test('a typical value bounds nothing', () => {
  const table = bars('参数|最小值|典型值|单位', '效率|85|88|%');
  expect(limitsOf(...CITED, table)[1]).toBe('效率[典型值] = 88% ?direction');
});

test('beside a column of deviations, a requirement is on the quantity itself', () => {
  const table = bars('项目|技术要求|允许偏差/mm', '步距|—|±20', '倾角|45°～60°|—');
  expect(limitsOf(CITED[0], '表1 搭设的允许偏差', table)[1]).toMatch(/^(?:搭设\.)?倾角.* range 45,60°$/);
});

test('two ceilings in one cell are doubted', () => {
  const limits = limitsOf(...CITED, bars('项目|理化性能要求', '模量/MPa|≤0.4和≤0.6'));
  expect(limits).toEqual(['模量 <= 0.4MPa ?condition', '模量 <= 0.6MPa ?condition']);
});

test('no worse than a table is a floor only for quantities known to have one', () => {
  const table = bars('项目|指标', '抗压强度/MPa|15', '压力损失/Pa|50', '重量/kg|30');
  expect(limitsOf('1.1 性能不应低于表1的要求。', '表1', table)).toEqual([
    '抗压强度 >= 15MPa',
    '压力损失 <= 50Pa',
    '重量 >= 30kg ?direction',
  ]);
});

test("a standard's number is no unit, and a remark may follow a unit on its own line", () => {
  const table = html('项目|指标', '硬度指数(GB/T 531)|≥60', '耐受电压⏎kV(有效值)|≥42');
  expect(limitsOf(...CITED, table)).toEqual(['硬度指数(GB/T 531) >= 60', '耐受电压(有效值) >= 42kV']);
});

test('sentences that the values complete are kept, under any header', () => {
  const table = html('缺陷名称|计算方法|允许限度', '2v死节|尺寸不得超过板宽的|25%', '每米内个数不得超过|6');
  const [size, count] = limitsOf(...CITED, table);
  expect([size, count]).toEqual([expect.stringContaining('板宽'), expect.stringContaining('每米内个数')]);
});

test.each(['333⁺⁵₋₃', '333 +5 -3', '333+5⏎-3'])('%s is a size and its deviations', (cell) => {
  const lines = [...CITED, html('项目|指标', `宽度/mm|${cell}`)];
  expect(limitsOf(...lines)).toEqual(['宽度 = 333mm', '宽度偏差 range -3,5mm']);
  const rows = [337, 329].map((value) => ({ item: String(value), property: '宽度', value, unit: 'mm' }));
  expect(checkMeasurements(recordsOf(lines), rows).map(({ verdict }) => verdict)).toEqual(['pass', 'fail']);
});

test.each(['传热系数|≤2.0/≤0.35', '绝缘电阻|CR≤0.33μF，IR≥15000MΩ'])('both bounds of %s are doubted', (row) => {
  const doubted = expect.stringMatching(/\?.*condition/);
  expect(limitsOf(...CITED, bars('项目|要求', row))).toEqual([doubted, doubted]);
});
