// A table drawn with ┌─┬─┐, as databases of laws write one. Its lines are seldom even, since the signs have the width of
// one letter in some fonts and of two in others, and web pages squeeze spaces.
import { MAX_COLUMNS } from '../../blocks.js';
import { screenColumns } from './grid-table.js';

export const BOX_TOP = /^[┌-┏╒-╔╭][─━═]/;
const BOX_LINE = /^[│┃║┌-╋╒-╰]/;
const PARTS = /([│┃║┌-╋╒-╰])/;
const LEVEL = /^[─━═]+$/;

/** The same line drawn with + - and |. `columns` has an entry for each edge of the table's columns, and one between each two. */
interface Unboxed {
  text: string;
  columns: string[];
}

/** How far along a line each of its upright signs stands, from 0 to 1. */
function edgesOf(parts: string[]): number[] {
  let x = 0;
  const xs = parts.flatMap((part, at) => {
    x += at % 2 === 0 ? 2 : LEVEL.test(part) ? part.length * 2 : screenColumns(part).length;
    return at % 2 === 0 ? x : [];
  });
  return xs.map((own) => (own - xs[0]) / (xs[xs.length - 1] - xs[0] || 1));
}

/** The index among the table's edges of each of a line's, in order. */
function nearest(own: number[], edges: number[]): number[] {
  let last = -1;
  return own.map((x, at) => {
    const most = edges.length - own.length + at;
    last++;
    while (last < most && Math.abs(edges[last + 1] - x) < Math.abs(edges[last] - x)) last++;
    return last;
  });
}

/** The table that starts at this line, and the index of the line after it. */
export function unboxed(source: string[], start: number): { lines: Unboxed[]; end: number } {
  const split: string[][] = [];
  let end = start;
  for (let at = start; at < source.length && at - end < 2; at++) {
    const line = source[at].trim();
    if (line === '') continue;
    if (!BOX_LINE.test(line) || (at > start && BOX_TOP.test(line))) break;
    split.push(line.split(PARTS, MAX_COLUMNS * 2 + 4).slice(1));
    end = at + 1;
  }
  const edges = edgesOf(split.reduce((most, parts) => (parts.length > most.length ? parts : most)));
  const lines = split.map((parts) => {
    const columns: string[] = Array(edges.length * 2 - 1).fill('');
    for (const [at, edge] of nearest(edgesOf(parts), edges).entries()) {
      const [before, after = ''] = [parts[at * 2 - 1] ?? '', parts[at * 2 + 1]];
      columns[edge * 2] = LEVEL.test(before) || LEVEL.test(after) ? '+' : '|';
      if (edge < edges.length - 1) columns[edge * 2 + 1] = LEVEL.test(after) ? '---' : after;
    }
    // A rule runs on past the edges that it does not meet.
    for (let at = 2; at < columns.length - 1; at++)
      if (columns[at] === '' && /^-+$/.test(columns[at - 1])) columns[at] = '-';
    return { text: columns.join(''), columns };
  });
  return { lines, end };
}
