// The cells of a line of text, parted by bars, tabs or runs of spaces.
import { MAX_COLUMNS, type Row, tidy } from '../../blocks.js';
import { isValue } from '../../layout/cells.js';
import { captionOf, isLabel, isTitle, labelOf } from '../../structure/labels.js';
import { mustJoin } from '../../tables/find/loose/wraps.js';
import { screenColumns } from './grid-table.js';

/** A row with this many is refused later, so the rest need not be split. */
const TOO_MANY_CELLS = MAX_COLUMNS + 1;
const MAX_LINES_OF_ROW = 10;
/** Under a header, it has a run of dashes for each column. */
const COLUMN_RULE = /^\s*[-=]{2,}(?: +[-=]{2,})+\s*$/;
const SPACED_NAME = /(?<=(?:^|\s)\p{sc=Han})\s{1,4}(?=\p{sc=Han}(?:\s|$))/gu;
const GAP = /[ \u00a0]{2,}|\s*\u3000\s*/;

/** A row that takes `length` lines. */
interface BrokenRow {
  cells: string[];
  length: number;
}

export function barCells(line: string): string[] | undefined {
  if (!line.includes('|')) return undefined;
  const framed = line.startsWith('|') && line.endsWith('|') && line.length > 1;
  // Spaces tell a separator from the bars of |D|.
  const inner = framed ? line.slice(1, -1) : line;
  const cells = inner.split(framed ? /(?<!\\)\|/ : /(?<=\s|^)\|(?=\s|$)/, TOO_MANY_CELLS);
  return framed || cells.length > 1 ? cells : undefined;
}

/** Whether a number and a title are the next row of a table, and not the heading after it. */
function isNextRow([number, text]: string[], rows: Row[], next: string): boolean {
  if (/[。：:；]$/.test(text) || /\..*\./.test(number) || next.startsWith(`${number}.1`)) return false;
  if (rows.length === 1 || isValue(text) || !isTitle(text)) return true;
  const above = rows.slice(-MAX_LINES_OF_ROW).map(({ cells }) => cells);
  const [first, ...rest] = above[above.length - 1];
  // Converters run two rows together now and then, so a serial number may be skipped.
  const follows = ([serial]: string[]): boolean => [1, 2].includes(Number(number) - Number(serial || Number.NaN));
  return above.some(follows) || (rest.length === 1 && isLabel(first) && !isValue(rest[0]));
}

/** `rows` are those of the table just above. */
export function tabCells(line: string, rows: Row[] | undefined, next = ''): string[] | undefined {
  if (!line.includes('\t')) return undefined;
  const cells = line.split('\t', TOO_MANY_CELLS);
  const filled = cells.map(tidy).filter(Boolean);
  if (filled.length < 2 || (filled.includes('——') && !rows)) return undefined;
  // A tab also follows the number of a caption or a clause.
  if (filled.length < 4 && captionOf(filled[0])?.number && filled.slice(2).every((cell) => cell.includes('单位')))
    return undefined;
  const numbered = filled.length === 2 && isLabel(filled[0]);
  const isPadded = cells.length > 2 && !/[。：:；]$/.test(filled[1]);
  return numbered && !(rows && (isPadded || isNextRow(filled, rows, next))) ? undefined : cells;
}

/** A line break in a copied cell breaks its row too: 允许偏差, and then (mm) and the other cells. */
export function wrappedTabRow(lines: string[], start: number): BrokenRow | undefined {
  const widthOf = (line: string): number => line.split('\t', TOO_MANY_CELLS).length;
  const around = (): string[] => lines.slice(Math.max(0, start - MAX_LINES_OF_ROW), start + MAX_LINES_OF_ROW);
  let [text, length] = [lines[start], 1];
  for (; length < MAX_LINES_OF_ROW; length++) {
    const [before, next] = [text.slice(text.lastIndexOf('\t') + 1).trim(), lines[start + length] ?? ''];
    const [after] = next.split('\t', 1);
    if (!before || !after.trim() || isValue(before) || !mustJoin(before, after) || labelOf(tidy(next))) break;
    if (widthOf(text + next) > Math.max(...around().map(widthOf))) break;
    text += next;
  }
  return length > 1 ? { cells: text.split('\t', TOO_MANY_CELLS), length } : undefined;
}

/** Converters keep the line breaks inside cells, so that a stack of names and a stack of values take several lines. */
export function brokenRow(lines: string[], start: number, width: number): BrokenRow | undefined {
  if (lines[start].includes('|') || /[。：:；]\s*$/.test(lines[start]) || captionOf(tidy(lines[start])))
    return undefined;
  for (let end = start + 1; end < start + MAX_LINES_OF_ROW && lines[end]?.trim(); end++) {
    const cells = lines
      .slice(start, end + 1)
      .join('\n')
      .split(' | ', TOO_MANY_CELLS);
    if (cells.length < width) continue;
    const stacks = cells.slice(1).filter((cell) => cell.includes('\n'));
    const isStacked =
      stacks.length > 0 && stacks.every((cell) => cell.split('\n').every((line) => isValue(tidy(line))));
    return cells.length === width && isStacked ? { cells, length: end + 1 - start } : undefined;
  }
  return undefined;
}

