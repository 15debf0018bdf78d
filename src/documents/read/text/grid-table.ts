// A table drawn with + - = and |, as reStructuredText and Pandoc write one. A cell may have several lines, and is
// merged with its neighbour where the line between them is left out.
import { type Block, joint, type Place } from '../../blocks.js';
import { paragraphOf } from '../paragraphs.js';
import { type Budget, TableBuilder } from '../table-builder.js';

export const GRID_RULE = /^\+[-=:]{2}[-=:+]*\+$/;
const HAS_RULE = /\+[-=:]{3,}\+/;
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6]/;

interface Drawn {
  /** Its first and last columns, and how many rows it covers. */
  first: number;
  last: number;
  rows: number;
  lines: string[];
}

/** An entry for each column that a line takes on the screen. */
export function screenColumns(line: string): string[] {
  return [...line].flatMap((character) => (WIDE.test(character) ? [character, ''] : character));
}

/** Each line with an entry for each of its columns on the screen, if they then all end together. */
function aligned(lines: string[]): string[][] | undefined {
  return [lines.map(screenColumns), lines.map((line) => [...line])].find((all) =>
    all.every(({ length }) => length === all[0].length),
  );
}

/** If a line fills its cell, the text was wrapped. A backslash ends a line on purpose, and so may a number. */
function textOf(lines: string[]): string {
  const isWrapped = lines.some((line) => /\S.? ?$/.test(line));
  return lines
    .map((line) => line.trim())
    .reduce((text, line, index) => {
      const runsOn = isWrapped && lines[index - 1].trim() !== '' && !/[\d\\]$/.test(text) && !/^[-+≤≥]?\d/.test(line);
      return text.replace(/\\$/, '') + (runsOn ? joint(text, line) : '\n') + line;
    });
}

/** Undefined if the lines are not drawn evenly, or have a row each. They are then read as any rows between bars. */
export function readGridTable(
  lines: string[],
  placeOf: (line: number) => Place,
  plain: (text: string) => string,
  budget: Budget,
  columns = aligned(lines),
): Block[] | undefined {
  const rules = lines.filter((line) => HAS_RULE.test(line)).length;
  if (!columns || (rules <= 3 && lines.length > rules + 2 && !lines.some((line) => /^\|\s+\|/.test(line))))
    return undefined;
  const corners = new Set(
    columns.flatMap((line, index) =>
      HAS_RULE.test(lines[index])
        ? line.flatMap((sign, x) => (sign === '+' && /[-=:]/.test(line[x - 1] + line[x + 1]) ? x : []))
        : [],
    ),
  );
  const xs = [...corners].sort((a, b) => a - b);
  const rows: { place: Place; cells: Drawn[] }[] = [];
  const open: (Drawn | undefined)[] = [];
  for (const [index, line] of columns.entries()) {
    const isRule = HAS_RULE.test(lines[index]);
    if (!isRule && HAS_RULE.test(lines[index - 1])) {
      rows.push({ place: placeOf(index), cells: [] });
      for (const cell of new Set(open)) if (cell) cell.rows++;
    }
    for (let first = 0; first < xs.length - 1; ) {
      let last = open[first]?.last ?? first;
      while (!open[first] && last < xs.length - 2 && !/[|+]/.test(line[xs[last + 1]])) last++;
      const text = line.slice(xs[first] + 1, xs[last + 1]).join('');
      if (isRule && /^[-=:+]+$/.test(text)) open[first] = undefined;
      else if (open[first]) open[first]?.lines.push(text);
      else {
        const cell = { first, last, rows: 1, lines: [text] };
        open[first] = cell;
        rows.at(-1)?.cells.push(cell);
      }
      first = last + 1;
    }
  }
  const builder = new TableBuilder(budget);
  for (const { place, cells } of rows) {
    builder.startRow(place);
    for (const cell of cells) {
      const content = textOf(cell.lines)
        .split('\n')
        .flatMap((line) => plain(line).split('\n'))
        .flatMap((line) => paragraphOf(line, { place }));
      builder.add(content, cell.last - cell.first + 1, cell.rows);
    }
  }
  return builder.finish();
}
