// Works out the columns, rows and merged cells of a table from where its text stands.
import { MAX_COLUMNS } from '../../blocks.js';
import { type Grid, isValue } from '../cells.js';
import type { Line } from '../lines.js';
import type { Rule } from '../rules.js';
import { bodyRows, rowHeights } from './body.js';
import { cellPieces, columnsOf, place } from './columns.js';
import { withDeviations } from './deviations.js';
import { headerRows } from './header.js';

/** The header ends at the first rule across the table, or else before the first values. */
function headerLength(lines: Line[], pieces: Line[][], levels: Rule[]): number {
  const width = Math.max(...lines.map(({ right }) => right)) - Math.min(...lines.map(({ left }) => left));
  const [rule] = levels
    .filter(({ at, from, to }) => to - from >= width && at > lines[0].baseline)
    .sort((a, b) => a.at - b.at);
  const firstValued = pieces.findIndex((line) => line.slice(1).some(({ text }) => isValue(text)));
  if (rule)
    return firstValued === 0 && pieces[0].length > 2 && isValue(pieces[0][0].text)
      ? 0
      : lines.findIndex(({ baseline }) => baseline > rule.at);
  if (firstValued < 0 || firstValued > 6) return 1;
  // The first row may start with a wrapped cell, half a line above its values.
  const { baseline, size } = lines[firstValued];
  return lines.findIndex((line) => line.baseline > baseline - size);
}

export function gridOfLines(lines: Line[], allLevels: Rule[]): Grid | undefined {
  const [top, bottom] = [lines[0].baseline - lines[0].size, lines[lines.length - 1].baseline];
  const levels = allLevels.filter(({ at }) => at > top && at < bottom);
  const given = lines.map(cellPieces);
  const length = headerLength(lines, given, levels);
  const pieces = [...given.slice(0, length), ...withDeviations(given.slice(length))];
  const columns = columnsOf(pieces.slice(length), pieces.slice(0, length));
  if (columns.length < 2 || columns.length > MAX_COLUMNS) return undefined;
  const xs = [
    columns[0].left,
    ...columns.slice(1).map(({ left }, index) => (left + columns[index].right) / 2),
    columns[columns.length - 1].right,
  ];
  const placed = pieces.map((line) => line.map((piece) => place(piece, columns)));
  const header = headerRows(placed.slice(0, length).flat(), columns, xs, levels);
  const names = header.at(-1);
  const isPart = (column: number): boolean => names !== undefined && column > 0 && names[column] === names[column - 1];
  const body = placed.slice(length);
  const heights = rowHeights(body, columns.length);
  const rows = [...header, ...bodyRows({ pieces: body.flat(), heights, columns, xs, levels, isPart })];
  return rows.length > 1 ? { xs, rows, top, bottom } : undefined;
}
