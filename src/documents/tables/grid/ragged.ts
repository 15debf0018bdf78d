// Puts back the merged cells of a table that lost them when it was saved as text. A row that does not fit the header is
// left as it is.
import type { Row } from '../../blocks.js';
import { distinct, type Kind, kindOf } from '../cell-text.js';
import type { Cues } from '../cues.js';
import { MAX_HEADER_ROWS } from './header.js';
import type { GridRow, Layout } from './layout.js';
import { zonesOf } from './ragged-header.js';
import { type Pieces, RowCutter } from './ragged-rows.js';

/** Any other name alone in its row may instead have lost values that were merged with those above. */
const HEADING = /^[\d一二三四五六七八九十]{1,2}[、. ]|(?:指标|项目|要求|性能|类|制品|[：:)）])$/;

/** The noncharacter tells the mark from the same words in a cell's own text. */
const CLAUSE_MARK = '见本\uffff文件的';

type Look = Kind | 'signed';

const isValue = (look: Look): boolean => look === 'value' || look === 'signed';

/** Whether rows differ in length, or were moved left over their lost cells and padded at the end. */
export function isRagged(rows: Row[], cues: Cues): boolean {
  const [{ cells: header, ids }] = rows;
  // A table that keeps the empty places at the start of a row has lost only those at the end.
  const keepsPlaces = rows.some(({ cells }) => cells[0] === '' && cells.some(Boolean));
  const isMisfit = ({ length }: string[]): boolean =>
    length > header.length || (length < header.length && !keepsPlaces);
  if (rows.some(({ cells }) => isMisfit(cells) && distinct(cells).length > 1)) return true;
  if (keepsPlaces) return false;
  if (ids || rows.length < 3) return false;
  const lookOf = (cell: string): Look => (/^[≤≥<>＜＞±]./.test(cell) ? 'signed' : kindOf(cell, cues));
  const [, second, ...others] = rows.map(({ cells }) => cells.map(lookOf));
  if ((header.at(-1) === '' || second[0] === 'sign') && second[0] !== 'empty' && second.at(-1) === 'empty') return true;
  const model = [second, ...others].find((kinds) => kinds.at(-1) !== 'empty') ?? second;
  const isShifted = (kinds: Look[]): boolean => {
    const isPadded = kinds.indexOf('empty') > kinds.findLastIndex((kind) => kind !== 'empty');
    // A value stands before the column that has those like it, or a name stands in a column of values.
    const isEarly = (kind: Look, i: number): boolean =>
      isValue(kind)
        ? kind !== model[i] && model.includes(kind, i)
        : kind === 'text' && isValue(model[i]) && isValue(kinds[i + 1]);
    return isPadded && kinds.some(isEarly);
  };
  // A lower header needs an upper one that spans columns.
  const isLowerHeader =
    distinct(header).length < header.length &&
    second[0] === 'text' &&
    !second.some(isValue) &&
    second.indexOf('empty') > 1 &&
    second.at(-1) === 'empty' &&
    model.some(isValue);
  return isLowerHeader || [second, ...others].some(isShifted);
}

/** Under 试验方法, the numbers of clauses look like values. They are marked as words while the rows are cut. */
function markClauses([top, ...rows]: Row[], cues: Cues): void {
  if (!cues.has(top.cells.at(-1) ?? '', 'methods')) return;
  const chapterOf = ({ cells }: Row): string | undefined =>
    cells.length > 2 ? /^\d{1,2}\.(?=[1-9]\d?(?:\.\d+)*$)/.exec(cells[cells.length - 1])?.[0] : undefined;
  // Nothing is merged into the first row from above, so it ends with its method.
  const first = rows.find(({ cells }) => cells.length >= top.cells.length);
  const chapter = first && chapterOf(first);
  for (const row of chapter ? rows : []) if (chapterOf(row) === chapter) row.cells.push(CLAUSE_MARK + row.cells.pop());
}

/**
 * Some converters leave out what a cell covers below it, but keep empty places for what it covers beside it. Gives how
 * many columns each of the first rows' cells covers, or nothing if the table is not of that kind.
 */
function spansIn(rows: Row[]): Map<string, number> {
  const spans = new Map<string, number>();
  const [{ cells: top }] = rows;
  const isPadded = rows.every(({ cells }) => cells.length === top.length);
  if (isPadded || top[0] === '' || !top.includes('')) return spans;
  for (const { cells } of rows.slice(0, MAX_HEADER_ROWS)) {
    for (const [i, cell] of cells.entries()) {
      const next = cells.findIndex((other, at) => at > i && other !== '');
      if (cell && !spans.has(cell)) spans.set(cell, (next < 0 ? cells.length : next) - i);
    }
  }
  return spans;
}

