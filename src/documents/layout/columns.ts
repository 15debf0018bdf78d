// Parts a page into its columns of text, in reading order.

import { groupBy } from '../../base/lists-by-key.js';
import type { Grid } from './cells.js';
import { type Line, lineOf } from './lines.js';
import { type Box, cluster, type Glyph, type Page, quantile } from './page.js';

/** What is read from top to bottom. `side` says which column it is, such as '' for the whole width or 'r' for the right. */
export interface Column {
  side: string;
  glyphs: Glyph[];
  grids: Grid[];
}

interface Item extends Box {
  run?: Line;
  grid?: Grid;
}

const CANDIDATES = 4;

/** Glyphs that are printed one after another along a line. */
function runsOf(glyphs: Glyph[], size: number): Line[] {
  const runs: Glyph[][] = [];
  for (const [index, glyph] of glyphs.entries()) {
    const before = glyphs[index - 1];
    const follows =
      before && Math.abs(glyph.y - before.y) < size * 0.6 && Math.abs(glyph.x - before.x - before.width) < size * 1.05;
    if (follows) runs[runs.length - 1].push(glyph);
    else runs.push([glyph]);
  }
  return runs.map(lineOf);
}

/** Whether these are sentences that fill a column, and not the cells of a table. */
function isProse(items: Item[], width: number): boolean {
  const runs = items.flatMap(({ run }) => run ?? []);
  const lengthOf = (lines: Line[]): number => lines.reduce((sum, { text }) => sum + text.length, 0);
  const long = runs.filter(({ left, right }) => right - left > width * 0.17);
  return lengthOf(long) > lengthOf(runs) / 2 && runs.some(({ text }) => /[。；]/.test(text));
}

/** The stretches of the page in order, if some have prose on both sides of a gutter that ends at `x`. */
function splitAt(items: Item[], x: number, size: number, width: number): [side: string, Item[]][] | undefined {
  const crosses = ({ left, right }: Item): boolean => left < x - size / 2 && right > x - size * 0.7;
  const bands: Item[][] = [[]];
  for (const item of items) {
    if (crosses(item)) bands.push([item], []);
    else bands[bands.length - 1].push(item);
  }
  const parts: [string, Item[]][] = [];
  for (const band of bands) {
    const [left, right] = [
      band.filter((item) => item.left < x - size / 2),
      band.filter((item) => item.left >= x - size / 2),
    ];
    const last = parts.at(-1);
    if (right.length > 1 && isProse(left, width) && isProse(right, width)) parts.push(['l', left], ['r', right]);
    else if (last?.[0] === '') last[1] = last[1].concat(band);
    else parts.push(['', band]);
  }
  return parts.length > 1 ? parts : undefined;
}

function split(items: Item[], side: string, size: number, width: number): Column[] {
  const margin = quantile(
    items.map(({ left }) => left),
    0.05,
  );
  const starts = items.map(({ left }) => left).filter((left) => left > margin + width * 0.2 && left < width * 0.72);
  const candidates = cluster(starts, (left) => left, size / 8)
    .sort((a, b) => b.length - a.length)
    .slice(0, CANDIDATES);
  for (const [x] of side.length < 2 ? candidates.sort((a, b) => a[0] - b[0]) : []) {
    const parts = splitAt(items, x, size, width);
    if (parts)
      return parts.flatMap(([own, part]) => (own ? split(part, side + own, size, width) : columnOf(part, side)));
  }
  return [columnOf(items, side)];
}

function columnOf(items: Item[], side: string): Column {
  return {
    side,
    glyphs: items.flatMap(({ run }) => run?.glyphs ?? []),
    grids: items.flatMap(({ grid }) => grid ?? []),
  };
}

/** Two pages side by side on one sheet leave a wide gap down its middle. */
function isSpread(items: Item[], size: number, width: number): boolean {
  const isClear = items.every(({ left, right }) => right < width / 2 - size * 2 || left > width / 2 + size * 2);
  const hasProse = items.some(({ run }) => run && run.right - run.left > width / 4 && /[。，]/.test(run.text));
  return isClear && hasProse;
}

export function columnsOf(glyphs: Glyph[], grids: Grid[], size: number, { width, height }: Page): Column[] {
  const items: Item[] = [
    ...runsOf(glyphs, size).map((run) => ({
      run,
      left: run.left,
      right: run.right,
      top: run.baseline - run.size,
      bottom: run.baseline,
    })),
    ...grids.map((grid) => ({
      grid,
      left: grid.xs[0],
      right: grid.xs[grid.xs.length - 1],
      top: grid.top,
      bottom: grid.bottom,
    })),
  ];
  items.sort((a, b) => a.top - b.top);
  if (width < height || !isSpread(items, size, width)) return split(items, '', size, width);
  const halves = groupBy(items, ({ left }) => (left < width / 2 ? 'l' : 'r'));
  return (['l', 'r'] as const).map((side) => columnOf(halves.get(side) ?? [], side));
}
