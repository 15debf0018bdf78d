// Joins the parts of a table that goes on over several pages.
import { joint, type Place, type Row, type Table } from '../blocks.js';
import { UNREADABLE } from '../characters.js';
import { type Cell, type Grid, isValue } from './cells.js';

interface PlacedRow {
  cells: Cell[];
  place: Place;
  unreliable: boolean;
}

/** In points. */
const SLACK = 4;

const wordsOf = (cells: Cell[]): string => [...new Set(cells)].map(({ text }) => text.replace(/\s/g, '')).join('');
const fromLeft = (xs: number[]): number[] => xs.map((x) => x - xs[0]);

/** The cells of a row in narrower columns. */
function spread(cells: Cell[], xs: number[], finer: number[]): Cell[] {
  return finer.slice(1).map(
    (right, index) =>
      cells[
        Math.min(
          cells.length - 1,
          xs.findLastIndex((x) => x < (finer[index] + right) / 2),
        )
      ],
  );
}

/** A page may end inside a merged cell, or inside a row. Returns whether all of `rows[0]` was the end of `above`. */
function mendBreak(above: Cell[], rows: Cell[][], isTall: (column: number) => boolean): boolean {
  const [first] = rows;
  const replace = (cell: Cell, by: Cell): void => {
    by.text += joint(by.text, cell.text) + cell.text;
    for (const row of rows) for (const column of row.keys()) if (row[column] === cell) row[column] = by;
  };
  const lined = (column: number): boolean =>
    above.indexOf(above[column]) === first.indexOf(first[column]) &&
    above.lastIndexOf(above[column]) === first.lastIndexOf(first[column]);
  const columns = [...first.keys()].filter((column) => first[column] !== first[column - 1] && lined(column));
  const isFresh = (column: number): boolean =>
    isValue(first[column].text)
      ? above[column].text !== ''
      : /\d/.test(first[column].text) && /\d[^，。、；]{0,6}$/.test(above[column].text);
  // The end of a row is empty where the cell above was complete. A new row may lack a remark too, but has its name.
  const ended = columns.filter(
    (column) =>
      first[column].text === '' && above[column].text !== '' && !isTall(column) && rows[1]?.[column] !== first[column],
  );
  const goingOn = columns.filter((column) => first[column].text !== '');
  const isTail =
    columns.length === new Set(first).size &&
    ended.length >= (first[0].text === '' ? 1 : goingOn.length) &&
    !columns.some(isFresh);
  const depthOf = (column: number): number => rows.findLastIndex((row) => row[column] === first[column]);
  const [isNameCut, nameDepth] = [first[0].text === '' || above[0].text === '', depthOf(0)];
  let isLeading = true;
  for (const column of columns) {
    const isEmpty = first[column].text === '';
    // The name beside a serial number spans the same rows, so its text may have been cut in two.
    const isCut =
      column === 1 && isNameCut && isTall(1) && nameDepth > 0 && depthOf(1) === nameDepth && !isValue(first[1].text);
    isLeading &&= isEmpty || above[column].text === '' || isCut;
    if (isTail || isLeading || (isEmpty && (isTall(column) || depthOf(column) > 0)))
      replace(first[column], above[column]);
  }
  return isTail;
}

export class GrowingTable {
  private rows: PlacedRow[] = [];
  private xs: number[];

  constructor(grid: Grid, nextPlace: () => Place, unreliable: boolean) {
    this.xs = fromLeft(grid.xs);
    this.rows = grid.rows.map((cells) => ({ cells, place: nextPlace(), unreliable }));
  }

  /** Adds a part from the next page, unless its columns or header show it to be another table. */
  extend(grid: Grid, nextPlace: () => Place, unreliable: boolean, isCaptioned: boolean): boolean {
    const fresh = grid.rows.findIndex(
      (cells, index) => !this.rows[index] || wordsOf(cells) !== wordsOf(this.rows[index].cells),
    );
    if (fresh < 0) return false;
    // A wide table goes on with other columns, under the same first ones.
    const hasOwnHeader =
      !grid.rows[fresh].some(({ text }) => isValue(text)) &&
      (fresh === 0 ? isCaptioned : grid.rows[fresh].some((cell) => grid.rows[0].includes(cell)));
    const rows = hasOwnHeader
      ? undefined
      : this.align(fresh > 0 ? this.underHeader(grid) : fromLeft(grid.xs), grid.rows.slice(fresh));
    if (!rows) return false;
    const [before, last] = [this.rows.at(-2)?.cells, this.rows[this.rows.length - 1].cells];
    if (this.rows.length > fresh && mendBreak(last, rows, (column) => before?.[column] === last[column])) rows.shift();
    for (const cells of rows) this.rows.push({ cells, place: nextPlace(), unreliable });
    return true;
  }

  /** The edges of a part whose header is repeated, stretched so that each cell of the header is where it was before. */
  private underHeader({ xs, rows: [header] }: Grid): number[] {
    const edgesOf = (cells: Cell[], all: number[]): number[] =>
      all.filter((_, index) => cells[index] !== cells[index - 1]);
    const [from, to] = [edgesOf(header, xs), edgesOf(this.rows[0].cells, this.xs)];
    if (from.length !== to.length) return fromLeft(xs);
    return xs.map((x) => {
      const at = Math.min(
        from.length - 2,
        from.findLastIndex((edge) => edge <= x),
      );
      return to[at] + ((x - from[at]) * (to[at + 1] - to[at])) / (from[at + 1] - from[at]);
    });
  }

  /** Brings both parts to the same columns. A page shows only the edges that its own cells have. */
  private align(xs: number[], rows: Cell[][]): Cell[][] | undefined {
    const extra = xs.filter((x) => !this.xs.some((own) => Math.abs(own - x) < SLACK));
    const isAsWide = !extra.includes(xs[xs.length - 1]) && xs[xs.length - 1] > this.xs[this.xs.length - 1] - SLACK;
    const shared = xs.length - extra.length;
    // With as many columns, the parts differ only if an edge that they share is not the same one in order.
    const isShifted = xs.some((x, index) => !extra.includes(x) && Math.abs(this.xs[index] - x) >= SLACK);
    if (xs.length === this.xs.length && !(isAsWide && isShifted)) return rows;
    if (!isAsWide || shared < Math.min(xs.length, this.xs.length) * 0.6) return undefined;
    const finer = [...this.xs, ...extra].sort((a, b) => a - b);
    if (extra.length > 0) for (const row of this.rows) row.cells = spread(row.cells, this.xs, finer);
    this.xs = finer;
    return rows.map((cells) => spread(cells, xs, finer));
  }

  finish(): Table {
    const ids = new Map<Cell, number>();
    const idOf = (cell: Cell): number => ids.get(cell) ?? ids.set(cell, ids.size).size - 1;
    const rows = this.rows.map(({ cells, place, unreliable }): Row => {
      const texts = cells.map(({ text }) => text);
      const isDoubted = unreliable || texts.some((text) => text.includes(UNREADABLE));
      const row = { cells: texts, ids: cells.map(idOf), place, ...(isDoubted && { unreliable: true }) };
      return cells.some(({ guessed }) => guessed) ? { ...row, guessed: true } : row;
    });
    return { kind: 'table', rows };
  }
}