function withoutGaps(cells: string[], cues: Cues): string[] {
  let last = '';
  return cells.flatMap((cell) => {
    if (cell) last = cell;
    return cell || (kindOf(last, cues) === 'value' && last) || [];
  });
}

export function mendRagged(source: Row[], cues: Cues): Layout {
  const spans = spansIn(source);
  const trimmed = (cells: string[], isTop: boolean): string[] => {
    if (spans.size > 0) return isTop ? cells.filter(Boolean) : withoutGaps(cells, cues);
    return cells.slice(isTop ? 0 : cells.findIndex(Boolean), cells.findLastIndex(Boolean) + 1);
  };
  const rows = source.map(({ cells, ...row }, index) => ({ ...row, cells: trimmed(cells, index === 0) }));
  markClauses(rows, cues);
  const zones = zonesOf(rows, spans, cues);
  const cutter = new RowCutter(zones, cues);
  const { nameHeaders, hasUnits } = cutter;
  const body = rows.slice(zones.headerRows);
  const isHeading = ({ cells }: Row): boolean => distinct(cells).length === 1 && kindOf(cells[0], cues) === 'text';
  const pieces = body.map((row) => (isHeading(row) ? undefined : cutter.cut(row.cells)));
  const mostNames = pieces.reduce((most, row) => Math.max(most, row?.names.length ?? 0), 0);
  const count = Math.max(mostNames, nameHeaders.length);
  const cellsOf = ({ serial, names, unit, values, tail }: Pieces): string[] => [
    ...(zones.hasSerial ? [serial] : []),
    ...Array.from({ length: count }, (_, i) => names[Math.min(i, names.length - 1)]),
    ...(hasUnits ? [unit] : []),
    ...values,
    ...tail,
  ];

  // The columns of names that the header has lost belong to its first.
  const names = [...Array(count - nameHeaders.length).fill(nameHeaders[0] ?? ''), ...nameHeaders];
  const depth = Math.max(1, ...zones.values.map(({ length }) => length));
  const header = Array.from({ length: depth }, (_, level): GridRow => {
    const values = zones.values.map((headers) => headers[Math.min(level, headers.length - 1)]);
    const cells = cellsOf({ serial: rows[0].cells[0], names, unit: '单位', values, tail: zones.tail });
    return { cells, place: rows[Math.max(0, Math.min(level, zones.headerRows - 1))].place };
  });

  // A header with no names under it may be a piece of a value's header.
  const hasSpareHeader = distinct(nameHeaders).length > mostNames;
  // Where most rows do not fit, or values have had to be taken for names, the header was probably misread.
  const misfits = body.filter((row, index) => !pieces[index] && !isHeading(row)).length;
  const valuesAmong = (row: Pieces | undefined): number =>
    row?.names.filter((name) => kindOf(name, cues) === 'value').length ?? 0;
  // Nothing is merged into the first row from above, so if it is as long as the header, each cell is under its own.
  const isWhole = depth === 1 && body[0]?.cells.length === rows[0].cells.length;
  const isMoved = isWhole && pieces[0]?.values[0] !== body[0].cells[+zones.hasSerial + zones.lead.length];
  const isMisread =
    (isMoved && pieces[0] !== undefined) ||
    hasSpareHeader ||
    // What is measured is never named by a number alone.
    (nameHeaders.every((name) => cues.has(name, 'items')) &&
      pieces.some((row) => row?.names.slice(1).some((name) => /^[-≤≥]?\d*\.\d+$|^-\d+$/.test(name)))) ||
    misfits > Math.max(1, body.length / 2) ||
    pieces.some((row) => valuesAmong(row) > Math.max(1, nameHeaders.length) + +zones.hasSerial);
  let isUnderDoubt = false;
  const mended = body.map(({ cells, place, unreliable, guessed }, index): GridRow => {
    const [row, own] = [{ place, ...(unreliable && { unreliable }) }, pieces[index]];
    if (own)
      return {
        cells: cellsOf(own),
        ...row,
        ...((guessed || own.guessed || isMisread || isUnderDoubt) && { guessed: true }),
      };
    if (!isHeading(body[index])) return { cells, ...row, unaligned: true };
    isUnderDoubt = cells.length === 1 && index > 0 && !HEADING.test(cells[0]);
    return { cells: header[0].cells.map(() => cells[0]), ...row };
  });
  for (const row of mended) row.cells = row.cells.map((cell) => cell.replace(CLAUSE_MARK, ''));
  return { header, body: mended };
}
