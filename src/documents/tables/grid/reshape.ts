// Undoes the ways in which tables save space, so that each row is about one thing.
import type { Row } from '../../blocks.js';
import { isSerial, kindOf, LONGEST } from '../cell-text.js';
import type { Cues } from '../cues.js';
import type { GridRow, Layout } from './layout.js';

/** A long table may be set in panels side by side, each under the same header. They are read one after another. */
export function unfoldPanels({ header, body }: Layout, cues: Cues): Layout {
  const top = (header[0] ?? body[0])?.cells ?? [];
  // With no header, each name and its value are a panel.
  const isPaired =
    header.length === 0 && top.length > 2 && top.every((cell, i) => kindOf(cell, cues) === (i % 2 ? 'value' : 'text'));
  const width = isPaired
    ? 2
    : header.length === 0
      ? -1
      : top.findIndex((cell, i) => i > 1 && cell === top[0] && top[i - 1] !== cell);
  const repeats = ({ cells }: GridRow): boolean => cells.every((cell, i) => cell === cells[i % width]);
  if (width < 0 || top.length % width !== 0 || !header.every(repeats)) return { header, body };
  const panel = (row: GridRow, start: number): GridRow => ({
    ...row,
    cells: row.cells.slice(start, start + width),
    ...(row.ids && { ids: row.ids.slice(start, start + width) }),
  });
  const starts = Array.from({ length: top.length / width }, (_, index) => index * width);
  const rows = starts.flatMap((start) =>
    body.flatMap((row) => (row.unaligned ? (start ? [] : row) : panel(row, start))),
  );
  return { header: header.map((row) => panel(row, 0)), body: rows.filter(({ cells }) => cells.some(Boolean)) };
}

/** A range of sizes may take two columns, under 大于 and 至. They become one. */
export function joinSteps({ header, body }: Layout): Layout {
  const names = header.at(-1)?.cells ?? [];
  const at = names.findIndex(
    (name, i) => /^(?:大于|超过|[>＞自从])$/.test(name) && /^[至到≤]$/.test(names[i + 1] ?? ''),
  );
  if (at < 0 || header.length < 2 || header[0].cells[at] === names[at]) return { header, body };
  const joined = (row: GridRow, cell: string): GridRow =>
    row.unaligned
      ? row
      : { ...row, cells: row.cells.toSpliced(at, 2, cell), ...(row.ids && { ids: row.ids.toSpliced(at, 1) }) };
  const stepOf = ({ cells }: GridRow): string => {
    const [low, high] = cells.slice(at, at + 2).map((cell) => (/\d/.test(cell) ? cell : ''));
    const isClosed = /[自从]/.test(names[at]);
    return low && high
      ? `${isClosed ? '' : '>'}${low}～${high}`
      : low
        ? `${isClosed ? '≥' : '>'}${low}`
        : high && `≤${high}`;
  };
  return joinSteps({
    header: header.map((row) => joined(row, header[0].cells[at])),
    body: body.map((row) => joined(row, stepOf(row))),
  });
}

/** Beside `max`, `min` is no minute. Both become signs, but for a column of units. */
export function spellSigns(rows: Row[], cues: Cues): Row[] {
  const extreme = /(?<=^|[^\d ] ?[ ,，\n])(min|max)\.?$/i;
  if (!rows.some(({ cells }) => cells.some((cell) => /^max/i.test(extreme.exec(cell.slice(-8))?.[0] ?? ''))))
    return rows;
  const spelled = (cell: string, column: number): string =>
    cell.length > LONGEST || cues.has(rows[0].cells[column] ?? '', 'units') || /(?:时间|期)\P{sc=Han}+min$/u.test(cell)
      ? cell
      : cell.replace(extreme, (word) => (/^max/i.test(word) ? '≤' : '≥'));
  return rows.map((row) => ({ ...row, cells: row.cells.map(spelled) }));
}

/** Writes out 同上, 同左 and the ditto mark. */
export function fillDittos(body: GridRow[]): void {
  for (const [index, { cells, unaligned }] of body.entries()) {
    for (const [i, cell] of unaligned ? [] : cells.entries()) {
      const same = cell === '同左' ? cells[i - 1] : /^(?:同上|〃)$/.test(cell) ? body[index - 1]?.cells[i] : undefined;
      if (same && same.length <= LONGEST) cells[i] = same;
    }
  }
}

