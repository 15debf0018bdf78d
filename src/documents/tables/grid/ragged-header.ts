// Rebuilds the header of a table that has lost its merged cells. Such a table has three zones of columns:
//
//   序号 | 项目 ‖ 允许偏差    ‖ 检验数量 | 检验方法
//               ‖ 陆上 | 水下 ‖
//      lead     ‖   values    ‖        tail
import type { Row } from '../../blocks.js';
import { isBare, isSelector, isWholeNumber, kindOf } from '../cell-text.js';
import type { Cues } from '../cues.js';
import { countHeaderRows, MAX_HEADER_ROWS } from './header.js';
import { spread, spreadOver } from './subheaders.js';

export interface Zones {
  /** How many of the table's rows are its header. */
  headerRows: number;
  hasSerial: boolean;
  /** The headers of the columns that name a row, after any serial number. */
  lead: string[];
  /** For each column of values, its headers from the top down. Empty if they could not be worked out. */
  values: string[][];
  tail: string[];
  /** The lower headers could stand under the upper ones in more than one way. */
  guessed: boolean;
}

/** The cells from `start` to `end` are a run of values in a row. */
export interface Run {
  start: number;
  end: number;
}

const SAMPLE = 30;
/** How a cell starts that says how many to inspect. */
export const SAMPLING = /^[每逐抽全]/;

const lengthOf = ({ start, end }: Run): number => end - start;

/** A row's first run of values, unless that is one number among its names. */
export function runOf(cells: string[], from: number, cues: Cues): Run {
  const fills = (cell: string): boolean =>
    kindOf(cell, cues) !== 'text' ? kindOf(cell, cues) !== 'sign' : cues.has(cell, 'ratings');
  let start = from;
  while (start < cells.length && (cells[start] === '' || !fills(cells[start]))) start++;
  let end = start;
  while (end < cells.length && fills(cells[end])) end++;
  if (end - start !== 1 || end === cells.length) return { start, end };
  const next = runOf(cells, end, cues);
  const isName =
    lengthOf(next) > 0 &&
    (start === from ||
      isSelector(cells[start]) ||
      /^[<＜]/.test(cells[start]) ||
      kindOf(cells[start], cues) === 'dash');
  return isName && !SAMPLING.test(cells[end]) ? next : { start, end };
}

