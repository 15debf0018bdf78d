// Tells a full grid's header from its body, and fills the places that a format without merged cells leaves empty.
import type { Row } from '../../blocks.js';
import { distinct, isBare, isBound, isSelector, isWholeNumber, kindOf, LONGEST } from '../cell-text.js';
import type { Cues } from '../cues.js';
import type { Layout } from './layout.js';
import { fillValues, hadMergedCells } from './merged-values.js';

export const MAX_HEADER_ROWS = 5;
/** How many rows under a row show what the body looks like. */
const SAMPLE = 6;

const hasValues = (cells: string[], cues: Cues): boolean =>
  cells.slice(1).some((cell) => kindOf(cell, cues) === 'value');

/** Names that each have a value with a unit beside them: 电压 | 380 V | 功率 | ≥15 kW. */
function isPairs(cells: string[], cues: Cues): boolean {
  const fits = (cell: string, i: number): boolean =>
    i % 2 === 0
      ? kindOf(cell, cues) === 'text'
      : kindOf(cell, cues) === 'value' && !isSelector(cell) && /\D$/.test(cell);
  return cells.length % 2 === 0 && cells.every(fits);
}

/** Numbers in the first row are data, unless they are the keys of the columns: 公称直径 | 50 | 100 | 150. */
function startsWithData([{ cells }, ...rest]: Row[], cues: Cues): boolean {
  if (isWholeNumber(cells[0])) return true;
  if (!hasValues(cells, cues) || cells.some((cell) => cues.has(cell, 'generic', 'serials'))) return false;
  if (rest.length === 0 || isPairs(cells, cues)) return true;
  const values = cells.filter((cell) => kindOf(cell, cues) === 'value');
  const { op, name } = cues.reader.readLabel(cells[0].slice(0, LONGEST));
  if (op) return true;
  return values.length === 1 && !isSelector(values[0]) && !cues.has(name, 'keys', 'dimensions') && cells.length < 4;
}

