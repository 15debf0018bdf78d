// The columns of a table with no upright rules, and the pieces of text that stand in them.

import { groupBy } from '../../../base/lists-by-key.js';
import { type Cell, cellOf, isValue, passagesOf } from '../cells.js';
import { type Line, lineOf, piecesOf } from '../lines.js';
import type { Rule } from '../rules.js';

export interface Span {
  left: number;
  right: number;
}

/** A piece of a line, and the first and last of the columns that it stands in. */
export interface Placed {
  piece: Line;
  first: number;
  last: number;
}

export const overlap = (a: Span, b: Span): boolean => a.left < b.right && b.left < a.right;
const isCharacter = (piece: Line | undefined): boolean => /^\p{sc=Han}$/u.test(piece?.text ?? '');

/** The pieces of a line. Two lone characters side by side are a name that is spaced out. */
export function cellPieces(line: Line): Line[] {
  const pieces = piecesOf(line, 0.8);
  for (let at = 0; at < pieces.length - 1; at++) {
    const [before, first, second, after] = [-1, 0, 1, 2].map((step) => pieces[at + step]);
    const isPair = isCharacter(first) && isCharacter(second) && !isCharacter(before) && !isCharacter(after);
    if (isPair && second.left - first.right < line.size * 2.2)
      pieces.splice(at, 2, lineOf([...first.glyphs, ...second.glyphs]));
  }
  return pieces;
}

/** A centred header may stand clear of the short cells under it, if these are set flush left or right. */
function unnamedBeside(piece: Line, columns: Span[], header: Line[]): Span | undefined {
  const gapTo = ({ left, right }: Span): number => Math.max(left - piece.right, piece.left - right);
  const sorted = columns.toSorted((a, b) => gapTo(a) - gapTo(b));
  const beside = [sorted.find(({ left }) => left < piece.left), sorted.find(({ left }) => left > piece.left)];
  return sorted.find((column) => beside.includes(column) && !header.some((name) => overlap(name, column)));
}

/** The fullest lines lay the columns down. A piece that lies across two of them, or between two, is a merged cell. */
export function columnsOf(body: Line[][], header: Line[][]): Span[] {
  const columns: Span[] = [];
  const byCount = (lines: Line[][]): Line[][] => lines.toSorted((a, b) => b.length - a.length);
  for (const pieces of [...byCount(body), ...byCount(header)]) {
    for (const piece of pieces) {
      const under = columns.filter((column) => overlap(column, piece));
      const isInside =
        columns.some(({ right }) => right <= piece.left) && columns.some(({ left }) => left >= piece.right);
      const isBetween =
        isInside && (header.includes(pieces) || (isValue(piece.text) && pieces.length < columns.length));
      const unnamed = under.length === 0 && header.includes(pieces) && unnamedBeside(piece, columns, header.flat());
      if (unnamed) under.push(unnamed);
      if (under.length === 0 && !isBetween) columns.push({ left: piece.left, right: piece.right });
      const isOwn =
        unnamed ||
        (under.length === 1 &&
          pieces.length > 1 &&
          pieces.every((other) => other === piece || !overlap(other, under[0])));
      if (isOwn)
        Object.assign(under[0], {
          left: Math.min(under[0].left, piece.left),
          right: Math.max(under[0].right, piece.right),
        });
    }
  }
  return columns.sort((a, b) => a.left - b.left);
}

export function place(piece: Line, columns: Span[], extent: Span = piece): Placed {
  const first = columns.findIndex(({ right }) => right > extent.left);
  const last = columns.findLastIndex(({ left }) => left < extent.right);
  return { piece, first: Math.max(0, Math.min(first < 0 ? last : first, last)), last: Math.max(first, last) };
}

export const heightOf = (members: Placed[]): number =>
  (members[0].piece.baseline + members[members.length - 1].piece.baseline) / 2;

/** Whether a rule crosses this span between two heights. */
export function isParted(levels: Rule[], { left, right }: Span, heights: number[]): boolean {
  const [top, bottom, middle] = [Math.min(...heights), Math.max(...heights), (left + right) / 2];
  return levels.some(({ at, from, to }) => at > top && at < bottom && from < middle && to > middle);
}

/** The cell that these pieces make. `xs` are the edges of the columns. */
export function cellOfPieces(members: Placed[], xs: number[]): Cell {
  const lines = [...groupBy(members, ({ piece }) => Math.round(piece.baseline)).values()].map((same) =>
    lineOf(same.flatMap(({ piece }) => piece.glyphs)),
  );
  const [{ first, last }] = members;
  return cellOf(
    passagesOf(
      lines.sort((a, b) => a.baseline - b.baseline),
      xs[last + 1] - xs[first],
    ),
  );
}
