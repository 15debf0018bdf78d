// Lays one page out as lines and tables. What needs other pages to compare with comes later.
import { groupBy } from '../../base/lists-by-key.js';
import { findAlignedTables } from './aligned/find.js';
import { withBoxRules } from './box-drawing.js';
import type { Grid } from './cells.js';
import { type Column, columnsOf } from './columns.js';
import { withFractions } from './fractions.js';
import { withHangingNames } from './hanging.js';
import { readableGlyphs } from './ink.js';
import { type Fault, faultOf } from './legibility.js';
import { type Line, linesOf } from './lines.js';
import { type Page, sizeOf, turned } from './page.js';
import { findRuledTables } from './ruled-tables.js';
import { type Rule, rulesOf } from './rules.js';

/** A line without its glyphs, which would be too many to keep for a whole document. */
export interface PrintedLine extends Omit<Line, 'glyphs'> {
  /** The file says that it is no part of the content. */
  artifact: boolean;
}

/** A column of text, and the size of the page as it is held to read it. */
export interface Flow {
  side: string;
  width: number;
  height: number;
  items: (PrintedLine | Grid)[];
}

export interface Sheet {
  number: number;
  flows: Flow[];
  fault?: Fault;
}

export const isGrid = (item: PrintedLine | Line | Grid | undefined): item is Grid =>
  item !== undefined && 'rows' in item;

/** Text in another direction than the rest is read if it has this many lines. With fewer it is a stamp or a label. */
const LEAST_TURNED_LINES = 3;

/** Whether the outermost line stands apart at the page's edge. A running head in two parts is no row of a table. */
function isApart([line, next, third]: Line[], height: number): boolean {
  if (!third || Math.min(line.baseline, height - line.baseline) > height * 0.1) return false;
  return Math.abs(next.baseline - line.baseline) > Math.abs(third.baseline - next.baseline) * 1.3;
}

function itemsOf({ glyphs, grids }: Column, levels: Rule[], height: number): Flow['items'] {
  const lines = linesOf(glyphs);
  const items: (Line | Grid)[] = [];
  let start = 0;
  for (const grid of [...grids.sort((a, b) => a.top - b.top), undefined]) {
    const end = grid
      ? Math.max(start, lines.findLastIndex(({ baseline }) => baseline <= grid.top + 1) + 1)
      : lines.length;
    const run = lines.slice(start, end);
    const head = start === 0 && isApart(run, height) ? run.splice(0, 1) : [];
    const foot = !grid && isApart(run.toReversed(), height) ? run.splice(-1) : [];
    items.push(...head, ...findAlignedTables(withHangingNames(run), levels), ...foot, ...(grid ? [grid] : []));
    start = end;
  }
  return items.map((item) => {
    if (isGrid(item)) return item;
    const { glyphs: members, ...line } = item;
    return { ...line, artifact: members.every(({ ink }) => ink.artifact) };
  });
}

/** The flows in the page's main direction, and then in each other that has enough text. */
function flowsOf(given: Page, isMain: boolean): Flow[] {
  const [turn] = [...groupBy(given.glyphs, ({ ink }) => ink.turn)].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  if (turn === undefined) return [];
  const page = turned(given, turn);
  const { width, height } = page;
  const size = sizeOf(page.glyphs);
  const rules = rulesOf(page.strokes, size);
  const { grids, rest } = findRuledTables(withFractions(page.glyphs, rules, size), rules, size);
  const columns = columnsOf(
    rest.filter(({ ink }) => ink.turn === 0),
    grids,
    size,
    page,
  );
  const flows = columns.map((column) => ({
    side: column.side,
    width,
    height,
    items: itemsOf(column, rules.levels, height),
  }));
  const sentences = flows
    .flatMap(({ items }) => items)
    .filter((item) => isGrid(item) || /\p{sc=Han}.{9}/u.test(item.text));
  const isRead = isMain || grids.length > 0 || sentences.length >= LEAST_TURNED_LINES;
  return [...(isRead ? flows : []), ...flowsOf({ ...page, glyphs: rest.filter(({ ink }) => ink.turn !== 0) }, false)];
}

export function sheetOf(page: Page): Sheet {
  const { glyphs, strokes } = withBoxRules(readableGlyphs(page), page.strokes);
  const fault = faultOf(glyphs, page.specks.length);
  const isUseless = fault === 'garbled' || fault === 'incomplete';
  return { number: page.number, flows: isUseless ? [] : flowsOf({ ...page, glyphs, strokes }, true), fault };
}