/** Converters repeat a merged cell in each of its columns, with its line breaks, as they do the notes under a table. */
export function repeatedRow(lines: string[], start: number, width: number): BrokenRow | undefined {
  const breaks = lines.slice(start, start + MAX_LINES_OF_ROW).findIndex((line) => line.includes(' | '));
  if (breaks < 1 || width > MAX_COLUMNS) return undefined;
  const length = breaks * width + 1;
  const cells = lines
    .slice(start, start + length)
    .join('\n')
    .split(' | ', TOO_MANY_CELLS);
  return cells.length === width && cells.every((cell) => tidy(cell) === tidy(cells[0])) ? { cells, length } : undefined;
}

function spacedCells(line: string | undefined): string[] | undefined {
  if (
    !line ||
    line.length > 400 ||
    !GAP.test(line) ||
    /[|\t<。；…]|^\s*(?:#|式中)|——\D|\.{4}/.test(line.replace(/< ?\d/g, ''))
  )
    return undefined;
  // Names are spaced out, and so is a number from its sign.
  const narrowest = Math.min(...(line.match(SPACED_NAME) ?? []).map(({ length }) => length));
  const closed = line
    .trim()
    .replace(SPACED_NAME, (gap) => (gap.length > narrowest && narrowest === 1 && gap.length === 2 ? gap : ''));
  const cells = closed.split(GAP);
  // A wider gap here and there, in a row whose cells one space parts.
  if (cells.some((cell) => /\d [\d.]+ \d|\d\.\d+ \d+\./.test(cell) && !/^\d+(?: \d{3})+$/.test(cell))) return undefined;
  const isHeading = cells.length === 2 && isLabel(cells[0]) && !isValue(cells[1]);
  return cells.length < 2 || isHeading || /^\d+\.\d+\.\d/.test(cells[0]) || captionOf(tidy(line)) ? undefined : cells;
}

/** The rows of a table, by the indexes of their lines. With no rows, the lines up to `end` are no table. */
interface SpacedTable {
  rows: Map<number, string[]>;
  end: number;
}

/** A table whose header is underlined column by column, as Pandoc and reStructuredText write one. */
function underlinedRows(lines: string[], start: number): SpacedTable {
  const edges = [...lines[start + 1].matchAll(/[-=]+/g)].slice(1, TOO_MANY_CELLS).map(({ index }) => index);
  const rows = new Map<number, string[]>();
  let [end, last]: [number, string[] | undefined] = [start + 2, undefined];
  for (let at = start; at < lines.length && at - end < 2; at++) {
    if (at === start + 1 || lines[at].trim() === '') continue;
    const columns = screenColumns(lines[at]);
    const parts = [0, ...edges].map((edge, index) => columns.slice(edge, edges[index]).join('').trim());
    const spaced = lines[at].trim().split(GAP);
    const fits = edges.every((edge) => (columns[edge - 1] ?? ' ') === ' ');
    if (/^[-= ]+$/.test(lines[at]) || !(spaced.length === parts.length || (fits && parts.slice(1).some(Boolean))))
      break;
    const cells = spaced.length === parts.length ? spaced : parts;
    // A line that adds no value and no name wraps the row above.
    if (last && at === end && cells[0] === '' && !cells.some(isValue))
      for (const [index, cell] of cells.entries()) last[index] += cell;
    else {
      last = cells;
      rows.set(at, cells);
    }
    end = Math.max(end, at + 1);
  }
  return { rows: rows.size > 1 ? rows : new Map(), end };
}

/** The rows from this line on, if they are set in columns with spaces: a header, and lines with values. */
export function spacedRows(lines: string[], start: number): SpacedTable | undefined {
  if (COLUMN_RULE.test(lines[start + 1] ?? '')) return underlinedRows(lines, start);
  const rows = new Map<number, string[]>();
  let end = start;
  for (let at = start; at < lines.length && at - end < 2; at++) {
    const cells = spacedCells(lines[at]);
    if (!cells && lines[at].trim() !== '') break;
    if (!cells) continue;
    rows.set(at, cells);
    end = at + 1;
  }
  if (rows.size === 0) return undefined;
  const valued = [...rows.values()].filter((cells) => cells.slice(1).some(isValue)).length;
  const [header, first] = rows.values();
  const isTable = rows.size === 2 ? valued > 0 && header.length === first.length : valued >= Math.max(2, rows.size / 2);
  return { rows: isTable ? rows : new Map(), end };
}
