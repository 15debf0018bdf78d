import fc from 'fast-check';
import { analyzeClause, checkValue } from 'qieci/standards';
import { expect, test } from 'vitest';

const limit = (op, value, unit, more = {}) => ({ property: '', op, value, unit, normalUnit: unit, ...more });
const limitsOf = (text) => analyzeClause(text).limits.filter(({ role }) => role === 'requirement');

test.each([
  [1050, 'mm', 1.05, 'm'],
  [9, 'mm', 0.009, 'm'],
  [105, '厘米', 1.05, '米'],
  [70, 'μg/L', 0.07, 'mg/L'],
  [70, 'ug/l', 0.07, 'mg·L⁻¹'],
  [0.03, 'g/m3', 30, 'mg/m³'],
  [28, 'g/kg', 2.8, 'g/100g'],
  [2.8, '%', 2.8, 'g/100g'],
  [5, '‰', 0.5, '%'],
  [3, 'ppm', 3, 'mg/kg'],
  [1.1, 'N/mm²', 1100, 'kPa'],
  [1, 'kW·h', 3.6, 'MJ'],
  [36, 'km/h', 10, 'm/s'],
  [20, 'min', 1200, 's'],
  [18, '个月', 1.5, '年'],
  [1, '公顷', 10000, '平方米'],
  [2, '万m³', 2e7, 'L'],
  [3, '亿m³', 3e4, '万m³'],
  [2, '百万t', 2000, '千t'],
  [1.5, '×10⁴CFU/g', 15000, 'CFU/g'],
  [296.15, 'K', 23, '℃'],
  [-40, '℉', -40, '°C'],
  [2, 'W/m²·K', 2, 'W/(m²·K)'],
  [90, '′', 1.5, '°'],
  [3, '处', 3, '条'],
  [3, '', 3, '条'],
  [0.1 + 0.2, 'mm', 0.3, 'mm'],
])('%s %s is exactly %s %s', (value, unit, bound, boundUnit) => {
  const verdicts = ['<', '<=', '=', '>=', '>'].map((op) => checkValue(limit(op, bound, boundUnit), { value, unit }));
  expect(verdicts).toEqual(['fail', 'pass', 'pass', 'pass', 'fail']);
});

test('no value slips across a limit in conversion', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e9 }), fc.integer({ min: -1, max: 1 }), (count, step) => {
      const verdict = checkValue(limit('<=', Number(`${count}e-6`), 'g/L'), { value: count + step, unit: 'μg/L' });
      expect(verdict).toBe(step > 0 ? 'fail' : 'pass');
    }),
  );
});

test.each([
  ['dB', 'dB(A)'],
  ['mg/kg', 'mg/L'],
  ['mg/kg', 'mL/L'],
  ['ppm', 'mg/m³'],
  ['mg/Nm³', 'mg/m³'],
  ['MPN/g', 'CFU/g'],
  ['m', 'm²'],
  ['kg', 'kN'],
  ['d', '月'],
  ['人', '个'],
  ['ML', 'L'],
  ['', 'mm'],
  ['', '%'],
  ['mm', ''],
  ['constructor', 'mm'],
])('%j against %j is unknown', (unit, own) => {
  for (const op of ['<=', '>=']) expect(checkValue(limit(op, 5, own), { value: 1, unit })).toBe('unknown');
});

test.each([
  ['厚度应为5mm～8mm', { 4.99: 'fail', 5: 'pass', 8: 'pass', 8.01: 'fail', '6~7': 'pass', '7~9': 'unknown' }],
  ['厚度应为(5, 8]mm', { 5: 'fail', 8: 'pass', '7±1': 'pass', '6±1': 'unknown' }],
  ['厚度应为12mm±2mm', { 10: 'pass', 14: 'pass', 14.1: 'fail', 1: 'fail' }],
  ['厚度应为10mm，允许偏差为±10%', { 12: 'fail' }],
  ['厚度的允许偏差为±2mm', { '-2': 'pass', '+2': 'pass', 2.1: 'fail' }],
  ['厚度偏差不应大于2mm', { '-1': 'pass', '-3': 'fail' }],
  ['厚度不应大于0.05mm', { '<0.05': 'pass', '＜0.1': 'unknown', '>0.05': 'fail', '≥0.05': 'unknown', '40μm': 'pass' }],
  [
    '厚度不应大于5mm',
    { '': 'unknown', 约4: 'unknown', '4?': 'unknown', '4、6': 'unknown', 无: 'unknown', '10²': 'fail' },
  ],
])('%s', (clause, expected) => {
  const verdicts = Object.keys(expected).map((value) => [value, checkValue(limitsOf(clause), { value, unit: 'mm' })]);
  expect(Object.fromEntries(verdicts)).toEqual(expected);
});

