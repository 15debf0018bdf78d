// A table drawn with ┌─┬─┐, as databases of laws write one. Its lines are seldom even, since the signs have the width of
// one letter in some fonts and of two in others, and web pages squeeze spaces.
import { type Block, MAX_COLUMNS, type Paragraph, tidy } from '../../blocks.js';
import { REACHES_DOWN } from '../../layout/box-drawing.js';
import type { Budget } from '../table-builder.js';
import { readGridTable, screenColumns } from '../text/grid-table.js';

const BOX_TOP = /^[┌-┏╒-╔╭][─━═]/;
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

function unboxed(texts: string[]): Unboxed[] {
  const split = texts.map((text) => text.split(PARTS, MAX_COLUMNS * 2 + 4).slice(1));
  const edges = edgesOf(split.reduce((most, parts) => (parts.length > most.length ? parts : most)));
  /** The edges whose signs reach down from the line above. */
  let open: number[] = [];
  return split.map((parts) => {
    const columns: string[] = Array(edges.length * 2 - 1).fill('');
    const isText = !parts.some((part) => LEVEL.test(part));
    const own = isText && open.length * 2 === parts.length ? open : nearest(edgesOf(parts), edges);
    for (const [at, edge] of own.entries()) {
      const [before, after = ''] = [parts[at * 2 - 1] ?? '', parts[at * 2 + 1]];
      columns[edge * 2] = LEVEL.test(before) || LEVEL.test(after) ? '+' : '|';
      if (edge < edges.length - 1) columns[edge * 2 + 1] = LEVEL.test(after) ? '---' : after;
    }
    // A rule runs on past the edges that it does not meet.
    for (let at = 2; at < columns.length - 1; at++)
      if (columns[at] === '' && /^-+$/.test(columns[at - 1])) columns[at] = '-';
    open = own.filter((_, at) => REACHES_DOWN.test(parts[at * 2]));
    return { text: columns.join(''), columns };
  });
}

function tableOf(paragraphs: Paragraph[], budget: Budget): Block[] {
  const lines = unboxed(paragraphs.map(({ text }) => text));
  const [texts, columns] = [lines.map(({ text }) => text), lines.map((line) => line.columns)];
  const blocks = readGridTable(
    texts,
    (at) => paragraphs[at].place,
    (text) => text,
    budget,
    columns,
  );
  if (blocks) return blocks;
  // With no rules between its rows, it has one on each line.
  const rows = columns.flatMap((own, at) =>
    own[0] === '|'
      ? { cells: own.filter((text, place) => place % 2 === 1 && text !== '').map(tidy), place: paragraphs[at].place }
      : [],
  );
  return [{ kind: 'table', rows }];
}

/** Makes a table of each run of paragraphs that draws one. */
export function withBoxTables(source: Block[]): Block[] {
  const starts = (at: number, sign: RegExp): boolean => source[at]?.kind === 'paragraph' && sign.test(source[at].text);
  const budget = { cells: 0 };
  const blocks: Block[][] = [];
  for (let at = 0; at < source.length; ) {
    let end = at + 1;
    while (starts(at, BOX_TOP) && starts(end, BOX_LINE) && !starts(end, BOX_TOP)) end++;
    const own = source.slice(at, end);
    blocks.push(own.length > 2 ? tableOf(own as Paragraph[], budget) : own);
    at = end;
  }
  return blocks.flat();
}
