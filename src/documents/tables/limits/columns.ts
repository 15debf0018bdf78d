// What each column of a grid is for.
import { distinct, isBound, isSelector, isWholeNumber, kindOf } from '../cell-text.js';
import type { Cues } from '../cues.js';
import { type Grid, headersOf } from '../grid/grid.js';
import { namesLimit, namesQuantity, variableOf } from './keys.js';
import { type Column, plainRole, type Survey, surveyOf } from './survey.js';

/** One of the classes, and not the column of them: Ⅱ类别, 等级一级. */
const NAMES_CLASS = /^[\dⅠ-ⅫA-Z一二三四五六]|[\dⅠ-ⅫA-Z一二三四五六][级类区型]$/;

/** One of a series of sizes, which no requirement is written as. */
const STEP = /^[>＞][\d. ]+[~～][\d. ]+$/;

/** What a product is sold as, even if the quantity is elsewhere a limit: 公称抗拉强度. */
const RATED = /^[公标]称(?!.*[差最限])../;
const GAUGE = /^(?:厚度|壁厚|直径|外径)/;

function statesLimits({ headings }: Column, cues: Cues): boolean {
  return headings.some(({ name, op }) => op || (namesLimit(name, cues) && !/(?:项目|名称)$/.test(name)));
}

const isPlain = ({ cells }: Survey): boolean => cells.filter(isBound).length * 2 < cells.length;

/** A column with signs, before columns that have none: ≤225 | 2.8 | 4.5. */
function isLoneBound({ cells }: Survey, later: Survey[]): boolean {
  return cells.every((cell) => /[<>＜＞≤≥]/.test(cell)) && later.every(isPlain);
}

/** Bands, one after another, before columns of plain numbers: ≤250, 251～350. */
function isSeries({ cells }: Survey, later: Survey[]): boolean {
  return (
    cells.every(isBound) &&
    cells.some((cell) => /[~～]/.test(cell)) &&
    later.every((one) => one.share('value') === 1 && isPlain(one))
  );
}

/** The first column with values, or with words under a header such as 要求. */
function firstValueOf(open: Survey[], cues: Cues): number {
  const [first, ...others] = open;
  // A lone row of values may have no name, and a column of limits may come first.
  if (
    first.share('value') === 1 &&
    (others.length === 0 ||
      (first.cells.length === 1 && first.headings.length > 0 && !isLoneBound(first, others)) ||
      (statesLimits(first, cues) && !cues.has(first.name, 'keys') && !isSeries(first, others)))
  )
    return 0;
  // A column under the same header as the first holds more of the names, even if they are bounds.
  const isName = (column: Survey): boolean =>
    first.name !== '' && column.name === first.name && others.some(({ name }) => name !== first.name);
  const find = (test: (column: Survey) => boolean): number =>
    others.findIndex((column) => !isName(column) && test(column)) + 1;
  let index =
    find((column) => column.share('value') >= 0.5) ||
    find((column) => (column.share('value') > 0 || column.cells.some(isBound)) && statesLimits(column, cues)) ||
    find(({ cells }) => cells.filter((cell) => isBound(cell) || /[于过±] ?\d/.test(cell)).length * 2 > cells.length) ||
    find(({ name }) => name !== first.name && !cues.has(name, 'items', 'dimensions')) ||
    find((column) => column.share('value') > 0) ||
    open.length;
  const parent = open[index]?.headings[0]?.name;
  const isSibling = (column: Survey): boolean =>
    column.headings[0]?.name === parent && parent !== first.headings[0]?.name;
  while (
    index > 1 &&
    index < open.length &&
    (isSibling(open[index - 1]) ||
      open[index - 1].forbids ||
      (statesLimits(open[index - 1], cues) && open[index - 1].share('value') > 0))
  )
    index--;
  return index;
}

