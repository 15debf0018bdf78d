// Text that was copied or converted from a PDF in Founder's fonts keeps their codes, and has no fonts to tell them by.
import { QieciError } from '../../../base/errors.js';
import { type Block, tidyCell } from '../../blocks.js';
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

function decoded(given: string, isShifted: boolean): string {
  const text = isShifted ? SHIFTED_SIGNS.reduce((all, [code, sign]) => all.replace(code, sign), given) : given;
  return tidyCell(
    text.replace(/[^ -~]/gu, (code) => FOUNDER_SIGNS.get(code) ?? DISGUISED.get(code) ?? ITALICS.get(code) ?? code),
  );
}

/** Gives such a text its signs back, or refuses it if its digits are lost. */
export function withSigns(blocks: Block[]): Block[] {
  const texts = blocks.flatMap(textsOf);
  if (isFrequent(SHIFTED_NUMBER, texts)) {
    throw new QieciError('INVALID_INPUT', 'its digits were garbled when it was copied from a PDF: use the PDF itself');
  }
  const isShifted = isFrequent(SHIFTED_POINT, texts);
  if (!isShifted && !isFrequent(TELLTALE, texts)) return blocks;
  return blocks.map((block) =>
    block.kind === 'paragraph'
      ? { ...block, text: decoded(block.text, isShifted) }
      : {
          ...block,
          rows: block.rows.map((row) => ({ ...row, cells: row.cells.map((cell) => decoded(cell, isShifted)) })),
        },
  );
}