/** Some cells of a row may be divided, with a small header over each value: 1小时均值 over ≤100. */
export function foldSubheaders({ header, body }: Layout, cues: Cues): GridRow[] {
  const top = header[0]?.cells ?? [];
  const rows: GridRow[] = [];
  let above: string[] = [];
  for (const row of body) {
    const heads = (i: number): boolean =>
      (!top[i] || top[i] !== top[0]) && kindOf(above[i], cues) === 'text' && kindOf(row.cells[i], cues) === 'value';
    const folds = row.cells[0] === above[0] && row.cells.every((cell, i) => cell === above[i] || heads(i));
    if (!folds || row.unaligned) {
      rows.push(row);
      above = row.cells;
      continue;
    }
    const cells = row.cells.map((cell, i) => (cell === above[i] ? cell : `${above[i]}：${cell}`));
    const last = rows[rows.length - 1];
    // The small headers serve each row under them, and the first takes their place.
    if (last.cells === above) last.cells = cells;
    else rows.push({ ...row, cells });
  }
  return rows;
}

/** A cell's lines, or what is left of them where a converter made each break a space. */
function linesOf(cell: string): string[] {
  if (cell.includes('\n')) return cell.split(/(?<!\d)\n|\n(?![(（])/);
  // A space may also group digits, or stand before a unit.
  return cell.split(
    /(?<![≤≥<>＜＞±~～/，,、]|(?<![\d.])\d(?= \d{3}(?![\d.]))) (?![≤≥<>＜＞]$|[~～/(（]|0\d|[a-z]{1,2}\b)/,
  );
}

/** The names of `count` rows. A first line, or the start of it up to a unit, may head them all. */
function namesOf(cell: string, count: number): string[] | undefined {
  const lines = linesOf(cell);
  if (lines.length > count && lines.length <= count + 2) {
    const heading = lines
      .slice(0, -count)
      .join('')
      .replace(/[：:]$/, '');
    return lines.slice(-count).map((line) => `${heading}：${line}`);
  }
  if (lines.length !== count) return undefined;
  const heading = /^.*\/ ?[(（][^()（）]+[)）](?= ?\p{sc=Han})/u.exec(lines[0])?.[0];
  return heading ? lines.map((line, i) => `${heading}：${i === 0 ? line.slice(heading.length) : line}`) : lines;
}

/** Rows with no rule between them come as one, with a line for each in its cells. */
export function splitStacks(row: GridRow, cues: Cues): GridRow[] {
  if (row.unaligned) return [row];
  const isStack = (lines: string[]): boolean =>
    lines.length > 1 && lines.every((line) => ['value', 'dash'].includes(kindOf(line, cues)) && !/[：:]/.test(line));
  const stacks = row.cells.map((cell) => (/\s/.test(cell) && isStack(linesOf(cell)) ? linesOf(cell) : undefined));
  // An upper and a lower deviation are one value.
  const isDeviation = (lines: string[]): boolean =>
    lines.length === 2 && lines.every((line) => /^(?:[+-]|0$)/.test(line));
  const count = Math.max(...stacks.map((lines) => (lines && !isDeviation(lines) ? lines.length : 0)));
  if (count === 0) return [row];
  const first = stacks.findIndex((lines, i) => i > 0 && lines && !(i === 1 && row.cells[0] === row.cells[1]));
  const columns = row.cells.map(
    (cell, i) => stacks[i] ?? (i < first || cell.includes('\n') ? namesOf(cell, count) : undefined),
  );
  const isNamed = columns.slice(0, Math.max(first, 0)).some((lines) => lines?.length === count);
  // A space may be inside a number, so it parts rows only if every value has as many.
  const isSpaced = !row.cells.some((cell, i) => stacks[i] && cell.includes('\n'));
  const hasSingle = row.cells.some((cell, i) => i > first && !stacks[i] && kindOf(cell, cues) === 'value');
  if (isSpaced ? !isNamed || hasSingle : !isNamed && stacks.filter(Boolean).length < 2) return [row];
  // A column with fewer values than rows does not say which rows have none.
  const isUneven = stacks.some((lines, i) => lines && lines.length !== count && !isSerial(row.cells[i]));
  return Array.from({ length: count }, (_, line) => ({
    cells: row.cells.map((cell, i) => (columns[i] ? (columns[i][line] ?? '') : cell)),
    place: row.place,
    ...(row.unreliable && { unreliable: true }),
    ...((isUneven || row.guessed) && { guessed: true }),
  }));
}