test('what was not detected is below any limit, unless its detection limit says otherwise', () => {
  const check = (value, op = '<=') => checkValue(limit(op, 0.05, 'mg/L'), { value, unit: 'mg/L' });
  expect(['未检出', 'ND', '未检出(<0.01)', '0.01L'].map((value) => check(value))).toEqual(Array(4).fill('pass'));
  expect(['未检出（<0.1）', '0.1L', '检出'].map((value) => check(value))).toEqual(Array(3).fill('unknown'));
  expect(check('未检出', '>=')).toBe('fail');
});

test('a difference of temperatures has no offset', () => {
  expect(checkValue(limitsOf('绕组温升不应大于60K'), { value: 55, unit: '℃' })).toBe('pass');
  expect(checkValue(limit('>=', 5, 'K', { property: '过热度' }), { value: 3, unit: '℃' })).toBe('unknown');
  expect(checkValue(limit('range', [0, 10], '℃'), { value: '<5', unit: '℃' })).toBe('unknown');
});

test('a relative limit needs its base, a rate its extent, and a tolerance its design value', () => {
  const [chip] = analyzeClause('爆边长度不得超过玻璃的厚度').comparisons;
  expect(checkValue(chip, { value: 6, unit: 'mm' })).toBe('unknown');
  expect(checkValue(chip, { value: 6, unit: 'mm', of: { value: 0.6, unit: 'cm' } })).toBe('pass');
  const third = limitsOf('深度不应大于厚度的1/3');
  expect([2, 3, 4].map((value) => checkValue(third, { value, unit: 'mm', of: { value: '9mm' } }))).toEqual([
    'pass',
    'unknown',
    'fail',
  ]);
  const width = limit('>=', 0.65, 'm', { per: '100人' });
  const people = [undefined, { value: 200, unit: '人' }, { value: 201, unit: '人' }];
  expect(people.map((per) => checkValue(width, { value: 1.3, unit: 'm', per }))).toEqual(['unknown', 'pass', 'fail']);
  const [, tolerance] = limitsOf('温度应为23℃±2℃');
  expect(checkValue(tolerance, { value: 1, unit: '℃' })).toBe('unknown');
  expect(checkValue(tolerance, { value: 24, unit: '℃', nominal: { value: '23℃' } })).toBe('pass');
});

test('doubts, options and defects', () => {
  expect(checkValue(limit('<=', 5, 'mm', { doubts: ['direction'] }), { value: 1, unit: 'mm' })).toBe('unknown');
  expect(checkValue(limit('<=', 5, 'mm', { option: 1 }), { value: 6, unit: 'mm' })).toBe('unknown');
  const plan = { n: 5, c: 2, level: 'm' };
  expect(checkValue(limit('<=', 5, 'CFU/g', { plan }), { value: 6, unit: 'CFU/g' })).toBe('unknown');
  const [crack] = analyzeClause('玻璃不得有裂纹').defects;
  expect([0, '无', 2, '有', '轻微'].map((value) => checkValue(crack, { value }))).toEqual([
    'pass',
    'pass',
    'fail',
    'fail',
    'unknown',
  ]);
});

test('a value that is no number is unknown, and a limit that is none is refused', () => {
  for (const value of [Number.NaN, Infinity, undefined, null])
    expect(checkValue(limit('>=', 5, 'mm'), { value, unit: 'mm' })).toBe('unknown');
  expect(() => checkValue([], { value: 1 })).toThrow('limit must be');
  expect(() => checkValue(limit('range', 5, 'mm'), { value: 1 })).toThrow('limit must be');
  expect(() => checkValue(limit('<', 5, 'mm'), 4)).toThrow('measured must be an object');
});
