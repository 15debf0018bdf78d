// Shares the lines of one column out among the rows of a table that does not rule them off. A cell is some lines that
// stand at the middle, the top or the foot of some rows. Of all the ways to cut lines and rows, the least odd is taken.
import { isValue, runsOn, WIDEST_LEADING } from '../cells.js';
import type { Line } from '../lines.js';

export interface Column {
  /** Every row has a `key`. A `value` is seldom merged. */
  kind: 'key' | 'value' | 'other';
  /** Its width, or 0 if that is not known. */
  room: number;
  /** Whether a rule parts two heights. Undefined if there is none, but the rows are not ruled off anyway. */
  isCut(above: number, below: number): boolean | undefined;
  /** Whether a cell that has the row before this one may have this one too. */
  mayJoin(row: number): boolean;
  /** Whether a cell from further left covers this row. */
  isTaken(row: number): boolean;
}

/** The merged cells of a column all have their text in the middle, or all at the top. */
interface Setting extends Column {
  isFlushTop: boolean;
}

/** The lines from `from` and before `to` are the cell of the rows from `start` and before `end`. A heading has none. */
export interface Fit {
  from: number;
  to: number;
  start: number;
  end: number;
  /** It does not stand where such a cell would. */
  isOff: boolean;
}

/** What counts against a reading. A cell that is out of place by the size of its text counts 1. */
const ODDITY = {
  emptyRow: { key: 0.6, value: 0.1, other: 0.15 },
  merged: 0.25,
  /** For each further line of a merged cell that is level with a row. */
  levelLine: { key: 0.3, value: 0.3, other: 0.25 },
  /** A group of rows of another size than the one before it. */
  change: 0.2,
  atTop: 0.3,
  atFoot: 0.35,
  heading: 0.7,
  wrong: 3,
};
const MAX_CELL_LINES = 40;
/** In sizes of the text. */
const [USUAL_LEADING, LEVEL, OFF] = [1.75, 0.15, 0.45];
/** Ends with a colon or a unit, as 酸度/(°T) does over its cases. */
const CLOSED = /[：:]$|\/ ?(?:[(（].*[)）]|[^\p{sc=Han}]+)$/u;

/** How odd it is that two lines are of one cell, and that they are not. */
function oddityOfJoint(above: Line, line: Line, pitch: number, column: Column): [joined: number, parted: number] {
  const step = (line.baseline - above.baseline) / line.size;
  const isCut = column.isCut(above.baseline, line.baseline);
  if (step < 0.3) return [0, Infinity];
  if (isCut || (isValue(above.text) && isValue(line.text))) return [Infinity, 0];
  if (isCut === false) return [0, ODDITY.wrong];
  // A name may be written downwards.
  if (/^\p{sc=Han}{2}$/u.test(above.text + line.text)) return [0, 0.2];
  if (step > WIDEST_LEADING) return [Infinity, 0];
  if (/[(（][^)）]*$|[、，/]$/.test(above.text) || /^[(（](?!\d\d?[)）])|^[及和或的、，)）]/.test(line.text))
    return [0, 0.7];
  if (step < Math.min(pitch / line.size - 0.12, USUAL_LEADING)) return [0, 0.5];
  const wide = Math.max(0, step - USUAL_LEADING) / 2;
  return !CLOSED.test(above.text) && runsOn(above, line, column.room)
    ? [wide, /[，。；]/.test(above.text + line.text) ? 0.5 : 0.15]
    : [0.4 + wide, 0];
}

/** How far some lines are from where the cell of these rows would be, and how odd it is in all. */
function placement(lines: Line[], heights: number[], start: number, end: number, column: Setting): [number, number] {
  const [{ baseline: top, size }, foot] = [lines[0], lines[lines.length - 1].baseline];
  const [first, last] = [heights[start], heights[end - 1]];
  const middle = (top + foot) / 2;
  if (column.isCut(first, middle)) return [0, ODDITY.wrong * 2];
  if (column.isCut(first, last) === false && end - start > 1) return [0, 0];
  const away = (a: number, b: number): number => Math.max(0, Math.abs(a - b) / size - LEVEL);
  const isMerged = end - start > 1;
  // Rows differ in height, so the middle of several is known less well.
  const centred = away(middle, (first + last) / 2) / (1 + away(first, last) / 8);
  const ways = [[column.isFlushTop ? away(top, first) : centred, 0]];
  if (!isMerged) ways.push([away(top, first), ODDITY.atTop], [away(foot, first), ODDITY.atFoot]);
  const [off, extra] = ways.reduce((best, way) => (way[0] + way[1] < best[0] + best[1] ? way : best));
  const level = lines.filter(({ baseline }) => heights.slice(start, end).some((own) => away(own, baseline) < LEVEL));
  const strays = Number(heights[start - 1] > top - size / 4) + Number(heights[end] < foot + size / 4);
  const merged = isMerged ? ODDITY.merged + Math.max(0, level.length - 1) * ODDITY.levelLine[column.kind] : 0;
  return [off, off + extra + merged + strays * ODDITY.wrong];
}

