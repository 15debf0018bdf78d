// Tables whose cells are drawn. Places with no rule between them are one merged cell.
import { MAX_COLUMNS } from '../blocks.js';
import { type Cell, type Grid, isValue, readCell } from './cells.js';
import { linesOf, piecesOf } from './lines.js';
import { type Box, contains, type Glyph, middleOf } from './page.js';
import { networksOf, positionsOf, type Rule, type Rules } from './rules.js';
import { type Area, splitRows } from './stacked-rows.js';

interface Frame {
  xs: number[];
  ys: number[];
  areas: Area[][];
  uprights: Rule[];
}

/** For each position, whether a rule there covers the middle of each step along it. */
function coverage(rules: Rule[], positions: number[], steps: number[], slack: number): boolean[][] {
  return positions.map((position) => {
    const here = rules.filter(({ at }) => Math.abs(at - position) <= slack * 1.2);
    return steps.slice(1).map((end, index) => {
      const middle = (steps[index] + end) / 2;
      return here.some(({ from, to }) => from <= middle && middle <= to);
    });
  });
}

function frameOf({ levels, uprights, slack }: Rules): Frame | undefined {
  // A table may be open at its sides, and at its top or bottom where a page ends.
  const ends = (rules: Rule[]): number[] => [
    Math.min(...rules.map(({ from }) => from)),
    Math.max(...rules.map(({ to }) => to)),
  ];
  const xs = positionsOf([...uprights.map(({ at }) => at), ...ends(levels)], slack);
  const ys = positionsOf([...levels.map(({ at }) => at), ...ends(uprights)], slack);
  if (xs.length < 3 || xs.length > MAX_COLUMNS || ys.length < 2) return undefined;
  const [walls, floors] = [coverage(uprights, xs, ys, slack), coverage(levels, ys, xs, slack)];
  // The boxes and arrows of a figure hang together too, but nothing rules them off from side to side.
  const isFull = (covered: boolean[], steps: number[]): boolean =>
    covered.reduce((sum, is, i) => sum + (is ? steps[i + 1] - steps[i] : 0), 0) >
    (steps[covered.length] - steps[0]) * 0.9;
  const [across, down] = [
    floors.filter((row) => isFull(row, xs)).length,
    walls.filter((column) => isFull(column, ys)).length,
  ];
  if (across === 0 || across + down < 3) return undefined;
  const areas: Area[][] = ys.slice(1).map(() => []);
  for (const [row, places] of areas.entries()) {
    for (let column = 0; column < xs.length - 1; column++) {
      if (places[column]) continue;
      let [right, bottom] = [column + 1, row + 1];
      while (right < xs.length - 1 && !walls[right][row] && !places[right]) right++;
      const goesOn = (): boolean =>
        !floors[bottom].slice(column, right).includes(true) &&
        !walls.slice(column + 1, right).some((wall) => wall[bottom]);
      while (bottom < areas.length && goesOn()) bottom++;
      const area: Area = {
        left: xs[column],
        right: xs[right],
        top: ys[row],
        bottom: ys[bottom],
        glyphs: [],
        passages: [],
      };
      for (const covered of areas.slice(row, bottom)) for (let at = column; at < right; at++) covered[at] = area;
    }
  }
  return { xs, ys, areas, uprights };
}

/** Some tables rule the columns of their header only. A row's values then stand apart, each under its own. */
function partColumns({ xs, areas }: Frame, area: Area): void {
  const [first, end] = [xs.indexOf(area.left), xs.indexOf(area.right)];
  if (end - first < 2) return;
  const pieces = linesOf(area.glyphs).flatMap((line) => piecesOf(line));
  const parts = xs.slice(first, end).map((left, index) => {
    const right = xs[first + index + 1];
    return { left, right, inside: pieces.filter((piece) => piece.left >= left && piece.right <= right) };
  });
  const fits =
    parts.every(({ inside }) => inside.length > 0) && parts.flatMap(({ inside }) => inside).length === pieces.length;
  if (!fits || !pieces.some(({ text }) => isValue(text))) return;
  for (const [index, { left, right, inside }] of parts.entries()) {
    const part = { ...area, left, right, glyphs: inside.flatMap(({ glyphs }) => glyphs) };
    for (const row of areas) if (row[first + index] === area) row[first + index] = part;
  }
}

/** Leaves out the columns and rows that only rules out of line have made. */
function withoutSlivers(grid: Grid, size: number): Grid {
  let { xs, rows } = grid;
  for (let column = xs.length - 2; column >= 0; column--) {
    const isNarrow = xs[column + 1] - xs[column] < size;
    const isNeeded = (row: Cell[]): boolean =>
      row[column] !== row[column - 1] && !(isNarrow && (row[column] === row[column + 1] || row[column].text === ''));
    if (rows.some(isNeeded)) continue;
    xs = xs.toSpliced(column, 1);
    rows = rows.map((row) => row.toSpliced(column, 1));
  }
  const addsText = (row: Cell[], index: number): boolean =>
    row.some((cell, column) => cell.text !== '' && cell !== rows[index - 1]?.[column]);
  return { ...grid, xs, rows: rows.filter(addsText) };
}

/** Separates a page's ruled tables from the rest of its glyphs. */
export function findRuledTables(glyphs: Glyph[], rules: Rules, size: number): { grids: Grid[]; rest: Glyph[] } {
  const grids: Grid[] = [];
  let rest = glyphs;
  const frames = networksOf(rules).flatMap((network) => frameOf(network) ?? []);
  const boxOf = ({ xs, ys }: Frame): Box => ({
    left: xs[0],
    right: xs[xs.length - 1],
    top: ys[0],
    bottom: ys[ys.length - 1],
  });
  // A table inside a frame takes its text first.
  for (const frame of frames.sort((a, b) => b.xs[0] - a.xs[0])) {
    const box = boxOf(frame);
    const inside = rest.filter((glyph) => contains(box, middleOf(glyph)));
    if (inside.filter(({ ink }) => ink.turn === 0).length < inside.length / 3) continue;
    for (const glyph of inside) {
      const { x, y } = middleOf(glyph);
      frame.areas[frame.ys.findLastIndex((edge) => edge <= y)]?.[
        frame.xs.findLastIndex((edge) => edge <= x)
      ]?.glyphs.push(glyph);
    }
    for (const area of new Set(frame.areas.flat())) partColumns(frame, area);
    const areas = [...new Set(frame.areas.flat())];
    const filled = areas.filter((area) => area.glyphs.length > 0).length;
    if (filled === 0 || filled < areas.length / 8) continue;
    for (const area of areas) area.passages = readCell(area.glyphs, area, rules.slants);
    const grid = withoutSlivers(
      { xs: frame.xs, rows: splitRows(frame.areas, frame.xs, frame.uprights), top: box.top, bottom: box.bottom },
      size,
    );
    if (grid.xs.length < 3) continue;
    grids.push(grid);
    rest = rest.filter((glyph) => !contains(box, middleOf(glyph)));
  }
  return { grids, rest };
}