/** A lower row of the header has no names before it, so it is shorter than the rows of data and all of one kind. */
function isSubheader({ cells }: Row, below: Row[], hasSerial: boolean, cues: Cues): boolean {
  if (hasSerial && isWholeNumber(cells[0]) && kindOf(cells[1], cues) === 'text') return false;
  const values = cells.filter((cell) => kindOf(cell, cues) === 'value').length;
  const widest = Math.max(0, ...below.map((row) => lengthOf(runOf(row.cells, +hasSerial, cues))));
  const isShorter = below.some((row) => row.cells.length > cells.length);
  // Alone in its row, a name with a unit is more often that of the rows under it.
  if (cells.length === 1)
    return (
      kindOf(cells[0], cues) === 'sign' ||
      /^\w级$|^[A-Za-z(（[]/.test(cells[0]) ||
      (widest > 1 && /[A-Za-z%][)）\]]*$/.test(cells[0]))
    );
  // The names of classes may have digits, as 7度 and Ⅰ0 do, but a row of data has plain numbers.
  const isClasses =
    cells.length === widest && cells.every((cell) => /[\dⅠ-Ⅻ]/.test(cell) && !/^[\d.]+$|[/(（]/.test(cell));
  return cells.length <= widest && isShorter && (values === 0 || values === cells.length || hasSerial || isClasses);
}

/** A lower row of the header may have a name of its own, before cells that come again under each upper one. */
function hasStub([stub, ...cells]: string[], [, ...upper]: string[], cues: Cues): boolean {
  // Or they are the classes that its name says, under the one header of the values: 黏度等级 | 32 | 46.
  const own = upper.filter((cell) => !cues.has(cell, 'methods', 'remarks', 'units'));
  if (
    own.length === 1 &&
    cues.has(own[0], 'generic') &&
    cells.length > 1 &&
    cues.has(stub.replace(/[(（].*/, ''), 'dimensions')
  )
    return cells.every((cell) => isBare(cell));
  const period = cells.length / upper.length;
  const repeats = cells.every(
    (cell, i) => cell === cells[i % period] && cell !== cells[i + 1] && !/^[\d.]+$/.test(cell),
  );
  return upper.length > 1 && period > 1 && repeats;
}

/** Some converters keep the header whole, and lose merged cells only in the body. */
const isWhole = ([top, next]: Row[]): boolean =>
  next.cells.length === top.cells.length && next.cells[0] === top.cells[0];

function countRaggedHeader(rows: Row[], hasSerial: boolean, cues: Cues): number {
  if (isWhole(rows))
    return countHeaderRows(
      rows.filter(({ cells }) => cells.length === rows[0].cells.length),
      cues,
    );
  let count = 1;
  const most = Math.min(rows.length - 1, MAX_HEADER_ROWS);
  const isHeader = (at: number): boolean =>
    hasStub(rows[at].cells, rows[0].cells, cues) ||
    isSubheader(rows[at], rows.slice(at + 1, at + SAMPLE), hasSerial, cues);
  while (count < most && isHeader(count)) count++;
  return count;
}

/** Where the headers of the values start. `names` is how many cells stand before the values in a whole row. */
function leadEndOf(top: string[], first: number, names: number, width: number | undefined, cues: Cues): number {
  const isKey = (i: number): boolean => {
    const { name } = cues.reader.readLabel(top[i]);
    return (
      cues.has(name, 'units', 'codes') || (cues.has(name, 'items', 'dimensions', 'keys') && !cues.has(name, 'limits'))
    );
  };
  const limit = top.findIndex((cell, i) => i >= first && !isKey(i) && cues.has(cell, 'limits'));
  // Classes side by side head values, however few the rows give.
  const classes = top.findIndex((cell, i) => i >= first && isBare(cell) && isBare(top[i + 1] ?? ''));
  const last = classes < 0 ? top.length - 1 : classes;
  if (width !== undefined)
    return Math.max(
      first,
      top.findLastIndex((cell, i) => i < last && cues.has(cell, 'units')) + 1,
      limit > 0 && top.slice(first, limit).every((_, i) => isKey(first + i)) ? limit : 0,
      Math.min(limit < 0 ? last : limit, top.length - width),
    );
  let end = first;
  while (end < last && (isKey(end) || top[end] === top[end - 1] || (end < names && end < limit))) end++;
  return end;
}

/** `spans` says how many columns a header covers, where that is known. */
export function zonesOf(rows: Row[], spans: Map<string, number>, cues: Cues): Zones {
  const top = rows[0].cells;
  const hasSerial = cues.has(top[0], 'serials');
  const headerRows = countRaggedHeader(rows, hasSerial, cues);
  const lower = rows
    .slice(1, headerRows)
    .map(({ cells }) => (hasStub(cells, top, cues) ? cells.slice(1).map((cell) => cells[0] + cell) : cells));
  const body = rows
    .slice(headerRows, headerRows + SAMPLE)
    .map(({ cells }) => ({ cells, ...runOf(cells, +(hasSerial && isWholeNumber(cells[0])), cues) }))
    .filter((row) => lengthOf(row) > 0);
  // Nothing is merged into the first row from above, so it shows the zones best.
  const [model = { cells: top, start: top.length, end: top.length }] = body;
  const first = +hasSerial + 1;
  const isAside = (cell: string, i: number): boolean =>
    cues.has(cell, 'methods', 'counts', 'remarks') || (/^适用|位置$/.test(cell) && cues.has(top[i - 1], 'limits'));
  const aside = top.findIndex((cell, i) => i > first && isAside(cell, i));
  const tailStart = Math.max(
    first + 1,
    Math.min(aside < 0 ? top.length : aside, top.length - (model.cells.length - model.end)),
  );
  const tail = top.slice(tailStart);
  // Counts of measuring points run on from the values, so only a row with words between them shows how many those are.
  const hasCounts = tail.some((cell) => cues.has(cell, 'counts'));
  // In a whole row, a dash under 备注 is no value.
  const endOf = (cells: string[], end: number): number =>
    cells.length === top.length && lower.length === 0 && aside > 0 ? Math.min(end, aside) : end;
  const runs = body
    .filter(({ cells, end }) => !hasCounts || (lower.length > 1 && SAMPLING.test(cells[end] ?? '')))
    .map(({ cells, start, end }) =>
      cells.slice(start + +(isSelector(cells[start]) && !isSelector(cells[start + 1] ?? '')), endOf(cells, end)),
    );
  const longest = Math.max(0, ...runs.map(({ length }) => length));
  const isLayered = lower.some(({ length }) => length > 1) && !isWhole(rows);
  const leadEnd = leadEndOf(top.slice(0, tailStart), first, model.start, isLayered ? undefined : longest, cues);
  // Numbers under the lead's headers are names.
  const width = longest - Math.max(0, leadEnd - model.start - +isSelector(model.cells[model.start] ?? ''));
  const samples = runs.filter(({ length }) => length === longest).map((run) => run.slice(-width).map(Number));

  let values = top.slice(leadEnd, tailStart).map((cell) => [cell]);
  let guessed = false;
  for (const [level, cells] of lower.entries()) {
    if (isWhole(rows) || cells.length === 1)
      values = values.map((column, i) => [...column, cells[leadEnd + i] ?? cells[0]]);
    else {
      const isLast = level === lower.length - 1;
      const next =
        spreadOver(values, cells, spans) ??
        spread(values, cells, isLast ? Math.max(width, cells.length) : cells.length, isLast ? samples : [], cues);
      [values, guessed] = [next.columns, guessed || next.guessed];
    }
  }
  return { headerRows, hasSerial, lead: top.slice(+hasSerial, leadEnd), values, tail, guessed };
}
