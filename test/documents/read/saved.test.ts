import { analyzeDocument, parseDocument, readDocument } from 'qieci/documents';
import { describe, expect, test } from 'vitest';
import { clausesOf, outline } from '../support.js';

const limitsOf = (text) =>
  analyzeDocument(parseDocument(text)).flatMap(({ limits, table = '' }) =>
    limits.map(({ property, op, value, unit, doubts = [] }) =>
      [table, property, op, value, unit, ...doubts].join(' ').trim(),
    ),
  );

const HEADER = '<tr><td>项目</td><td>指标</td></tr>';
const BODY = '<tr><td>水分/%</td><td>≤14</td></tr><tr><td>灰分/%</td><td>≤2</td></tr>';
const TABLE = `<table>${HEADER}${BODY}</table>`;
const [CITING, CAPTION, CLAUSE] = ['理化指标应符合表1的规定。', '表1 理化指标', '堆放高度不应超过3m。'];
const TEXT = `<p>4.1 ${CITING}</p><p>${CAPTION}</p>${TABLE}<p>4.2 ${CLAUSE}</p>`;
const LIMITS = ['表1 理化指标 水分 <= 14 %', '表1 理化指标 灰分 <= 2 %', '堆放高度 <= 3 m'];
const rowOf = (...cells) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;

describe('one standard, however it is saved', () => {
  test.each([
    ['plainly', TEXT],
    [
      'in a table that lays the page out',
      `<table>${['首页', '查询', TEXT, '打印'].map((own) => rowOf('栏目', own)).join('')}</table>`.replace(
        /<td>栏目(?=<\/td><td><p>)/,
        '<td>',
      ),
    ],
    [
      'with a column of numbers',
      `<table>${rowOf('4.1', CITING)}${rowOf('', CAPTION)}${rowOf('', TABLE)}${rowOf('4.2', CLAUSE)}</table>`,
    ],
    ['as a fragment with line breaks', `<font size=3>4.1 ${CITING}<br>${CAPTION}<br>${TABLE}4.2 ${CLAUSE}</font>`],
    [
      'with the caption under its table',
      `<p>4.1 ${CITING}</p><figure>${TABLE}<figcaption>${CAPTION}</figcaption></figure><p>4.2 ${CLAUSE}</p>`,
    ],
    ['with the header in a table of its own', TEXT.replace(HEADER, `${HEADER}</table><table>`)],
    [
      'with a table of divs',
      TEXT.replace(
        /<(table|tr|td)>/g,
        (_, name) => `<div role="${{ table: 'table', tr: 'row', td: 'cell' }[name]}">`,
      ).replace(/<\/t\w+>/g, '</div>'),
    ],
    [
      'above the foot of a site',
      `${TEXT}<p>上一篇：货架高度不得低于2m的解读</p><p>版权所有 建议使用1024×768以上分辨率</p>`,
    ],
    [
      'as text copied from Word',
      `4.1\t${CITING}\n表1\t理化指标\n项目\t指标\n水分/%\t≤14\n灰分/%\t≤2\n5\t贮存\n5.1\t${CLAUSE}`,
    ],
  ])('%s', (_, text) => {
    expect(limitsOf(text)).toEqual(LIMITS);
  });

  test('a caption that lost its automatic number still names its table', () => {
    const text = `<p>4.1 ${CITING}</p><ol><li>理化指标</li></ol><p>单位：%</p>${TABLE}`;
    expect(parseDocument(text).tables).toMatchObject([{ title: '理化指标', unitLine: '单位：%' }]);
  });

  test('a line break in a copied cell does not break its row', () => {
    const { tables } = parseDocument(
      '项目\t允许偏差\n（mm）\t检验方法\n轴线位置\t5\t用钢尺或\n经纬仪检查\n标高\t8\t水准仪',
    );
    expect(tables[0].rows.map(({ cells }) => cells.join('|'))).toEqual([
      '项目|允许偏差（mm）|检验方法',
      '轴线位置|5|用钢尺或经纬仪检查',
      '标高|8|水准仪',
    ]);
  });
});

describe('numbers in HTML', () => {
  test.each([
    ['nested lists', `<ol start=4><li>贮存<ol start=2><li>${CLAUSE}</li></ol></li></ol>`],
    ['a list whose items have their own', `<ol><li>4.2 ${CLAUSE}</li></ol>`],
    ['a list of terms', `<dl><dt>4</dt><dd>贮存</dd><dt>4.2</dt><dd>${CLAUSE}</dd></dl>`],
  ])('%s', (_, text) => {
    expect(outline(clausesOf(text))).toEqual([`4.2 | ${CLAUSE}`]);
  });
});

describe('the charset that a page names', () => {
  const head = Buffer.from('<html><meta http-equiv=Content-Type content="text/html; charset=gb2312"><p>');
  const textOf = async (body) => (await readDocument(Buffer.concat([head, body]))).clauses[0].text;

  test('decodes it, with the characters of GB 18030', async () => {
    expect(await textOf(Buffer.from('c3e6bbfda1dd356d81308535', 'hex'))).toBe('面积≥5m²');
  });

  test('yields to UTF-8, in which an editor saved it again', async () => {
    expect(await textOf(Buffer.from('面积≥5m²'))).toBe('面积≥5m²');
  });
});

test('copied rows that start with a bracket stay apart', () => {
  const { tables } = parseDocument('比值\t状况\n≥0.95\t良好\n(0.90,0.95]\t较好\n(0.80,0.90]\t较差');
  expect(tables[0].rows).toHaveLength(4);
});
