// A table as a grid: every row as wide as the header, with the header's rows told from the body's.
import type { Row } from '../../blocks.js';
import type { Citation } from '../../structure/citations.js';
import { kindOf } from '../cell-text.js';
import type { Cues } from '../cues.js';
import type { Frame, FramedTable } from '../find/frame.js';
import type { TableNote } from '../notes.js';
import { countHeaderRows, fillMerged } from './header.js';
import type { GridRow, Layout } from './layout.js';
import { isRagged, mendRagged } from './ragged.js';
import { fillDittos, foldSubheaders, joinSteps, spellSigns, splitStacks, unfoldPanels } from './reshape.js';

export interface Grid extends Frame {
  /** The header's rows and then the body's. A merged cell is repeated in each place that it covers. */
  rows: GridRow[];
  headerRows: number;
  notes: TableNote[];
  /** The sentence that cites the table. */
  citation?: Citation;
}

/** Spreadsheets save empty columns too. */
function withoutEmptyColumns(rows: Row[]): Row[] {
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : []))));
  const keep = <T>(list: T[]): T[] => list.filter((_, column) => used.has(column));
  return rows.map(({ cells, ids, place, unreliable, guessed }) => ({
    cells: keep(cells),
    ...(ids && { ids: keep(ids) }),
    place,
    ...(unreliable && { unreliable }),
    ...(guessed && { guessed }),
  }));
}

function layoutOf(rows: Row[], cues: Cues): Layout {
  if (rows.length > 1 && isRagged(rows, cues)) return mendRagged(rows, cues);
  for (const { cells } of rows) {
    // A sign alone on its line has lost its place, under the values' headers.
    if (cells.length === 1 && kindOf(cells[0], cues) === 'sign') cells.unshift('');
    while (cells.length < rows[0].cells.length) cells.push('');
  }
  const count = countHeaderRows(rows, cues);
  return fillMerged({ header: rows.slice(0, count), body: rows.slice(count) }, cues);
}

export function gridOf({ number, title, unitLine, rows }: FramedTable, cues: Cues): Grid {
  const { header, body } = joinSteps(unfoldPanels(layoutOf(spellSigns(withoutEmptyColumns(rows), cues), cues), cues));
  fillDittos(body);
  const single = foldSubheaders({ header, body }, cues).flatMap((row) => splitStacks(row, cues));
  return { number, title, unitLine, rows: [...header, ...single], headerRows: header.length, notes: [] };
}

/** Such as 表2 排放限值 单位：mg/L, or `''`. */
export function captionText({ number, title, unitLine }: Frame): string {
  return [number && `表${number}`, title, unitLine].filter(Boolean).join(' ');
}

/** A column's headers from the top down, each once. */
export function headersOf({ rows, headerRows }: Grid, column: number): string[] {
  return [...new Set(rows.slice(0, headerRows).map(({ cells }) => cells[column]))].filter(Boolean);
}
