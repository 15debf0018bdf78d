// What a column's own headers and cells show, before it is held against the other columns.
import { DIAGONAL } from '../../blocks.js';
import { type Kind, kindOf } from '../cell-text.js';
import type { Cues } from '../cues.js';
import { type Grid, headersOf } from '../grid/grid.js';
import { type Heading, readHeading } from './heading.js';

/**
 * A `key` picks out the values to its right, and a `case` stands after the values and says where they hold. `plan` is
 * the n or c of a sampling plan. An `aside` states nothing: serial numbers, codes, and how to inspect.
 */
export type ColumnRole = 'key' | 'case' | 'value' | 'unit' | 'sign' | 'plan' | 'remark' | 'aside';

export interface Column {
  role: ColumnRole;
  /** From the top down. Of a cell with a diagonal, the part that names this column. */
  headings: Heading[];
  /** The last of their names. */
  name: string;
}

export interface Survey extends Column {
  /** The body's cells, without those that are empty or dashes. */
  cells: string[];
  /** Some cell says 不允许. */
  forbids: boolean;
  share(kind: Kind): number;
}

const UNFINISHED = /不[得应]?(?:超过|[大小]于)(?:\p{sc=Han}+的)?$/u;

export function surveyOf(grid: Grid, body: string[][], index: number, cues: Cues): Survey {
  // Lower down, 单位 names either its column or a row of units.
  const hasUnits = body.some((cells) => cells[index] !== '' && cues.isUnit(cells[index]));
  const headings = headersOf(grid, index)
    .filter((header, level) => level === 0 || hasUnits || !cues.has(header, 'units'))
    .map((header) => readHeading(header.split(DIAGONAL)[0], grid.notes, cues));
  const filled = body
    .map((cells) => ({ cell: cells[index], kind: kindOf(cells[index], cues) }))
    .filter(({ kind }) => kind !== 'empty' && kind !== 'dash');
  return {
    role: 'key',
    headings,
    name: headings.findLast(({ name }) => name)?.name ?? '',
    cells: filled.map(({ cell }) => cell),
    forbids: body.some((cells) => cues.has(cells[index], 'forbidding')),
    share: (wanted) => filled.filter(({ kind }) => kind === wanted).length / (filled.length || 1),
  };
}

/** The roles that a header or the cells give away by themselves. */
export function plainRole(column: Survey, isFirst: boolean, hasPlan: boolean, cues: Cues): ColumnRole | undefined {
  const { name, headings, cells } = column;
  if (cues.has(name, 'serials')) return 'aside';
  if (column.share('sign') > 0.5) return 'sign';
  if (cues.has(name, 'units')) return 'unit';
  if (hasPlan && /^[nc]$/.test(name)) return 'plan';
  if (cues.has(name.replace(/[)）]$/, ''), 'codes') && !isFirst) return 'aside';
  if (isFirst) return undefined;
  if (cues.has(name, 'remarks')) return 'remark';
  // Whatever its header, a column of sentences that the values complete says what they limit.
  if (cells.length > 0 && cells.every((cell) => UNFINISHED.test(cell))) return undefined;
  if (
    headings.some((heading) => cues.has(heading.name, 'methods', 'counts') && !/[允容]许|限值|^最/.test(heading.name))
  )
    return 'aside';
  // Clause numbers look like values.
  if (
    cells.length > 0 &&
    cells.every((cell) => /^\d+(?:\.\d+)+$/.test(cell)) &&
    cells.some((cell) => /\..*\./.test(cell))
  )
    return 'aside';
  return cells.length > 0 &&
    column.share('text') === 1 &&
    cells.every((cell) => cues.isUnit(cell) && !/^[A-Z]$/.test(cell))
    ? 'unit'
    : undefined;
}
