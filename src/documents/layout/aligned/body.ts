// The rows of a table that does not rule them off. Each line with a value is a row. Other text is a wrapped cell, a
// name that is printed once for several rows, or a heading over them.

import { groupBy } from '../../../base/lists-by-key.js';
import { type Cell, isValue } from '../cells.js';
import type { Rule } from '../rules.js';
import { cellOfPieces, heightOf, isParted, type Placed, type Span } from './columns.js';
import { type Column, type Fit, fitLines } from './fit.js';

export interface Body {
  pieces: Placed[];
  /** Of the rows. */
  heights: number[];
  columns: Span[];
  /** The edges of the columns. */
  xs: number[];
  levels: Rule[];
  /** Whether a column has no header of its own, so that it divides the one to its left. */
  isPart(column: number): boolean;
}

const HAS_UNIT = /\/ ?[(（[［%℃a-zA-Zμ]/;

/** The height of each row. */
export function rowHeights(lines: Placed[][], width: number): number[] {
  const isValued = (line: Placed[]): boolean => line.some(({ piece, first }) => first > 0 && isValue(piece.text));
  const candidates = lines.filter(isValued);
  // Values between two rows that both lack them are merged cells of those.
  const valued = candidates
    .filter((line, at) => {
      const around = [candidates[at - 1], candidates[at + 1]];
      const lacks = (other?: Placed[]): boolean =>
        other !== undefined &&
        Math.abs(heightOf(other) - heightOf(line)) < line[0].piece.size * 1.3 &&
        !other.some(({ first }) => line.some((own) => own.first === first));
      return !around.every(lacks);
    })
    .map(heightOf);
  const serials = lines.filter(([{ piece, first }]) => first === 0 && /^\d+$/.test(piece.text));
  if (valued.length === 0 && serials.length > 0) return serials.map(heightOf);
  const standsAlone = (line: Placed[]): boolean =>
    valued.every((height) => Math.abs(height - heightOf(line)) > line[0].piece.size * 1.3);
  const isFull = (line: Placed[]): boolean =>
    line.length > Math.max(1, width / 2) || (line[0].first === 0 && line[0].last > 0);
  const heights = lines
    .map(heightOf)
    .filter((height, at) => valued.includes(height) || (isFull(lines[at]) && standsAlone(lines[at])));
  return heights.length > 0 ? heights : lines.map(heightOf);
}

/** A heading holds for the names under it, until one is no longer indented or has a unit as the heading has. */
function isUnder([{ piece: heading }]: Placed[], { piece: first }: Placed, { piece }: Placed): boolean {
  if (piece === first) return true;
  const isIndented = ({ left }: Span): boolean => left > heading.left + heading.size / 2;
  return (isIndented(piece) || !isIndented(first)) && !(HAS_UNIT.test(heading.text) && HAS_UNIT.test(piece.text));
}

function fillColumn(rows: Cell[][], column: number, pieces: Placed[], fits: Fit[], xs: number[]): void {
  let heading: { pieces: Placed[]; first: Placed; row: number } | undefined;
  for (const { from, to, start, end, isOff } of fits) {
    const own = pieces.slice(from, to);
    if (start === end) {
      const above = heading?.first === own[0] ? heading.pieces : [];
      heading = { pieces: [...above, ...own], first: pieces[to], row: start };
      continue;
    }
    const isSameGroup =
      heading && (heading.first === own[0] || rows[start][column - 1] === rows[heading.row][column - 1]);
    if (heading && !(isSameGroup && isUnder(heading.pieces, heading.first, own[0]))) heading = undefined;
    const text = [heading?.pieces, own].flatMap((part) => (part ? cellOfPieces(part, xs).text : [])).join('\n');
    const cell: Cell = { text, ...(isOff && { guessed: true }) };
    for (const row of rows.slice(start, end)) for (let at = column; at <= own[0].last; at++) row[at] = cell;
  }
}

export function bodyRows({ pieces, heights, columns, xs, levels, isPart }: Body): Cell[][] {
  const gaps = heights
    .slice(1)
    .filter((height, index) => columns.some((column) => isParted(levels, column, [heights[index], height])));
  // Where the rows are ruled off, a rule that stops short shows a merged cell.
  const isRuled = gaps.length > 0 && gaps.length >= (heights.length - 1) * 0.8;
  const byColumn = groupBy(
    pieces.toSorted((a, b) => a.piece.baseline - b.piece.baseline),
    ({ first }) => first,
  );
  const hasValues = (column: number): boolean => {
    const own = byColumn.get(column) ?? [];
    return column > 0 && own.filter(({ piece }) => isValue(piece.text)).length * 2 > own.length;
  };
  const lastKey = byColumn.get(0)?.every(({ piece }) => /^\d+$/.test(piece.text)) ? 1 : 0;
  const rows = heights.map((): Cell[] => []);
  for (const [index, span] of columns.entries()) {
    const own = byColumn.get(index) ?? [];
    const isShared = isPart(index) || isPart(index + 1);
    // A part of a column is merged no further than the cell to its left.
    const left = isShared ? index - 1 - Number(isPart(index)) : -1;
    const isCut: Column['isCut'] = (above, below) =>
      isParted(levels, span, [above, below]) || (isRuled ? false : undefined);
    const lines = own.map(({ piece }) => piece);
    const fits = fitLines(lines, heights, {
      kind: hasValues(index) ? 'value' : index <= lastKey && !isShared ? 'key' : 'other',
      room: xs[index + 1] - xs[index],
      isCut,
      mayJoin: (row) => rows[row][left] === rows[row - 1][left] && !isCut(heights[row - 1], heights[row]),
      isTaken: (row) =>
        rows[row]?.[index] !== undefined &&
        !own.some(({ piece }) => Math.abs(piece.baseline - heights[row]) < piece.size / 2),
    });
    fillColumn(rows, index, own, fits, xs);
  }
  fillGaps(rows, columns.length, isPart, isRuled);
  return rows;
}

function fillGaps(rows: Cell[][], width: number, isPart: (column: number) => boolean, isRuled: boolean): void {
  const columns = [...Array(width).keys()];
  const firstFull = columns.findIndex((column) => rows.every((row) => row[column]));
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1] ?? [];
    // A value between two columns is centred on all the empty ones round it.
    let first = columns.findIndex(
      (column) => row[column] && row[column] === row[column + 1] && isValue(row[column].text),
    );
    for (let last = row.lastIndexOf(row[first]); first > 1 && last < width - 1 && !row[first - 1] && !row[last + 1]; ) {
      [first, last] = [first - 1, last + 1];
      row[first] = row[last] = row[first + 1];
    }
    for (const column of columns) {
      if (isPart(column)) row[column] ??= row[column - 1];
      else if (
        isPart(column + 1) &&
        row[column + 1] &&
        !isValue(row[column + 1].text) &&
        row[column - 1] !== above[column - 1]
      )
        row[column] ??= row[column + 1];
      // A name may also stand beside the first of its rows.
      else if (!isRuled && column < firstFull && row[column - 1] === above[column - 1]) row[column] ??= above[column];
      row[column] ??= { text: '' };
    }
  }
}
