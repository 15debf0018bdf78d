// Pages of 300 by 400 points, with y going up. A Chinese character is 10 wide, and a digit 5.
import { describe, expect, test } from 'vitest';
import { draw, pdfFile } from '../support.js';
import { linesOf, readPdfHere } from './support.js';

const read = async (...pages) => linesOf((await readPdfHere(pdfFile(pages))).blocks);
const sized = (size, ...rest) => draw(...rest).replace('10 Tf', `${size} Tf`);
const stroke = (x, y, toX, toY) => `${x} ${y} m ${toX} ${toY} l S\n`;
const sliver = (x, y, toX, toY) => `${x} ${y} ${toX - x || 0.5} ${toY - y || 0.5} re f\n`;
const picture = (x, y, toX, toY) =>
  `q ${toX - x || 0.5} 0 0 ${toY - y || 0.5} ${x} ${y} cm BI /IM true /W 1 /H 1 ID \0 EI Q\n`;
/** Texts at these distances from the left, on lines 20 apart. */
const texts = (xs, top, ...rows) =>
  rows.flatMap((row, i) => row.split('|').map((text, j) => (text ? draw(text, xs[j], top - 20 * i) : ''))).join('');
const levels = (ys, line = stroke) => ys.map((y) => line(30, y, 270, y)).join('');
const uprights = (xs, bottom, top, line = stroke) => xs.map((x) => line(x, bottom, x, top)).join('');
const [XS, EDGES] = [
  [35, 115, 195],
  [30, 110, 190, 270],
];

describe('lines', () => {
  test.each([
    ['an exponent', draw('10', 30, 300) + sized(6, '-7', 40, 304) + draw('m', 46, 300), '10⁻⁷m'],
    ['a footnote mark', draw('5', 30, 300) + sized(6, 'a', 35, 304), '5ᵃ'],
    ['a subscript', draw('BOD', 30, 300) + sized(6, '5', 45, 298), 'BOD₅'],
    ['overprinted bold', draw('100', 30, 300) + draw('100', 30.3, 300.2), '100'],
    ['digits that are spaced out', `q 2.5 Tc ${draw('150', 30, 300)} Q`, '150'],
    ['full-width digits', draw('０．５ｄＢ', 30, 300), '0.5dB'],
    ['italics at the codes of rare characters', draw('犌犅', 30, 300), 'GB'],
    ['digits and signs at the codes of other characters', draw('园郾缘臆皂耀员圆猿', 30, 300), '0.5≤m～123'],
    ['punctuation at such codes, in a font of its own', draw('袁遥尧', 30, 300), '，。、'],
    ['real characters among those codes', draw('应用要要', 30, 300), '应用要要'],
    [
      'two deviations, the lower on the baseline',
      draw('45', 30, 300) + sized(6, '+0.3', 40, 305) + sized(6, '0', 40, 300) + draw('mm', 54, 300),
      '45⁺⁰˙³₀ mm',
    ],
    ['struck text', draw('宽80100', 30, 300) + stroke(40, 303, 50, 303), '宽 100'],
    ['text that is clipped away', `q 30 295 100 20 re W n ${draw('宽1', 30, 300) + draw('9', 30, 280)} Q`, '宽1'],
    ['white text', `${draw('宽1', 30, 300)}1 g ${draw('9', 45, 300)}`, '宽1'],
    ['a large level watermark', draw('栏杆高度不应低于', 30, 300) + sized(30, '样本', 30, 295), '栏杆高度不应低于'],
    [
      'a fraction',
      draw('挠度', 30, 300) + draw('1', 57, 306) + stroke(52, 303, 68, 303) + draw('250', 52, 294),
      '挠度1/250',
    ],
    ['a dash that is drawn', draw('6', 30, 300) + stroke(36, 303.5, 44, 303.5) + draw('9', 45, 300), '6—9'],
  ])('%s', async (_, page, text) => {
    expect(await read(page)).toEqual([text]);
  });

  test('Chinese in a font that is named in GBK and declared to be Latin', async () => {
    const file = pdfFile(
      ['BT /F 10 Tf 30 300 Td <bfed b6c8 35> Tj ET'],
      '',
      '/TrueType/BaseFont/#CB#CE#CC#E5/Encoding/WinAnsiEncoding',
    );
    expect(linesOf((await readPdfHere(file)).blocks)).toEqual(['宽度5']);
  });

  test('a sign that is a picture', async () => {
    const rows = Array.from({ length: 16 }, (_, y) =>
      y < 13 ? 0b111 << (Math.abs(y - 6) * 2) : y === 15 ? 0xffff : 0,
    );
    const mirrored = rows.map((bits) => Number.parseInt([...bits.toString(2).padStart(16, '0')].reverse().join(''), 2));
    const sign = (bits) =>
      `q 8 0 0 8 41 300 cm BI /IM true /W 16 /H 16 /F /AHx ID ${bits.map((row) => (0xffff ^ row).toString(16).padStart(4, '0')).join('')}> EI Q\n`;
    const page = (bits) => draw('宽', 30, 300) + sign(bits) + draw('5', 50, 300);
    expect([...(await read(page(mirrored))), ...(await read(page(rows)))]).toEqual(['宽≤5', '宽≥5']);
  });

  test('each line on the right of a list in two columns gets the name on the left', async () => {
    const page =
      texts([30, 120], 300, '——持续时间：|低频时为15ms', '（见图2）|高频时为1ms') +
      draw('发生器的外壳应接地，并应能在短路的条件下连续工作。', 30, 240);
    expect((await read(page)).slice(0, 2)).toEqual(['——持续时间： 低频时为15ms', '——持续时间： 高频时为1ms']);
  });

  test('coloured text is a watermark where several pages have it in one place', async () => {
    const page = (count) =>
      `${draw(`${count}.1 门应向外开启，宽度应足够。`, 30, 300)}1 0 0 rg ${draw('内部 2021', 30, 200)}`;
    expect(await read(page(1))).toContain('内部 2021');
    expect(await read(page(1), page(2), page(3))).toEqual(
      [1, 2, 3].map((count) => `${count}.1 门应向外开启，宽度应足够。`),
    );
  });

  test('two pages on one sheet are read one after the other', async () => {
    const sheet = texts([10, 240], 200, '门应向外开启，宽度应足够。|附录', '窗应内开。|说明');
    expect(await read(`0 1 -1 0 300 0 cm ${sheet}`)).toEqual([
      '门应向外开启，宽度应足够。',
      '窗应内开。',
      '附录',
      '说明',
    ]);
  });

  test("a site's stamp on one page is dropped", async () => {
    expect(await read(draw('门应外开。', 30, 300) + draw('下载 www.example.com', 30, 20))).toEqual(['门应外开。']);
  });

  test('running heads and page numbers are dropped', async () => {
    const page = (count) =>
      draw('门窗规程', 30, 380) +
      draw(`第${count}章`, 230, 380) +
      draw(`${count}.1 门应外开。`, 30, 300) +
      draw(`${count}`, 150, 20);
    expect(await read(page(1), page(2))).toEqual(['1.1 门应外开。', '2.1 门应外开。']);
  });
});

