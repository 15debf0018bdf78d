import { describe, expect, test } from 'vitest';
import { withBoxTables } from '../../../src/documents/read/converted/box-tables.js';
import { readCsvBlocks } from '../../../src/documents/read/csv.js';
import { readTextBlocks } from '../../../src/documents/read/text/reader.js';
import { linesOf } from './support.js';

const read = (...lines) => linesOf(readTextBlocks(lines.join('\n')));
const SHEET =
  '<style>/* x */ .old, #b { text-decoration: line-through } span.up { vertical-align: super } @media print { .on { display: none } }</style>';

describe.each([
  ['HTML', (content) => `<p>厚${content}。</p>`],
  ['Markdown', (content) => `厚${content}。`],
])('tags in %s', (_, wrap) => {
  test.each([
    ['<nobr>8mm</nobr>', '8mm'],
    ['1<span style="font-size:0px">9</span>', '1'],
    ['<s>80</s><del>90</del><ins>100</ins>', '100'],
    ['<span style="DISPLAY: none">8</span><span hidden="">9</span><span style="mso-hide:all">7</span>1', '1'],
    ['<span class="old">8</span><b id="b">9</b><span class="on">1</span>', '1'],
    ['10<sup>&minus;7</sup>m<span class="up">3</span>O<sub>2</sub>', '10⁻⁷m³O₂'],
    ['10<span style="font-size:6pt;position:relative;top:-4pt">6</span>', '10⁶'],
    ['80<span style="font-family:Symbol">m</span>m<font face="Symbol">&sup3;</font>', '80μm≥'],
    ['<ruby>檩<rp>(</rp><rt>lǐn</rt><rp>)</rp></ruby>', '檩'],
    ['&le;5&#x2103;&#8209;&frac12;', '≤5℃-½'],
    ['<math><mfrac><mn>1</mn><msup><mn>10</mn><mn>3</mn></msup></mfrac><annotation>x</annotation></math>', '1/10³'],
    ['<img src="le.gif">5', '\ufffd5'],
  ])('%s', (content, shown) => {
    expect(read(SHEET, wrap(content))).toEqual([`厚${shown}。`]);
  });
});

test('a page that Word saved', () => {
  const page = `<html xmlns:o="urn:x"><head><title>t</title><!--[if gte mso 9]><xml><o:Words>12</o:Words></xml><![endif]--></head>
<body><p class=MsoNormal><![if !supportLists]><span
lang=EN-US>5.1<span>&nbsp; </span></span><![endif]>系数不应
大于<!--[if gte msEquation 12]><m:oMath><m:sSup><m:e><m:r>10</m:r></m:e><m:sup><i><m:r>-7</m:r></i></m:sup></m:sSup></m:oMath><![endif]--><![if !msEquation]><img
src="a.png"><![endif]>。<o:p></o:p></p></body></html>`;
  expect(read(page)).toEqual(['5.1 系数不应大于10⁻⁷。']);
});

test('lists are numbered as a browser numbers them', () => {
  expect(read('<ol type="a"><li><p>门</p><li value="4">窗<ol style="list-style:none"><li>1.1 框</ol></ol>')).toEqual([
    'a. 门',
    'd. 窗',
    '1.1 框',
  ]);
});

test('an HTML table with tags left open, inside one that lays the page out', () => {
  const inner =
    '<table><caption><div>表1</div> 厚度</caption><tr><td rowspan=2>板<td><sup>1<td rowspan=2>6<br>8<tr><td><s>2</s><tr hidden><td>x</table>';
  expect(read(`<table><tr><td><p>见表1。${inner}</td></tr></table>`)).toEqual([
    '见表1。',
    '表1 厚度',
    '板|¹|6\n8',
    '^||^',
  ]);
});

test.each([
  ['**5.1：**厚度~~80~~100mm，见[表1](#t1)', '5.1：厚度100mm，见表1'],
  ['*厚度*为2*3*4，5~10和20~30，5~~10和20~~30', '厚度为2*3*4，5~10和20~30，5~~10和20~~30'],
  ['a<b and c>d，0.5<S≤1', 'a<b and c>d，0.5<S≤1'],
  ['5m\\ :sup:`2`\\ ，:math:`\\leq 1`，3[^1]', '5m²，$\\leq 1$，3⁽¹⁾'],
  ['5m^2^的CO~2~，1\\.5', '5m²的CO₂，1.5'],
  ['**$a_1*b_2*c<d>\\%$**', '$a_1*b_2*c<d>\\%$'],
])('Markdown: %s', (source, text) => {
  expect(read(source)).toEqual([text]);
});

test('a grid table has merged cells, and cells of several lines', () => {
  expect(
    read(
      '+--------+-----------+',
      '| 部位   | 厚度      |',
      '|        +-----+-----+',
      '|        | 内  | 外  |',
      '+========+=====+=====+',
      '| 承重的 | 6   | 8   |',
      '| 面板   |     | 9   |',
      '+--------+-----+-----+',
    ),
  ).toEqual(['部位|厚度|<', '^|内|外', '承重的面板|6|8\n9']);
});

test('rows between bars, with line breaks in cells', () => {
  expect(read('| 名 | 值 |', '|---|---|', '| 甲<br>乙 | 1 \\| 2 |')).toEqual(['名|值', '甲\n乙|1 | 2']);
  expect(read('名 | 值 | 法', '酸度', '甲', '乙 | 12', '6 | 丙')).toEqual(['名|值|法', '酸度\n甲\n乙|12\n6|丙']);
});

test('columns set with spaces are a table, and numbered lines are not', () => {
  expect(read('1   范围', '2   尺寸', '部  位    厚度', '面板      6', '肋板　　12')).toEqual([
    '1 范围',
    '2 尺寸',
    '部位|厚度',
    '面板|6',
    '肋板|12',
  ]);
});

test('a table whose columns are underlined', () => {
  const lines = [
    '==== ==== ======',
    '部位 厚度 说明',
    '==== ==== ======',
    '面板 ≥6   应采用',
    '          夹层',
    '肋板      不限',
    '==== ==== ======',
    '',
    '门应外开。',
  ];
  expect(read(...lines)).toEqual(['部位|厚度|说明', '面板|≥6|应采用夹层', '肋板||不限', '门应外开。']);
});

test.each([
  ['in text', (line) => line],
  ['in HTML', (line) => `<p>${line}</p>`],
])('a table of box-drawing characters, %s', (_, save) => {
  const lines = [
    '┌────┬───────┐',
    '│        │     厚度     │',
    '│  部位  ├───┬───┤',
    '│        │ 内片 │ 外片 │',
    '├────┼───┼───┤',
    '│朝向室外│  6   │  8   │',
    '│的面板  │      │      │',
    '└────┴───┴───┘',
  ];
  expect(linesOf(withBoxTables(readTextBlocks(lines.map(save).join('\n'))))).toEqual([
    '部位|厚度|<',
    '^|内片|外片',
    '朝向室外的面板|6|8',
  ]);
});

test('names that are spaced out, in a header whose cells two spaces part', () => {
  expect(read('项 目  指 标', '水分  7', '灰分  2')).toEqual(['项目|指标', '水分|7', '灰分|2']);
});

test('in CSV with decimal commas, a point parts thousands', () => {
  expect(linesOf(readCsvBlocks('厚;宽\n13,4;1.220'))).toEqual(['厚|宽', '13.4|1220']);
});
