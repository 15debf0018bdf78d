// The header of a table with no upright rules, and which columns each of its upper cells covers.

import { groupBy } from '../../../base/lists-by-key.js';
import type { Cell } from '../cells.js';
import { centreOf } from '../lines.js';
import type { Rule } from '../rules.js';
import { cellOfPieces, heightOf, overlap, type Placed, place, type Span } from './columns.js';

export const isBeside = (other: Placed, placed: Placed): boolean =>
  other !== placed && Math.abs(other.piece.baseline - placed.piece.baseline) < placed.piece.size / 3;

/** A column under a wider cell has its own name lower down than the middle of the header. */
export function isSunken(column: number, placed: Placed, header: Placed[]): boolean {
  const { piece } = placed;
  const own = header.filter((other) => other !== placed && other.first === column && other.last === column);
  const isTaken = header.some((other) => isBeside(other, placed) && other.first <= column && column <= other.last);
  return (
    !isTaken &&
    own.length > 0 &&
    own[0].piece.baseline > piece.baseline + piece.size * 0.8 &&
    heightOf(own) > heightOf(header) + piece.size / 4
  );
}

/** A cell above others covers the columns that a short rule under it does, or those that it is centred on. */
function widen(placed: Placed, header: Placed[], columns: Span[], levels: Rule[]): void {
  const { piece } = placed;
  const lowest = header[header.length - 1].piece.baseline;
  const rule = levels.find(
    ({ at, from, to }) => at > piece.baseline && at < lowest && from < piece.left && to > piece.right,
  );
  const extent = rule && { left: rule.from, right: rule.to };
  if (
    extent &&
    extent.left > columns[0].right &&
    !header.some((other) => isBeside(other, placed) && overlap(other.piece, extent))
  ) {
    Object.assign(placed, place(piece, columns, extent));
    return;
  }
  const [start, end] = [placed.first, placed.last];
  for (let first = start; first === start || isSunken(first, placed, header); first--) {
    for (let last = end; last === end || isSunken(last, placed, header); last++) {
      const ends = [centreOf(columns[first]) + centreOf(columns[last]), columns[first].left + columns[last].right];
      const isCentred = ends.some((sum) => Math.abs(sum / 2 - centreOf(piece)) < piece.size * 1.5);
      if (isCentred && last - first > placed.last - placed.first) Object.assign(placed, { first, last });
    }
  }
}

/** A row for each level of cells. `header` is in reading order. */
export function headerRows(header: Placed[], columns: Span[], xs: number[], levels: Rule[]): Cell[][] {
  for (const placed of header) widen(placed, header, columns, levels);
  const blocks = [...groupBy(header, ({ first, last }) => `${first} ${last}`).values()].map((members) => ({
    ...members[0],
    cell: cellOfPieces(members, xs),
  }));
  const stacks = columns.map((_, column) => blocks.filter(({ first, last }) => first <= column && column <= last));
  // A column with no name of its own is a part of the one before it, unless that has the serial numbers.
  for (let column = 1; column < stacks.length; column++) {
    if (stacks[column].length === 0) stacks[column] = stacks[column > 1 ? column - 1 : column + 1] ?? [];
  }
  const depth = Math.max(...stacks.map(({ length }) => length));
  const filled = stacks.map((stack) => (stack.length > 0 ? stack.map(({ cell }) => cell) : [{ text: '' }]));
  return Array.from({ length: depth }, (_, row) => filled.map((stack) => stack[Math.min(row, stack.length - 1)]));
}