describe('tables', () => {
  test.each([
    ['strokes', stroke],
    ['thin boxes', sliver],
    ['pictures', picture],
  ])('merged cells, ruled with %s', async (_, line) => {
    const rules =
      levels([320, 280, 260], line) +
      line(110, 300, 270, 300) +
      uprights([30, 110, 270], 260, 320, line) +
      line(190, 260, 190, 300);
    expect(await read(rules + texts(XS, 306, '部位|厚度', '|内|外', '面板|6|8'))).toEqual([
      '部位|厚度|<',
      '^|内|外',
      '面板|6|8',
    ]);
  });

  test('a diagonal, and a name that is written downwards', async () => {
    const rules = levels([320, 280, 240]) + uprights([30, 110, 270], 240, 320) + stroke(30, 320, 110, 280);
    const page =
      rules +
      draw('等级', 85, 308) +
      draw('部位', 35, 284) +
      draw('一级', 150, 296) +
      draw('面', 60, 265) +
      draw('板', 60, 250) +
      draw('6', 150, 256);
    expect(await read(page)).toEqual(['部位＼等级|一级', '面板|6']);
  });

  test('rows with no rules between them', async () => {
    const page =
      levels([320, 300, 240]) +
      uprights(EDGES, 240, 320) +
      texts(XS, 306, '序号|项目|限值', '|悬浮物', '1|浓度|20', '|负荷|30');
    expect(await read(page)).toEqual(['序号|项目|限值', '1|悬浮物\n浓度|20', '^|悬浮物\n负荷|30']);
  });

  test('in such a stack, a heading ends with its indent, and a value may cross a rule that stops for it', async () => {
    const rules = levels([320, 300, 200]) + uprights([30, 110, 270], 200, 320) + stroke(190, 220, 190, 320);
    const page =
      texts(XS, 306, '项目|一级|二级', '酸度：', '|12|18', '|6|13', '水分') + texts([45], 266, '牛乳', '羊乳');
    const last = texts(XS, 226, '|3|4', '灰分') + draw('0.60', 181, 206);
    expect((await read(rules + page + last)).slice(1)).toEqual([
      '酸度：\n牛乳|12|18',
      '酸度：\n羊乳|6|13',
      '水分|3|4',
      '灰分|0.60|<',
    ]);
  });

  test('rules that are characters', async () => {
    const lines = ['┌──┬──┐', '│部位│厚度│', '├──┼──┤', '│面板│六点│', '└──┴──┘'];
    expect(await read(lines.map((line, at) => draw(line, 30, 300 - 16 * at)).join(''))).toEqual([
      '部位|厚度',
      '面板|六点',
    ]);
  });

  test('rules that are one filled figure', async () => {
    const holes = [281, 301].flatMap((y) => [31, 111].map((x) => `${x} ${y} 79 19 re `)).join('');
    expect(await read(`30 280 161 41 re ${holes}f*\n${texts(XS, 306, '部位|材料', '面板|玻璃')}`)).toEqual([
      '部位|材料',
      '面板|玻璃',
    ]);
  });

  test('level rules only, with headers clear of their cells and deviations on two lines', async () => {
    const body =
      texts([32, 115, 195], 286, '|+4|+1', '|-8|0', '|+6|+2', '|-9|0') + draw('30', 32, 276) + draw('90', 32, 236);
    expect(await read(levels([320, 300, 220]) + texts([60, 140, 220], 306, '内径|内偏差|外偏差') + body)).toEqual([
      '内径|内偏差|外偏差',
      '30|+4 -8|+1 0',
      '90|+6 -9|+2 0',
    ]);
  });

  test('level rules only, under a header of two rows', async () => {
    const page =
      levels([320, 280, 240]) +
      stroke(110, 300, 270, 300) +
      draw('厚度', 150, 306) +
      draw('部位', 35, 296) +
      texts(XS, 286, '|内片|外片', '面板|6|8', '肋板||12');
    expect(await read(page)).toEqual(['部位|厚度|<', '^|内片|外片', '面板|6|8', '肋板||12']);
  });

  test('no rules, and a name in the middle of its rows', async () => {
    const page = texts(XS, 306, '部位|位置|厚度', '|内片|6', '|外片|8', '肋板|全部|12') + draw('面板', 35, 276);
    expect(await read(page)).toEqual(['部位|位置|厚度', '面板|内片|6', '^|外片|8', '肋板|全部|12']);
  });

  test('a merged cell and a row go on over pages, and each row keeps its page', async () => {
    const part = (...rows) =>
      levels([320, 300, 280, 260].slice(0, rows.length + 2)) +
      uprights(EDGES, 300 - 20 * rows.length, 320) +
      texts(XS, 306, '部位|位置|厚度', ...rows);
    const { blocks } = await readPdfHere(
      pdfFile([part('面板|内片|6'), draw('续表1', 130, 330) + part('|朝向室外|8'), part('|的一片', '肋板|全部|12')]),
    );
    expect(linesOf(blocks)).toEqual(['部位|位置|厚度', '面板|内片|6', '^|朝向室外的一片|8', '肋板|全部|12']);
    expect(blocks[0].rows.map(({ place }) => place.page)).toEqual([1, 1, 2, 3]);
  });
});

