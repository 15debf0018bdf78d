// Text that was copied or converted from a PDF keeps the codes of its fonts, and has no fonts to tell them by.
import { QieciError } from '../../../base/errors.js';
import { type Block, tidyCell } from '../../blocks.js';
import { fromSymbolFont, UNREADABLE } from '../../characters.js';
import { DISGUISED, FOUNDER_SIGNS, ITALICS } from '../../layout/founder.js';

/** A disguised sign beside a digit or a Chinese character, and GB in italics. */
const TELLTALE = /[\d０-９\u4e00-\u9fff] ?[ɤȡʃħ㊁㊂\ue010\u{1001b0}\ua3ac]|犌犅/gu;
/** A decimal number. Its letters stand for common characters too, such as 在 and 用, so it cannot be decoded. */
const SHIFTED_NUMBER = /[园员圆猿源缘远苑愿怨]郾 ?[园员圆猿源缘远苑愿怨]/g;
/** Where only the signs are moved, they stand for common characters, so each counts only beside a number. */
const SHIFTED_POINT = /\d郾 ?\d/g;
const SHIFTED_SIGNS: [RegExp, string][] = [
  [/郾 ?/g, '.'],
  [/鄄/g, '-'],
  [/(?<![动飘招])摇(?![动摆晃匀臂床瓶杆柄表篮头])/g, ' '],
  [/逸(?= ?-?\d| ?$)/g, '≥'],
  [/臆(?= ?-?\d| ?$)/g, '≤'],
  [/依(?= ?\d)/g, '±'],
  [/(?<=\d ?)伊(?= ?\d)/g, '×'],
  [/(?<=[\d)/] ?)益/g, '℃'],
  [/(?<=\d ?)毅/g, '°'],
  [/(?<=\d ?[kM]?)赘/g, 'Ω'],
  [/滋(?=[a-zA-Z])/g, 'μ'],
];
/** The bullets of Wingdings, whose codes are Greek letters in the Symbol font. */
const BULLET = /^[\uf06c\uf06e\uf075\uf0a7\uf0b7\uf0d8\uf0fc]/;
/** How pdfminer, Docling and pypdf write a glyph that its font does not name. The number is no part of the text. */
const UNKNOWN_GLYPHS = /(?:\(cid:\d+\)|GLYPH<[^<>]{1,60}>)+|(?:\/G[\dA-F]{2}){2,}/g;
/** Beside a digit, it may be a point or a sign. Elsewhere it is more often a rare character. */
const PRIVATE_SIGN = /\p{Co}(?= ?[\d０-９])|(?<=[\d０-９])\p{Co}/gu;
const HAS_CODE = /\p{Co}|\(cid:|GLYPH<|\/G[\dA-F]{2}\/G/u;
const ENOUGH = 3;

const textsOf = (block: Block): string[] =>
  block.kind === 'paragraph' ? [block.text] : block.rows.flatMap(({ cells }) => cells);

function isFrequent(pattern: RegExp, texts: string[]): boolean {
  let count = 0;
  for (const text of texts) {
    count += text.match(pattern)?.length ?? 0;
    if (count >= ENOUGH) return true;
  }
  return false;
}

function decoded(given: string, isShifted: boolean, isDisguised: boolean): string {
  const text = isShifted ? SHIFTED_SIGNS.reduce((all, [code, sign]) => all.replace(code, sign), given) : given;
  const signOf = (code: string): string | undefined =>
    FOUNDER_SIGNS.get(code) ?? (isDisguised ? (DISGUISED.get(code) ?? ITALICS.get(code)) : undefined);
  const shown = fromSymbolFont(text.replace(BULLET, '•'), '').replace(/[^ -~]/gu, (code) => signOf(code) ?? code);
  return tidyCell(shown.replace(UNKNOWN_GLYPHS, UNREADABLE).replace(PRIVATE_SIGN, UNREADABLE));
}

/** Gives such a text its signs back, or refuses it if its digits are lost. */
export function withSigns(blocks: Block[]): Block[] {
  const texts = blocks.flatMap(textsOf);
  if (isFrequent(SHIFTED_NUMBER, texts)) {
    throw new QieciError('INVALID_INPUT', 'its digits were garbled when it was copied from a PDF: use the PDF itself');
  }
  const [isShifted, isDisguised] = [isFrequent(SHIFTED_POINT, texts), isFrequent(TELLTALE, texts)];
  return blocks.map((block) => {
    if (!isShifted && !isDisguised && !textsOf(block).some((text) => HAS_CODE.test(text))) return block;
    const decode = (text: string): string => decoded(text, isShifted, isDisguised);
    const doubt = (own: string[]): object =>
      own.some((text) => text.includes(UNREADABLE)) ? { unreliable: true } : {};
    if (block.kind === 'paragraph') return { ...block, text: decode(block.text), ...doubt([decode(block.text)]) };
    const rows = block.rows.map((row) => ({ ...row, cells: row.cells.map(decode) }));
    return { ...block, rows: rows.map((row) => ({ ...row, ...doubt(row.cells) })) };
  });
}
