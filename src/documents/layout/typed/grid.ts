// Estimates where the lines of a table that is set with spaces stood on the page, so that it is read as one in a PDF is.
import { bodyRows, rowHeights } from '../aligned/body.js';
import type { Placed } from '../aligned/columns.js';
import { headerRows } from '../aligned/header.js';
import { type Cell, isValue } from '../cells.js';
import { placeLines, spreadValues } from './columns.js';
import { placeHeader } from './header.js';
import { areStacked, setBaselines, sharesColumn, type TypedLine } from './lines.js';

export interface TypedRow {
  cells: Cell[];
  /** Of its line in the file. */
  index: number;
  guessed: boolean;
}

export const MAX_PIECES = 40;
const MAX_HEADER_LINES = 12;

const isData = ({ pieces }: TypedLine): boolean =>
  pieces.slice(1).some(({ text }) => isValue(text)) || (pieces.length > 1 && /^\d+$/.test(pieces[0].text));
const has = (line: Placed[] | undefined, column: number): boolean =>
  line?.some(({ first }) => first === column) ?? false;

/** Columns may be named by numbers, such as heights, under a header that has too few pieces to name them. */
function namesColumns(lines: TypedLine[], at: number): boolean {
  const { pieces } = lines[at];
  const next = lines.slice(at + 1).find(isData);
  const isNamed = lines
    .slice(0, at)
    .some((line) => line.pieces.filter(({ right }) => right > pieces[0].left).length >= pieces.length);
  const areNumbers = pieces.length > 2 && pieces.every(({ text }) => isValue(text));
  return at > 0 && areNumbers && !isNamed && next !== undefined && next.pieces.length > pieces.length;
}

/** The header ends before the first values, or before the wrapped cells that stand round them. */
function headerLength(lines: TypedLine[]): number {
  const first = lines.findIndex(isData);
  if (first < 0 || first > MAX_HEADER_LINES) return 1;
  if (namesColumns(lines, first)) return first + 1;
  const values = { ...lines[first], pieces: lines[first].pieces.filter(({ text }) => isValue(text)) };
  let length = first;
  for (; length > 0; length--) {
    const [line, mirror] = [lines[length - 1], lines[2 * first - length + 1]];
    const isHeaded =
      length === 1 ? line.pieces.length === 1 : lines.slice(0, length - 1).some(({ pieces }) => pieces.length > 1);
    const isWrapped = mirror && !isData(mirror) && areStacked(line, mirror) && !areStacked(line, values);
    if (
      !isWrapped ||
      !isHeaded ||
      line.index + 1 < lines[length].index ||
      line.pieces.length > lines[first].pieces.length
    )
      break;
  }
  return length;
}

/** A wrapped cell has as many lines under its row's values as over them. */
function rowEnds(placed: Placed[][], rows: number[]): Set<number> {
  const ends = new Set<number>();
  let start = 0;
  for (const [order, row] of rows.entries()) {
    const next = rows[order + 1] ?? placed.length;
    let end = row;
    for (const { first } of placed.slice(start, row).flat()) {
      const over = placed.slice(start, row).filter((line) => has(line, first)).length;
      const under = [...placed.keys()].slice(row + 1, next).filter((at) => has(placed[at], first));
      end = Math.max(end, under.slice(0, over).at(-1) ?? row);
    }
    // One line between two rows, in a column that neither uses, is a cell of both.
    const isShared =
      next - end === 2 &&
      placed[end + 1].every(
        ({ first }) => !has(placed[end], first) && !has(placed[next], first) && !has(placed[next + 1], first),
      );
    if (!isShared) ends.add(end);
    start = end + 1 + Number(isShared);
  }
  return ends;
}

/** The lines that are rows. Values with no name, between rows that lack them, are merged cells of those rows. */
function rowLines(placed: Placed[][], width: number): number[] {
  const heights = new Set(rowHeights(placed, width));
  const rows = [...placed.keys()].filter((at) => heights.has(placed[at][0].piece.baseline));
  const lone = [...placed.keys()].filter(
    (at) => !rows.includes(at) && placed[at].length > 1 && /^\d+$/.test(placed[at][0].piece.text),
  );
  const all = [...rows, ...lone.filter((at) => rows.every((row) => Math.abs(row - at) > 1))].sort((a, b) => a - b);
  const isNamed = (at: number): boolean => placed[at]?.some(({ piece }) => !isValue(piece.text));
  return all.filter((at, order) => {
    const around = [placed[all[order - 1]], placed[all[order + 1]]];
    const isBetween = around.every((line) => line && placed[at].every(({ first }) => !has(line, first)));
    return !isBetween || isNamed(at);
  });
}

/** Undefined if the lines do not fall into columns. */
export function typedRows(lines: TypedLine[]): TypedRow[] | undefined {
  const length = headerLength(lines);
  const [top, body] = [lines.slice(0, length), lines.slice(length)];
  const { columns, placed } = placeLines(body.map(({ pieces }) => pieces));
  if (columns.length < 2 || columns.length > MAX_PIECES) return undefined;
  const isStacked = (a: number, b: number): boolean => sharesColumn(placed[a], placed[b]);
  setBaselines(body, isStacked);
  const rows = rowLines(placed, columns.length);
  setBaselines(body, isStacked, rowEnds(placed, rows));

  const valued = [...columns.keys()].filter((column) => {
    const own = placed.flat().filter(({ first }) => first === column);
    return column > 0 && own.filter(({ piece }) => isValue(piece.text)).length * 2 > own.length;
  });
  for (const line of placed) spreadValues(line, columns, (column) => valued.includes(column));
  const { names, guessed } = placeHeader(top, columns, valued);
  // The widths of cells are not known. With none, every line counts as full, and goes on in the next.
  const xs = Array(columns.length + 1).fill(0);
  const header = length > 0 ? headerRows(names, columns, xs, []) : [];
  const lowest = header.at(-1);
  const isPart = (column: number): boolean =>
    lowest !== undefined && column > 0 && lowest[column] === lowest[column - 1];
  const heights = rows.map((at) => body[at].baseline);
  const isMisread = guessed || valued.some((column) => isPart(column) || isPart(column + 1));
  return [
    ...header.map((cells, at) => ({ cells, index: top[Math.min(at, length - 1)].index, guessed: false })),
    ...bodyRows({ pieces: placed.flat(), heights, columns, xs, levels: [], isPart }).map((cells, order) => {
      const line = placed[rows[order]];
      const isWhole = valued.every((column) =>
        line.some(({ piece, first }) => first === column && piece.text === cells[column].text),
      );
      const isNamed = cells.slice(0, valued[0]).every((cell) => !cell.guessed && cell.text !== '');
      return { cells, index: body[rows[order]].index, guessed: isMisread || !isWhole || !isNamed };
    }),
  ];
}
