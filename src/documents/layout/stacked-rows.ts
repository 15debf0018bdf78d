// Many tables leave out the rules between rows, so that one box holds a stack of names and the next a stack of values.

import { groupBy } from '../../base/lists-by-key.js';
import { bodyRows } from './aligned/body.js';
import type { Placed } from './aligned/columns.js';
import { type Cell, cellOf, isValue, type Passage } from './cells.js';
import { linesOf } from './lines.js';
import { type Box, type Glyph, middleOf, sizeOf } from './page.js';
import type { Rule } from './rules.js';

/** A stack of no more rows than this is left in one cell if its names do not stand beside its values. */
const SHORT_STACK = 4;

/** The box of a cell, and what is in it. */
export interface Area extends Box {
  glyphs: Glyph[];
  passages: Passage[];
}

/** An upper and a lower deviation, or a value with another in brackets, are one value. */
function isStackOfValues({ passages }: Area): boolean {
  const texts = passages.map(({ text }) => text);
  const isPair = texts.length === 2 && /^(?:\+.*\n[-−+0]|0\n[-−]\d)/.test(texts.join('\n'));
  const values = texts.filter(isValue).length;
  return !isPair && values >= 2 && values >= texts.length * 0.6;
}

/** The lines of these areas, each between the rules that stand beside it. A rule may stop for a value that is merged. */
function piecesOf(areas: Area[], xs: number[], uprights: Rule[], size: number): Placed[] {
  const rulesAt = xs.map((x) => uprights.filter(({ at }) => Math.abs(at - x) < size / 2));
  const isRuled = (edge: number, y: number): boolean => rulesAt[edge].some(({ from, to }) => from <= y && y <= to);
  const isDrawn = (edge: number): boolean => isRuled(edge, (areas[0].top + areas[0].bottom) / 2);
  const implied = xs.map((x, edge) => !isDrawn(edge) && areas.some(({ left, right }) => x === left || x === right));
  const spans = groupBy(
    areas.flatMap(({ glyphs }) => glyphs),
    (glyph) => {
      const { x, y } = middleOf(glyph);
      const isWall = (edge: number): boolean => implied[edge] || isRuled(edge, y);
      const first = xs.findLastIndex((own, edge) => edge === 0 || (own <= x && isWall(edge)));
      const end = xs.findIndex((own, edge) => edge === xs.length - 1 || (own > x && isWall(edge)));
      return first * xs.length + end - 1;
    },
  );
  return [...spans].flatMap(([span, glyphs]) =>
    linesOf(glyphs).map((piece) => ({ piece, first: Math.floor(span / xs.length), last: span % xs.length })),
  );
}

/** The longest stack has a passage for each row. Others add the rows that it lacks. */
function heightsOf(stacks: Area[], pieces: Placed[], size: number): number[] {
  const middlesOf = ({ passages }: Area): number[] => passages.map(({ first, last }) => (first + last) / 2);
  const values = pieces.filter(
    ({ piece }) => isValue(piece.text) && stacks.some(({ left, right }) => piece.right > left && piece.left < right),
  );
  const serials = pieces.filter(({ piece, first }) => first === 0 && /^\d+$/.test(piece.text));
  const columns = [...groupBy(values, ({ first }) => first).values()].sort((a, b) => b.length - a.length);
  const heights: number[] = [];
  const baselines = [...columns.flat(), ...serials].map(({ piece }) => piece.baseline);
  for (const height of [...baselines, ...stacks.flatMap(middlesOf)])
    if (heights.every((other) => Math.abs(other - height) > size * 1.1)) heights.push(height);
  return heights.sort((a, b) => a - b);
}

/** The rows that a row of areas holds, with no cells for the areas that are not divided. */
function unstack(row: Area[], own: Area[], xs: number[], uprights: Rule[]): (Cell | undefined)[][] | undefined {
  const stacks = own.filter((area) => area !== row[0] && isStackOfValues(area));
  if (stacks.length === 0) return undefined;
  const size = sizeOf(stacks[0].glyphs);
  const isWhole = ({ passages, glyphs }: Area, column: number): boolean =>
    passages.length === 1 && (column === 0 || !isValue(passages[0].text)) && glyphs.length > 0;
  const divided = own.filter((area) => !isWhole(area, row.indexOf(area)));
  const pieces = piecesOf(divided, xs, uprights, size);
  const heights = heightsOf(stacks, pieces, size);
  const columns = xs.slice(1).map((right, column) => ({ left: xs[column], right }));
  const isPart = (column: number): boolean => column > 0 && row[column] === row[column - 1];
  const rows = bodyRows({ pieces, heights, columns, xs, levels: [], isPart });
  // Each row needs something that tells it from the others.
  const varies = (area: Area): boolean =>
    new Set(rows.map((cells) => cells[row.indexOf(area)]).filter(({ text }) => text !== '')).size > 1;
  const isMisfit = rows.length <= SHORT_STACK && rows.flat().some(({ guessed }) => guessed);
  if (divided.filter(varies).length < 2 || isMisfit) return undefined;
  return rows.map((cells) => cells.map((cell, column) => (divided.includes(row[column]) ? cell : undefined)));
}

/** The rows of cells for a grid of areas, whose columns have these edges. */
export function splitRows(areas: Area[][], xs: number[], uprights: Rule[]): Cell[][] {
  const whole = new Map(areas.flat().map((area) => [area, cellOf(area.passages)]));
  return areas.flatMap((row, index) => {
    const own = [...new Set(row)].filter(
      (area) => !areas[index - 1]?.includes(area) && !areas[index + 1]?.includes(area),
    );
    const stack = unstack(row, own, xs, uprights) ?? [[]];
    return stack.map((cells) => row.map((area, column) => cells[column] ?? (whole.get(area) as Cell)));
  });
}
