import { analyzeClause, createAnalyzer } from 'qieci/standards';
import { expect, test } from 'vitest';

function read(value) {
  const { limits, otherQuantities } = analyzeClause(`该指标不应大于${value}。`);
  const found = limits.map((limit) => `${limit.value} ${limit.normalUnit}${limit.doubts ? ` ?${limit.doubts}` : ''}`);
  return [...found, ...otherQuantities.map(({ reason }) => reason)].join('; ');
}

test.for([
  ['40毫帕·秒', '40 mPa·s'],
  ['3吉瓦时', '3 GWh'],
  ['7Km', '7 km'],
  ['2MHZ', '2 MHz'],
  ['6平方分米', '6 dm²'],
  ['6立方厘米', '6 cm³'],
  ['9㎎/㎥', '9 mg/m³'],
  ['20 M Ω', '20 MΩ'],
])('reads the prefix and power of %s', ([value, expected]) => {
  expect(read(value)).toBe(expected);
});

test.for([
  ['4 N/25 mm', '4 N/25mm'],
  ['0.02mm/300mm', '0.02 mm/300mm'],
  ['12kg/667m2', '12 kg/667m²'],
  ['7升/百公里', '7 L/100km'],
  ['8 g/(m2•24h)', '8 g/(m²·24h)'],
  ['300L/(床位·d)', '300 L/(床位·d)'],
  ['2 (m2·K)/W', '2 m²·K/W'],
  ['50mg/500转', '50 mg/500r'],
  ['35N.m', '35 N·m'],
  ['0.2 mg·kg-1', '0.2 mg·kg⁻¹'],
  ['60千米每小时', '60 km/h'],
  ['5mSv/a', '5 mSv/a'],
  ['900转/分', '900 r/min'],
  ['8×10⁻⁶/K', '0.000008 /K'],
  ['500苗/亩', '500 苗/亩'],
])('reads the product or quotient %s', ([value, expected]) => {
  expect(read(value)).toBe(expected);
});

test.for([
  ['0.4 mg KOH/g', '0.4 mgKOH/g'],
  ['2 mg P/L', '2 mgP/L'],
  ['50 dB(μV/m)', '50 dB(μV/m)'],
  ['80%RH', '80 %'],
  ['HRC45', '45 HRC'],
  ['φ6mm', '6 mm'],
  ['人民币30万元', '30 万元'],
])('reads what %s is reckoned as', ([value, expected]) => {
  expect(read(value)).toBe(expected);
});

test.for([
  ['2.5万m2', '2.5 万m²'],
  ['3千平方米', '3 千m²'],
  ['25mmx4mm', '25 mm; 4 mm'],
  ['1:2:3', 'not-understood'],
  ['30万', '300000 '],
  ['2小时15分钟', '2.25 h'],
  ['1°30′', '1.5 °'],
  ['千分之五', '5 ‰'],
  ['10-7', '1e-7 '],
  ['2×9.81kPa', '19.62 kPa ?value'],
  ['3×25kg', 'not-understood'],
  ['零件长度的2%', '2 %'],
])('reads the value of %s', ([value, expected]) => {
  expect(read(value)).toBe(expected);
});

test('a second value after a slash is no divisor', () => {
  const { quantities } = createAnalyzer();
  expect(['V/50Hz', 'h/8h'].map((unit) => quantities.normalUnit(unit))).toEqual([undefined, undefined]);
});

test('a unit that goes on in a way that cannot be read is doubted', () => {
  expect(['8 g/(m2.24h)', '5千克干料/吨'].map((unit) => read(unit).split(';')[0])).toEqual(['8 g ?unit', '5 kg ?unit']);
});

test('a letter that the clause explains is doubted as a unit', () => {
  expect(analyzeClause('外伸量不应小于2t，t为板厚。').limits[0].doubts).toEqual(['unit']);
  expect(analyzeClause('载重量不应小于2t。').limits[0].doubts).toBeUndefined();
});

test("a rule file's base takes the built-in prefixes, in symbols and in words", () => {
  const rules = { version: 1, units: { Wb: '韦伯' }, scales: { Wb: 'μ m' } };
  const { quantities } = createAnalyzer({ rules });
  const spellings = ['uWb', '毫韦伯/平方米', 'kWb'];
  expect(spellings.map((unit) => quantities.normalUnit(unit))).toEqual(['μWb', 'mWb/m²', undefined]);
});
