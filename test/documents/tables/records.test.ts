import { analyzeDocument, parseDocument } from 'qieci/documents';
import { createAnalyzer } from 'qieci/standards';
import { expect, test } from 'vitest';
import { clausesOf, outline } from '../support.js';
import { bars, describeLimit, html, limitsOf, recordsOf, tabs } from './support.js';

const DISTANCES = [
  '3.1 仓库的间距不宜小于表3.1的规定。',
  '表3.1 仓库的间距（m）',
  html('名称|容量V（t）|砖墙|木墙ᵃ', '2v油库|V≤5|12|15', '5＜V≤20|18|—', '4>ᵃ 含竹墙。'),
  '注：设有喷淋时，间距可减少25%。',
].join('\n');

test('a limit points to its cell in the grid, and its spans into the line written for its row', () => {
  const document = parseDocument(DISTANCES);
  const [, row] = analyzeDocument(document);
  expect(row.text).toBe('当容量V≤5t时，对于砖墙，油库的间距不宜小于12m；对于木墙，油库的间距不宜小于15m');
  const limit = row.limits.at(-1);
  expect(document.tables[row.grid.table].rows[limit.cell.row].cells[limit.cell.column]).toBe('15');
  expect(row.text.slice(limit.span.start, limit.span.end)).toBe('不宜小于15m');
  for (const { text, start, end } of limit.when) expect(row.text.slice(start, end)).toBe(text);
  expect(row.cells.at(-1)).toEqual({ header: '木墙ᵃ', text: '15', column: 3 });
  expect(row.words.join('')).toBe(row.text);
});

test('a numeric key is a condition that a measurement can be held against', () => {
  const { limits } = recordsOf(DISTANCES)[2];
  expect(limits).toMatchObject([
    { role: 'condition', property: '容量', op: 'range', value: [5, 20], inclusive: [false, true], unit: 't' },
    { role: 'requirement', value: 18, strength: '宜', conditions: [0] },
  ]);
});

test('a footnote is tied to the cells that it marks, and a note that changes values to all', () => {
  const [, row] = recordsOf(DISTANCES);
  const general = '设有喷淋时，间距可减少25%。';
  expect(row.limits.slice(1).map(({ notes }) => notes)).toEqual([[general], ['含竹墙。', general]]);
});

test('the citing clause gives its direction to the quantity that it names, unless it cites in a condition', () => {
  const table = ['表3.1 尺寸', bars('名称|间距（m）|高度（m）', '仓库|12|6')];
  expect(limitsOf('3.1 间距不应小于表3.1的规定。', ...table)).toEqual([
    '仓库.间距 >= 12m',
    '仓库.高度 = 6m ?direction',
  ]);
  for (const clause of ['间距不应小于表3.2的规定。', '间距不小于表3.1的规定时，可不设墙。']) {
    expect(limitsOf(`3.1 ${clause}`, ...table)[0]).toBe('仓库.间距 = 12m ?role,direction');
  }
  expect(limitsOf('3.1 间距不应大于表2.9～表3.1的规定。', ...table)[0]).toBe('仓库.间距 <= 12m');
});

test.for(['厚度（mm）', '厚度(mm)', '厚度/mm', '厚度 mm', '厚度，mm', '厚度（单位：mm）', '厚度（mm）①'])(
  'the unit comes from the header %s',
  (header) => {
    expect(limitsOf(bars(`名称|${header}`, '面板|≥6', '肋|10-12'))).toEqual([
      '面板.厚度 >= 6mm',
      '肋.厚度 range 10,12mm',
    ]);
  },
);

test.for(['1500', '１５００', '1 500', '1,500', '1.5E+03', '1.5×10³', '1 . 5×103'])('%s is a number', (number) => {
  expect(limitsOf(tabs('名称|最大长度/mm', `面板|${number}`))).toEqual(['面板.最大长度 <= 1500mm']);
});

test('a value with no unit, or two that ran together, is doubted', () => {
  expect(limitsOf(bars('名称|最大长度', '面板|30', '肋|30 100mm'))).toEqual([
    '面板.最大长度 <= 30 ?unit',
    '肋.最大长度 <= 30100mm ?value',
  ]);
});

test('不得检出 forbids, and a formula is listed', () => {
  const [absent, formula] = recordsOf(bars('项目|限值', '烷基汞|不得检出', '挠度|3+L/250'));
  expect(absent).toMatchObject({ limits: [], defects: [{ object: '烷基汞', name: '检出' }] });
  expect(formula).toMatchObject({ limits: [], otherQuantities: [{ reason: 'not-understood' }] });
});

test('a row that cannot be lined up states no limits, and is reported', () => {
  const document = parseDocument(tabs('名称|跨度/m|高度/m|挠度/mm', '主梁|6|1|10', '次梁|4|8'));
  expect(document.warnings).toMatchObject([{ code: 'RAGGED_TABLE', line: 3 }]);
  const row = analyzeDocument(document)[1];
  expect(row).toMatchObject({ unaligned: true, limits: [] });
  expect(row.otherQuantities.map(({ text }) => text)).toEqual(['4', '8']);
});

test('a rule file adds words for tables', () => {
  const text = bars('名称|最大长度/mm|复核人数', '面板|30|2');
  const analyzer = createAnalyzer({ rules: { version: 1, tables: { counts: '复核人数' } } });
  expect(recordsOf(text)[0].limits).toHaveLength(2);
  expect(recordsOf(text, { analyzer })[0].limits.map(describeLimit)).toEqual(['面板.最大长度 <= 30mm']);
});

test.for([
  '条号,条文\n5.10,"门应外开,且不应上锁。"\n5.11,窗不应内开。',
  '\ufeff门窗规范,\r\n,\r\n条号,条文\r\n5.10,"门应外开,且不应上锁。"\r\n,\r\n5.11,窗不应内开。\r\n',
  'sep=;\n序号;内容;条文编号\n1;门应外开,且不应上锁。;5.10\n2;窗不应内开。;5.11',
  'number\ttext\n5.10\t门应外开,且不应上锁。\n5.11\t窗不应内开。',
  'number,text\n5.10,门应外开,且不应上锁。\n5.11,窗不应内开。',
  '5.10,"门应外开,且不应上锁。"\n5.11,窗不应内开。',
])('a CSV may list clauses: %j', (csv) => {
  expect(outline(clausesOf(csv, { format: 'csv' }))).toEqual(['5.10 | 门应外开,且不应上锁。', '5.11 | 窗不应内开。']);
});

test('a CSV may be a table under a title, and its rows know their lines', () => {
  const clauses = clausesOf('表1 玻璃,\n项目,厚度(mm)\n"面\n板",≥6\n肋,≥12', { format: 'csv' });
  expect(clauses).toMatchObject([{ table: '表1 玻璃', line: 3, text: '面板，≥6' }, { line: 5 }]);
});
