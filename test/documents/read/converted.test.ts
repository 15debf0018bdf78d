// What converters leave in the text, Markdown and Word files that they make from PDFs.
import { parseDocument, readDocument } from 'qieci/documents';
import { describe, expect, test } from 'vitest';
import { cell, clausesOf, paragraph, textsOf, wordFile } from '../support.js';

test("text copied from Founder's fonts gets its signs back", () => {
  expect(textsOf('水温应为20ħʃ2ħ㊁压力ɤ0\ue0105MPa㊂')).toEqual(['水温应为20℃±2℃、压力≤0.5MPa。']);
});

test('one phonetic letter is no sign of that', () => {
  expect(textsOf('读音为ʃ。')).toEqual(['读音为ʃ。']);
});

test('it is refused if its digits are garbled too', () => {
  expect(() => parseDocument('源郾员 厚度不应小于园郾缘皂遥\n源郾圆 应平整遥')).toThrow('use the PDF itself');
});

const read = (...lines) => textsOf(lines.join('\n'));
const rowsOf = (...lines) => parseDocument(lines.join('\n')).tables[0].rows.map(({ cells }) => cells.join('|'));

test('signs that stand for common characters are decoded only beside numbers', () => {
  expect(read('4郾1摇依据摇臂的长度，温度为20益依2益，效益逸0郾5，间隙臆1郾2滋m。')).toEqual([
    '依据摇臂的长度，温度为20℃±2℃，效益≥0.5，间隙≤1.2μm。',
  ]);
});

describe('running heads and page numbers', () => {
  const filler = (page) => `${page}.1 ${'护板的表面应平整，'.repeat(20)}不应有毛刺。`;
  const pages = (...foot) =>
    [1, 2, 3].flatMap((page) => [
      filler(page),
      `${page}.2 护板的厚度，不应小于`,
      ...foot.map((line) => line.replace('#', page + 6)),
      '3 mm。',
    ]);

  test.each([
    ["a number and the standard's own", ['#', 'QB 9999—2031']],
    ['a number alone', ['#']],
    ["a site's stamp", ['- # -', '标准下载 www.example.com']],
  ])('%s are not read into a sentence', (_, foot) => {
    expect(read(...pages(...foot)).filter((text) => text.includes('厚度'))).toEqual(
      Array(3).fill('护板的厚度，不应小于3 mm。'),
    );
  });

  test('the numbers of a table with a cell on each line are kept', () => {
    const table = (value) => [
      filler(value),
      `表${value} 限值`,
      '项目',
      '限值',
      '粉尘',
      `${value}`,
      '油雾',
      `${value + 1}`,
    ];
    const { tables } = parseDocument([4, 5, 6].flatMap(table).join('\n'));
    expect(
      tables.map(({ rows }) =>
        rows
          .slice(1)
          .map(({ cells }) => cells[1])
          .join(),
      ),
    ).toEqual(['4,5', '5,6', '6,7']);
  });
});

test('numbers that were broken at their points are joined, and doubted', () => {
  const clauses = clausesOf(Array(8).fill('护板的厚度不应小于1.\n2\n5mm。').join('\n'));
  expect(clauses).toMatchObject(Array(8).fill({ text: '护板的厚度不应小于1.25mm。', unreliable: true }));
});

test('a text whose points are on lines of their own is doubted, with a warning', () => {
  const { clauses, warnings } = parseDocument(Array(5).fill('41 厚度为05mm至12mm。\n. . .').join('\n'));
  expect(warnings).toMatchObject([{ code: 'UNRELIABLE_TEXT', line: 2 }]);
  expect(clauses.filter(({ unreliable }) => !unreliable)).toEqual([]);
});