function isQuantityWithUnit(cell: string, { reader }: Cues): boolean {
  const { name, unit } = reader.readLabel(cell.slice(0, LONGEST));
  return unit !== '' && /^\p{sc=Han}[^\d，]+$/u.test(name) && /[/(（]/.test(cell);
}

/** A row's name may reach down over a small table of its own: 点状缺陷 beside 尺寸 | 个数, and the values under them. */
function headsOwnRows(rows: Row[], index: number, cues: Cues): boolean {
  const [{ cells }, below] = [rows[index], rows.slice(index + 1, index + 3)];
  const isOwn = (row: Row): boolean =>
    row.cells[0] === cells[0] && row.cells.slice(1).every((cell) => kindOf(cell, cues) === 'value');
  return (
    !hasValues(cells, cues) &&
    !cues.has(cells[0], 'dimensions', 'keys', 'items') &&
    below.length === 2 &&
    below.every(isOwn)
  );
}

function continuesHeader(rows: Row[], index: number, cues: Cues): boolean {
  const [above, { cells }] = [rows[index - 1].cells, rows[index]];
  if (distinct(cells).length < 2 && cells[0] !== '') return false;
  // The first header reaches down over this row, or would if the format could merge cells.
  if (cells[0] === above[0] || (cells[0] === '' && !rows[index].ids)) return true;
  if (headsOwnRows(rows, index, cues)) return false;
  const filled = cells.slice(1).filter((cell) => kindOf(cell, cues) !== 'dash' && cell !== '');
  if (cues.has(cells[0], 'units') || (filled.length > 0 && filled.every((cell) => cues.isUnit(cell)))) return true;
  const below = rows.slice(index + 1, index + 1 + SAMPLE);
  if (isWholeNumber(cells[0]) || !below.some((row) => hasValues(row.cells, cues))) return false;
  const reachesDown = cells.some((cell, i) => cell !== '' && cell === above[i] && kindOf(cell, cues) === 'text');
  if (reachesDown && !hasValues(cells, cues)) return true;
  const isSpanned = (i: number): boolean =>
    above[i] === ''
      ? !cues.has(rows[0].cells[i] ?? '', 'methods', 'remarks')
      : above[i] === above[i - 1] && above[i] !== above[0];
  const dividing = [...cells.keys()].filter((i) => i > 1 && isSpanned(i) && cells[i] !== cells[i - 1] && cells[i]);
  const divides = dividing.length > 0;
  const { name } = cues.reader.readLabel(cells[0].slice(0, LONGEST));
  // A row that names what its cells are picks the columns out: 耐火等级 | 一级 | 二级.
  const isKeyRow = cues.has(name, 'dimensions', 'keys', 'serials') && !cues.has(name, 'limits');
  const isOverValues = (i: number): boolean => below.some((row) => kindOf(row.cells[i], cues) === 'value');
  const isStep = (i: number): boolean =>
    isBound(cells[i]) && isOverValues(i) && !below.some((row) => isBound(row.cells[i] ?? ''));
  const [{ cells: next }] = below;
  // Numbers that head a row of words are the cases of the columns: 20℃ over 纵向 and 横向.
  if (divides && !hasValues(next, cues) && [cells[0], ''].includes(next[0]) && distinct(next.slice(1)).length > 1)
    return true;
  if (hasValues(cells, cues)) return isKeyRow ? divides || filled.every(isBound) : divides && dividing.every(isStep);
  const isShort = filled.length > 0 && filled.every((cell) => cell.length < 20);
  // Columns of numbers under one header need this row to tell them apart, or it says what their numbers are.
  if (isShort && dividing.some(isOverValues)) return true;
  if (cells.some((cell, i) => i > 0 && isOverValues(i) && isQuantityWithUnit(cell, cues))) return true;
  return (
    isShort &&
    ((isKeyRow && hasValues(above, cues)) || (divides && (isKeyRow || above.includes('') || cues.has(name, 'generic'))))
  );
}

export function countHeaderRows(rows: Row[], cues: Cues): number {
  if (startsWithData(rows, cues)) return 0;
  let count = 1;
  while (count < Math.min(rows.length - 1, MAX_HEADER_ROWS) && continuesHeader(rows, count, cues)) count++;
  return count;
}

/** An empty header is the rest of the one before it, if both are under the same header; or else of the one above. */
function fillHeader(header: Row[], cues: Cues): void {
  for (const [level, { cells }] of header.entries()) {
    const above = header[level - 1]?.cells;
    // Under a row of headers, one that stands alone is for all of them: 不小于, or a quantity under its cases.
    const [last = '', ...others] = distinct(cells.slice(1)).reverse();
    const areCases = (i: number): boolean => [above[i - 1], above[i]].every((cell) => isBare(cell) || isSelector(cell));
    const hasOwnUnit = (cell: string): boolean => !/\d/.test(cell) && cues.reader.readLabel(cell).unit !== '';
    const isAlone = (i: number): boolean =>
      cells[i - 1] === last &&
      (isQuantityWithUnit(last, cues)
        ? others.length <= 1 && !hasOwnUnit(above[i])
        : others.length === 0 && areCases(i));
    const reaches = (i: number): boolean =>
      !cues.has(above[i], 'methods', 'remarks', 'units', 'places') &&
      (kindOf(cells[i - 1], cues) === 'sign' || isAlone(i));
    for (let i = 0; i < cells.length; i++) {
      if (cells[i]) continue;
      const sharesParent = i > 0 && (!above || above[i] === above[i - 1]);
      cells[i] = sharesParent || (above && i > 0 && reaches(i)) ? cells[i - 1] : (above?.[i] ?? '');
    }
  }
}

/** Empty cells at the start of a row repeat the names above them. */
function fillNames(body: Row[], cues: Cues): void {
  for (let index = 1; index < body.length; index++) {
    const [above, { cells }] = [body[index - 1].cells, body[index]];
    if (cells[0] !== '' && distinct(cells).length < 2) continue;
    // Under a serial number of its own, a row may still share its group.
    let i = isWholeNumber(cells[0]) && cells[2] && kindOf(cells[2], cues) === 'text' ? 1 : 0;
    for (; cells[i] === '' && above[i].length <= LONGEST && (i === 0 || kindOf(above[i], cues) === 'text'); i++) {
      cells[i] = above[i];
    }
  }
}

/** Under a header that spans the values' columns with none below it, a cell reaches across the empty ones after it. */
function fillAcross({ header, body }: Layout, cues: Cues): void {
  const top = header[0]?.cells ?? [];
  const isSpanned = (i: number): boolean =>
    top[i] !== top[0] &&
    cues.has(top[i], 'limits') &&
    !cues.has(top[i], 'dimensions') &&
    header.every(({ cells }) => cells[i] === cells[i - 1]);
  const spanned = [...top.keys()].filter(isSpanned);
  for (const { cells, ids } of body) for (const i of ids ? [] : spanned) cells[i] ||= cells[i - 1];
}

/** A row whose quantity has no unit does not share that of the row above. */
export function needsNoUnit(names: string[], cues: Cues): boolean {
  return cues.has(names.findLast(Boolean) ?? '', 'unitless', 'ratios');
}

/** Where a format cannot merge cells, an empty one under 单位 or 监控位置 is the rest of the one above. */
function fillCases({ header, body }: Layout, cues: Cues): void {
  for (const [column, name] of (header[0]?.cells ?? []).entries()) {
    const isCase =
      cues.has(name, 'units', 'places', 'dimensions') || (cues.has(name, 'items') && !cues.has(name, 'limits'));
    for (let index = 1; index < body.length; index++) {
      const [above, { cells, ids }] = [body[index - 1].cells[column], body[index]];
      const isMerged = !ids && cells[column] === '' && cells.some((cell) => kindOf(cell, cues) === 'value');
      // A new name that fills only the first of its header's columns reaches across the others.
      const [before] = header[0].cells.slice(column - 1);
      const isName = name === before || (cues.has(before, 'serials') && kindOf(cells[column - 1], cues) === 'text');
      const isAcross = isName && cells[column - 1] !== body[index - 1].cells[column - 1];
      if (
        isMerged &&
        !(cues.has(name, 'units') && needsNoUnit(cells.slice(0, column), cues)) &&
        !isAcross &&
        above.length <= LONGEST &&
        (isSelector(above) || (isCase && kindOf(above, cues) === 'text'))
      )
        cells[column] = above;
    }
  }
}

export function fillMerged(layout: Layout, cues: Cues): Layout {
  const hadMerged = hadMergedCells(layout);
  fillHeader(layout.header, cues);
  fillAcross(layout, cues);
  fillNames(layout.body, cues);
  fillCases(layout, cues);
  if (hadMerged) fillValues(layout, cues);
  return layout;
}
