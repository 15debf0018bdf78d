// Cells that look plain, and mean something else.
import { expect, test } from 'vitest';
import { bars, CITED, html, limitsOf, recordsOf } from './support.js';

test.each([
  ['最大功率/kW', '最大功率 = 20kW ?direction'],
  ['最小转弯半径/m', '最小转弯半径 = 20m ?direction'],
  ['最大力总伸长率/%', '最大力总伸长率 >= 20%'],
  ['最低负荷时的噪声/dB', '最低负荷时的噪声 <= 20dB'],
  ['最大允许粒径/mm', '最大允许粒径 <= 20mm'],
  ['最小壁厚/mm', '最小壁厚 >= 20mm'],
])('the extreme in %s', (name, limit) => {
  expect(limitsOf(...CITED, bars('项目|指标', `${name}|20`))).toEqual([limit]);
});

test("an extreme among a product's parameters is a side only if its kind agrees", () => {
  expect(limitsOf(CITED[0], '表1 基本参数', bars('项目|指标', '最大开口宽度/mm|300', '最大功耗/W|5'))).toEqual([
    '最大开口宽度 <= 300mm ?direction',
    '最大功耗 <= 5W',
  ]);
});

test('an extreme that names a quantity may pick the rows out', () => {
  expect(limitsOf(...CITED, bars('最大粒径/mm|含气量/% ≥', '20|5.5', '40|4.5'))[0]).toBe(
    '含气量[最大粒径20mm] >= 5.5%',
  );
});

test.each([
  ['±1%D', ['± 1% of D']],
  ['±0.5% F.S.', ['± 0.5% of F.S.']],
  ['1.5‰L', ['<= 1.5‰ of L']],
  ['±0.05L％', ['± 0.05% of L']],
  ['±2%（满量程）', ['± 2% of 满量程']],
  ['±3%RH', ['± 3%']],
  ['0.1%H，且不大于20', ['<= 0.1% of H', '<= 20mm']],
  ['±10或±1%L', ['± 10mm ?condition', '± 1% of L ?condition']],
  ['3/1000且不大于20', ['<= 0.003', '<= 20mm']],
])('the base of %s', (cell, bounds) => {
  expect(limitsOf(bars('项目|允许偏差/mm', `外径|${cell}`))).toEqual(bounds.map((bound) => `外径.允许偏差 ${bound}`));
});

test('a fraction of a symbol is a comparison', () => {
  expect(recordsOf(bars('项目|允许偏差/mm', '侧弯|L/1000且不大于10'))[0]).toMatchObject({
    comparisons: [{ object: '侧弯', op: '<=', of: 'L/1000', cell: { row: 1, column: 1 } }],
    limits: [{ op: '<=', value: 10, unit: 'mm' }],
    otherQuantities: [],
  });
});

test('a table that has run together in a text without line breaks is doubted', () => {
  const text = `${'样品应避光保存。'.repeat(3000)}表3 微生物指标菌落总数，(CFU/g) ≤500GB 4789.2霉菌，(CFU/g) ≤30GB 4789.15。`;
  const { limits } = recordsOf(text).at(-1);
  expect(limits.map(({ value }) => value)).toEqual([500, 30]);
  for (const { doubts } of limits) expect(doubts).toContain('text');
});

test('half a grade is one bound', () => {
  expect(limitsOf(bars('项目|优等品|合格品', '起球/级 ≥|3-4|3'))).toEqual([
    '起球[优等品] >= 3.5级',
    '起球[合格品] >= 3级',
  ]);
});

test('a bound in brackets is for the case before it', () => {
  expect(limitsOf(bars('项目|油包水型(W/O)', '菌落总数/(CFU/g)|≤800(儿童用产品≤400)'))).toEqual([
    '菌落总数[油包水型(W/O)] <= 800CFU/g',
    '菌落总数[油包水型(W/O);儿童用产品] <= 400CFU/g',
  ]);
});

test('a tolerance that is a sum is listed, and is no key of the values after it', () => {
  const table = html('2v型号|2>容量允差|2v最大残留量/mL', '小于公称容量|等于公称容量', 'A|±(V的1%+排出量的2%)|±4%|0.1');
  expect(limitsOf(table)).toEqual(['容量允差[型号A;等于公称容量] ± 4%', '最大残留量[型号A] <= 0.1mL']);
});