describe('Markdown', () => {
  test('powers in brackets', () => {
    expect(read('渗漏不应大于1×10 [-7 ] cm/s，浓度不应大于5 mg/m [3]。')).toEqual([
      '渗漏不应大于1×10⁻⁷ cm/s，浓度不应大于5 mg/m³。',
    ]);
  });

  test('names for empty headers, and powers on lines of their own', () => {
    const rows = ['|项目|一级|Col3|二级|', '|---|---|---|---|', '|项目|甲|乙|乙|', '|菌数|10<br>3|10<br>4|20|'];
    expect(rowsOf(...rows)).toEqual(['项目|一级|一级|二级', '项目|甲|乙|二级', '菌数|10³|10⁴|20']);
  });

  test('a header that has taken in the line above it', () => {
    const { tables } = parseDocument('表1 限值\n|表1限 项目|值 单位：mg/L 限值|\n|---|---|\n|项目|限值|\n|粉尘|12|');
    expect(tables).toMatchObject([
      { unitLine: '单位：mg/L', rows: [{ cells: ['项目', '限值'] }, { cells: ['粉尘', '12'] }] },
    ]);
  });

  test('quotations, and lines that are wrapped at spaces', () => {
    const lines = [
      '> 4.1 护板',
      '>',
      '> 厚度不应小于3',
      '> mm，宽度不应',
      '> 小于9 mm。',
      '',
      '应平整。',
      '',
      '应光滑。',
    ];
    expect(read(...lines)[0]).toBe('厚度不应小于3mm，宽度不应小于9 mm。');
  });

  test('bars that only stand for gaps', () => {
    const rule = '| --- | --- |';
    const lines = [
      '| 4.1 厚度不应小于 | 3 mm。 |',
      rule,
      '表1 限值',
      '| 项目 | 限值 |',
      '| 粉尘 | 12 |',
      '油雾 6',
      '| 甲醇 | 3 |',
      rule,
      '4.2 其他。',
    ];
    expect([read(...lines)[0], ...rowsOf(...lines)]).toEqual([
      '厚度不应小于 3 mm。',
      '项目|限值',
      '粉尘|12',
      '油雾|6',
      '甲醇|3',
    ]);
  });
});

test('a caption that was drawn into its table comes out of it', async () => {
  const [top, below] = ['<w:vMerge w:val="restart"/>', '<w:vMerge/>'];
  const rows = [cell('项目', top) + cell('表2 烘房限值'), cell('', below) + cell('限值'), cell('粉尘') + cell('12')];
  const file = wordFile(`${paragraph('见表2。')}<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join('')}</w:tbl>`);
  expect((await readDocument(file)).tables).toMatchObject([{ number: '2', title: '烘房限值', headerRows: 1 }]);
});

test('the codes of the Symbol font are decoded, and those of unknown glyphs are no numbers', () => {
  const clauses = clausesOf('粒径\uf0a35\uf06dm。\n厚度应为(cid:17)(cid:24)mm。\n宽度应为1\ue0425m。');
  expect(clauses.map(({ text, unreliable }) => [text, unreliable])).toEqual([
    ['粒径≤5μm。', undefined],
    ['厚度应为�mm。', true],
    ['宽度应为1�5m。', true],
  ]);
});

test('a web page with a break after each printed line', () => {
  expect(read('<p>4.1 护板的厚度不应小于<br>3mm。</p>')).toEqual(['护板的厚度不应小于3mm。']);
});

test('tiny white text in a Word file is left out', async () => {
  const unseen = '<w:r><w:rPr><w:color w:val="FFFFFF"/><w:sz w:val="2"/></w:rPr><w:t>7</w:t></w:r>';
  const file = wordFile(`<w:p><w:r><w:t>厚度为3</w:t></w:r>${unseen}</w:p>`);
  expect((await readDocument(file)).clauses[0].text).toBe('厚度为3');
});

test.each([
  ['a unit', '渗漏量不应大于1.0×10-7\ncm/s。', { text: '渗漏量不应大于1.0×10-7cm/s。' }],
  ['deviations', '开孔不应大于1500\n+0.5 mm。', { unreliable: true }],
])('a line that was broken at %s', (_, text, clause) => {
  expect(clausesOf(text)).toMatchObject([clause]);
});

test('a stray number is doubted', () => {
  expect(clausesOf('4.1 排放限值\n0.05\n4.2 应平整。')[0]).toMatchObject({ unreliable: true });
});