test('a row at the top of a page that only lacks a remark is a row of its own', async () => {
  const part = (row) => levels([320, 300, 280]) + uprights(EDGES, 280, 320) + texts(XS, 306, '部位|要求|备注', row);
  expect(await read(part('面板|应夹层|室外'), part('肋板|宜钢化'))).toEqual([
    '部位|要求|备注',
    '面板|应夹层|室外',
    '肋板|宜钢化|',
  ]);
});

describe('a text layer that cannot be trusted', () => {
  const GOOD = draw('栏杆高度不应低于1.05m。', 30, 300);
  const GARBLED = draw('!"#$%&丂丄丅丆丏', 30, 300);

  test('is refused if it is garbled, with the way through OCR', async () => {
    await expect(read(GARBLED)).rejects.toThrow(/garbled.*ocrmypdf --force-ocr/);
  });

  test('loses only its garbled pages if they are few', async () => {
    const { blocks, warnings } = await readPdfHere(pdfFile([GOOD, GARBLED]));
    expect([blocks.length, warnings]).toMatchObject([1, [{ code: 'UNRELIABLE_TEXT', page: 2 }]]);
  });

  test('loses the digits that are as wide as Chinese, where Chinese has turned into Latin', async () => {
    const font =
      '/Type1/BaseFont/Helvetica/Encoding<</Differences[65/uni5BBD/uni5EA6/ydieresis/eth/ntilde/two]>>/FirstChar 65/LastChar 70/Widths[1000 1000 1000 1000 1000 1000]';
    const { blocks } = await readPdfHere(pdfFile([`BT /F 10 Tf 30 300 Td (${'AB'.repeat(8)}CDEF) Tj ET`], '', font));
    expect(blocks).toMatchObject([{ text: `${'宽度'.repeat(8)}����`, unreliable: true }]);
  });

  test('is marked if OCR made it', async () => {
    const { blocks, warnings } = await readPdfHere(pdfFile([GOOD, `3 Tr ${GOOD}`]));
    expect(blocks.map(({ unreliable }) => unreliable)).toEqual([undefined, true]);
    expect(warnings).toMatchObject([{ code: 'UNRELIABLE_TEXT', page: 2 }]);
  });
});