/** Whether a column of numbers says when the values after it hold, rather than being values itself. */
function selects(column: Survey, later: Survey[], isNeeded: boolean, context: string, cues: Cues): boolean {
  const { headings, name, cells } = column;
  const isOwn = (other: Survey): boolean => other.headings[0]?.name !== headings[0]?.name;
  const others = later.filter(isOwn);
  if (later.length > 0 && isNeeded && RATED.test(name) && !headings.some(({ op }) => op)) return true;
  if (headings.slice(0, -1).some((upper) => cues.has(upper.name, 'tolerances'))) return false;
  if (later.length === 0 || kindOf(name, cues) === 'value' || isSelector(name) || namesLimit(name, cues)) return false;
  if (cues.has(name, 'keys', 'dimensions') && !NAMES_CLASS.test(name) && later[0].name !== name) return true;
  if (statesLimits(column, cues)) return false;
  if (cells.some((cell) => STEP.test(cell))) return true;
  if (headings.length === 1 && others.length === 0) return name !== '' && isNeeded;
  if (!isOwn(later[0])) return false;
  const isNamed = (other: Survey): boolean =>
    other.headings.some(({ name }) => name.length > 1 && context.includes(name.slice(0, 4)));
  const isQuantity = headings.some(({ unit }) => unit) || cues.reader.isQuantityName(name);
  const isOneQuantity = new Set(others.map((other) => other.headings[0]?.name)).size === 1;
  const numbers = cells.filter((cell) => /\d/.test(cell));
  // The others' signs are in their headers, so one in a cell is no limit.
  if (isLoneBound(column, others) && others.length > 0 && others.every(({ headings }) => headings.some(({ op }) => op)))
    return true;
  if (numbers.every(isBound) && others.every(isPlain) && (isNeeded || numbers.some(isSelector))) return true;
  return (
    isQuantity && !isNamed(column) && (isNeeded || (isOneQuantity && isNamed(others[0]) && !/[和及]/.test(context)))
  );
}

/** Under one header, words or a bound before a row's value say what it is for: 要求 over 对角线长度 | ≥1400 | ≤3. */
function leadsIn(grid: Grid, body: string[][], index: number, cues: Cues): boolean {
  if (grid.headerRows === 0 || String(headersOf(grid, index)) !== String(headersOf(grid, index + 1))) return false;
  // Under the name of a quantity, a bound is a value.
  const header = cues.reader.readLabel(headersOf(grid, index).at(-1) ?? '').name;
  const mayBound = !namesQuantity(header, cues) || cues.has(header, 'limits');
  const own = body.filter((cells) => cells[index] !== '' && cells[index] !== cells[index + 1]);
  return (
    own.some((cells) => kindOf(cells[index + 1], cues) === 'value') &&
    own.every(
      (cells) =>
        kindOf(cells[index], cues) !== 'value' || isSelector(cells[index]) || (mayBound && isBound(cells[index])),
    )
  );
}

/** In a table of 力学性能, a column of ranges of 厚度 says which products the values after it are for. */
function isGauge({ name, cells }: Survey, next: Survey | undefined, context: string): boolean {
  const [size] = GAUGE.exec(name) ?? [];
  if (!size || !next || GAUGE.test(next.name) || context.includes(size)) return false;
  return /(?:力学|机械|拉伸|弯曲|冲击)性能/.test(context) && cells.length > 0 && cells.every(isBound);
}

/** How many rows the keys tell apart. If that is not all of them, another key is needed. */
function casesIn(body: string[][], columns: Column[]): number {
  const keys = [...columns.keys()].filter((i) => columns[i].role === 'key' || columns[i].role === 'case');
  return new Set(body.map((cells) => keys.map((i) => cells[i]).join('\t'))).size;
}