interface Path {
  oddity: number;
  fit?: Fit;
  before?: Path;
}

function bestPath(lines: Line[], heights: number[], column: Setting): Path {
  const pitch = Math.min(...heights.slice(1).map((height, row) => height - heights[row]));
  const joints = lines.map((line, at) => (at === 0 ? [0, 0] : oddityOfJoint(lines[at - 1], line, pitch, column)));
  const rowsAbove = lines.map(({ baseline, size }) => heights.findLastIndex((height) => height < baseline - size) + 1);
  /** For each count of lines, the best path to each count of rows. */
  const paths = [...lines, undefined].map(() => new Map<number, Path>());
  const offer = (line: number, row: number, path: Path): void => {
    if (path.oddity < (paths[line].get(row)?.oddity ?? Infinity)) paths[line].set(row, path);
  };
  offer(0, 0, { oddity: 0 });
  for (const [from, reached] of paths.entries()) {
    const lastStart = Math.min(heights.length, (rowsAbove[from] ?? Infinity) + 1);
    for (let start = Math.min(...reached.keys()); start <= Math.max(lastStart, ...reached.keys()); start++) {
      const before = reached.get(start);
      if (!before) continue;
      const empty = column.isTaken(start) ? 0 : ODDITY.emptyRow[column.kind];
      if (start < lastStart) offer(from, start + 1, { ...before, oddity: before.oddity + empty });
      let oddity = before.oddity + (joints[from]?.[1] ?? 0);
      for (let to = from + 1; to <= Math.min(lines.length, from + MAX_CELL_LINES) && oddity < Infinity; to++) {
        const [own, fit] = [lines.slice(from, to), { from, to, start, end: start, isOff: false }];
        const isBeside = heights[rowsAbove[from]] < lines[to - 1].baseline + lines[from].size / 2;
        const isHeading = column.kind !== 'value' && !isBeside && start >= rowsAbove[from] && start < heights.length;
        offer(to, start, { oddity: oddity + (isHeading ? ODDITY.heading : ODDITY.wrong * 3), fit, before });
        const lastEnd = Math.min(heights.length, (rowsAbove[to] ?? Infinity) + 1);
        for (let end = start + 1; end <= lastEnd && !column.isTaken(end - 1); end++) {
          if (end > start + 1 && !column.mayJoin(end - 1)) break;
          const [off, placed] = placement(own, heights, start, end, column);
          offer(to, end, { oddity: oddity + placed, fit: { ...fit, end, isOff: off > OFF }, before });
        }
        oddity += joints[to]?.[0] ?? 0;
      }
    }
  }
  return paths[lines.length].get(heights.length) ?? { oddity: Infinity };
}

function fitsOf(path: Path): Fit[] {
  const fits: Fit[] = [];
  for (let own: Path | undefined = path; own?.fit; own = own.before) fits.push(own.fit);
  return fits.reverse();
}

/** `lines` and `heights`, which are those of the rows, go from the top down. */
export function fitLines(lines: Line[], heights: number[], column: Column): Fit[] {
  const centred = bestPath(lines, heights, { ...column, isFlushTop: false });
  if (column.kind !== 'key' || centred.oddity === 0) return fitsOf(centred);
  // Names on every second row fit groups of two, and equally well groups of one and three in turn.
  const [middle, top] = [centred, bestPath(lines, heights, { ...column, isFlushTop: true })].map((path) => {
    const fits = fitsOf(path);
    const sizes = fits.map(({ start, end }) => end - start);
    const changes = sizes.filter((size, at) => at > 0 && size !== sizes[at - 1]).length;
    return {
      fits,
      oddity: path.oddity + changes * ODDITY.change - sizes.filter((size) => size > 1).length * ODDITY.merged,
    };
  });
  return top.oddity + ODDITY.atTop < middle.oddity ? top.fits : middle.fits;
}