/** `context` is the caption and the citing sentence, which tend to name the values and not the keys. */
export function columnsOf(grid: Grid, context: string, cues: Cues): Column[] {
  const rows = grid.rows
    .slice(grid.headerRows)
    .filter(({ cells, unaligned }) => !unaligned && distinct(cells).length > 1);
  // Rows that were put together by a guess must not mislead about the others.
  const sure = rows.filter(({ guessed }) => !guessed);
  const body = (sure.length > 0 ? sure : rows).map(({ cells }) => cells);
  const columns = grid.rows[0].cells.map((_, index) => surveyOf(grid, body, index, cues));
  const hasPlan = ['n', 'c', 'm'].every((letter) =>
    grid.rows.slice(0, grid.headerRows).some(({ cells }) => cells.includes(letter)),
  );
  const open: Survey[] = [];
  for (const [index, column] of columns.entries()) {
    const isFirst = open.length === 0 && !(cues.has(column.name, 'codes') && columns[index + 1]?.share('text') > 0.5);
    const isNumbering =
      index === 0 &&
      column.name === columns[1]?.name &&
      columns[1].share('text') === 1 &&
      column.cells.every(
        (cell) => /^\d+[a-z]?[)）]$/.test(cell) || (isWholeNumber(cell) && cues.has(column.name, 'items')),
      );
    const role = isNumbering ? 'aside' : plainRole(column, isFirst, hasPlan, cues);
    if (role) column.role = role;
    else open.push(column);
  }
  if (open.length === 0) return columns;
  const first = firstValueOf(open, cues);
  for (const column of open.slice(first)) {
    const hasValues = column.share('value') > 0.2 || column.cells.length === 0 || column === open[first];
    const isSibling = column.headings[0]?.name === open[first].headings[0]?.name;
    const isCase =
      cues.has(column.name, 'places', 'items', 'dimensions') &&
      !isSibling &&
      (column.share('value') < 0.5 || (cues.has(column.name, 'keys') && cues.has(column.name, 'places'))) &&
      !/^最/.test(column.name);
    column.role =
      isCase && column !== open[first]
        ? 'case'
        : hasValues ||
            isSibling ||
            column.forbids ||
            statesLimits(column, cues) ||
            open[first].share('value') < 1 ||
            column.cells.some((cell) => /\d/.test(cell) || cues.has(cell, 'absent'))
          ? 'value'
          : 'remark';
  }
  for (const [index, column] of columns.entries()) {
    if (column.role === 'value' && columns[index + 1]?.role === 'value' && leadsIn(grid, body, index, cues))
      column.role = 'key';
  }
  for (const [index, column] of open.entries()) {
    const isPanel = index > 0 && column.name === open[0].name && open[index - 1].name !== column.name;
    const picks =
      index < open.length - 1 &&
      (!statesLimits(column, cues) || column.name.endsWith(variableOf(column.cells[0] ?? ''))) &&
      column.headings.length === 1 &&
      column.cells.length > 0 &&
      column.cells.every(isSelector) &&
      namesQuantity(column.name, cues);
    if (isPanel || ((picks || isGauge(column, open[index + 1], context)) && column.role === 'value'))
      column.role = 'key';
    if (column.role !== 'value') continue;
    const later = open.slice(index + 1).filter((other) => other.role === 'value' && other.share('value') > 0);
    // The title may pass over some of the quantities, so it counts only before the first.
    const isFirst = !open.slice(0, index).some(({ role }) => role === 'value');
    if (selects(column, later, casesIn(body, columns) < body.length, isFirst ? context : '', cues)) column.role = 'key';
  }
  // A code, or words after the values, pick nothing out, unless they are all that tells some rows apart.
  for (const column of columns) {
    const { role, name } = column;
    const mayPick =
      role === 'remark'
        ? open.includes(column)
        : role === 'aside' && cues.has(name, 'codes') && !cues.has(name, 'serials');
    if (!mayPick) continue;
    const before = casesIn(body, columns);
    column.role = 'case';
    if (casesIn(body, columns) === before) column.role = role;
  }
  return columns.map(({ role, headings, name }) => ({ role, headings, name }));
}
