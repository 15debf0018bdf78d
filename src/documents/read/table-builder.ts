// Lays the cells of a table out on a grid, for the formats that merge cells and nest tables.
import { type Block, MAX_COLUMNS, MAX_TABLE_CHARACTERS, type Place, type Row, tooLarge } from '../blocks.js';
import { UNREADABLE } from '../characters.js';
import { captionOf, isLabel, labelOf } from '../structure/labels.js';

interface Cell {
  id: number;
  text: string;
  content: Block[];
  /** The number of the first row that it does not reach. */
  until: number;
}

/** With spans filled in and short rows padded, which a few characters of markup can ask for. */
const MAX_CELLS = 20_000_000;

const LEAST_CLAUSES = 3;

/** What all the tables of one document have used. */
export interface Budget {
  cells: number;
}

/** A table of names and values inside a cell reads as lines of that cell. A wider one is a table of its own. */
const isWide = (block: Block): boolean => block.kind === 'table' && block.rows[0].cells.length > 2;

function linesOf(block: Block): string[] {
  if (block.kind === 'paragraph') return [block.text];
  return isWide(block)
    ? []
    : block.rows.map(({ cells, ids }) => cells.filter((text, at) => text && ids?.[at] !== ids?.[at - 1]).join('：'));
}

/** A name that is written downwards has a character on each line. */
function textOf(content: Block[]): string {
  const lines = content.flatMap(linesOf);
  return lines.join(lines.every((line) => /^\p{sc=Han}$/u.test(line)) ? '' : '\n');
}

const lineOf = (block: Block): string => (block.kind === 'paragraph' ? block.text : '');

/** Whether a cell has numbered clauses, and more paragraphs than its table has cells. */
function isText(content: Block[], cells: number): boolean {
  const isClause = (text: string): boolean => labelOf(text)?.kind === 'clause' && /[。：]$/.test(text);
  return content.length > cells && content.map(lineOf).filter(isClause).length >= LEAST_CLAUSES;
}

export class TableBuilder {
  private readonly rows: { cells: Cell[]; place: Place }[] = [];
  private readonly cells: Cell[] = [];
  /** The lowest cell so far in each column. */
  private readonly above: Cell[] = [];
  private characters = 0;

  constructor(private readonly budget: Budget) {}

  get isEmpty(): boolean {
    return this.rows.length === 0;
  }

  startRow(place: Place): void {
    this.endRow();
    this.rows.push({ cells: [], place });
    this.fillFromAbove();
  }

  add(content: Block[], columns = 1, rows = 1): void {
    const cell = {
      id: this.cells.length,
      text: textOf(content),
      content,
      until: this.rows.length + rows,
    };
    this.cells.push(cell);
    for (let span = columns; span > 0; span--) this.push(cell);
    this.fillFromAbove();
  }

  /** Lets the cell above, or the one to the left, cover the next places too. Returns whether there is one. */
  extend(from: 'above' | 'left', columns: number): boolean {
    const { length } = this.rows[this.rows.length - 1].cells;
    const cell = this.above[from === 'above' ? length : length - 1];
    for (let span = columns; cell && span > 0; span--) this.push(cell);
    return cell !== undefined;
  }

  /** A table of one column, or one that holds a text or only other tables, lays a page out: its content is kept. */
  finish(): Block[] {
    this.endRow();
    const filled = this.rows.filter(({ cells }) => cells.length > 0);
    const holdsTables = this.cells.some(({ content }) => content.some(({ kind }) => kind === 'table'));
    const widest = (count: (cells: Cell[]) => number): number =>
      filled.reduce((most, { cells }) => Math.max(most, count(cells)), 0);
    const usedWidth = (cells: Cell[]): number => new Set(cells.filter(({ content }) => content.length > 0)).size;
    const isPage = this.cells.some(({ content }) => content.length > 3 && content.length > this.cells.length * 2);
    const hasCaption = this.cells.some(({ content }) => content.some((block) => captionOf(lineOf(block))?.number));
    const holdsText =
      (holdsTables && hasCaption) || this.cells.some(({ content }) => isText(content, this.cells.length));
    if (widest(usedWidth) <= 1 || holdsText || (holdsTables && filled.length === 1) || (isPage && filled.length <= 3))
      return this.unfolded();
    const width = widest(({ length }) => length);
    this.spend(filled.length * width, filled[0].place);
    let id = this.cells.length;
    const rows = filled.map(({ cells, place }): Row => {
      const row = { cells: cells.map(({ text }) => text), ids: cells.map((cell) => cell.id), place };
      while (row.cells.length < width) row.ids[row.cells.push('') - 1] = id++;
      return row.cells.some((text) => text.includes(UNREADABLE)) ? { ...row, unreliable: true } : row;
    });
    return [{ kind: 'table', rows }, ...this.cells.flatMap(({ content }) => content.filter(isWide))];
  }

  /** A number that is alone in the first cell of its row goes with the text beside it. */
  private unfolded(): Block[] {
    const seen = new Set<Cell>();
    return this.rows.flatMap(({ cells }) => {
      const own = cells.filter((cell) => cell.content.length > 0 && !seen.has(cell) && seen.add(cell));
      const [first, second, ...rest] = own.flatMap(({ content }) => content);
      if (second?.kind !== 'paragraph' || !isLabel(own[0].text)) return first ? [first, second ?? [], rest].flat() : [];
      return [{ ...second, text: `${own[0].text} ${second.text}` }, ...rest];
    });
  }

  private spend(cells: number, place: Place): void {
    this.budget.cells += cells;
    if (this.budget.cells > MAX_CELLS) throw tooLarge(place, `a document's tables have at most ${MAX_CELLS} cells`);
  }

  private fillFromAbove(): void {
    const { cells } = this.rows[this.rows.length - 1];
    while (this.above[cells.length]?.until > this.rows.length) this.push(this.above[cells.length]);
  }

  /** A short row still has the cells that reach down into it further right. */
  private endRow(): void {
    const reach = this.above.findLastIndex(({ until }) => until > this.rows.length);
    while (this.rows[this.rows.length - 1]?.cells.length <= reach) this.add([]);
  }

  private push(cell: Cell): void {
    const { cells, place } = this.rows[this.rows.length - 1];
    this.characters += cell.text.length + 1;
    if (cells.length === MAX_COLUMNS) throw tooLarge(place, `a table has at most ${MAX_COLUMNS} columns`);
    if (this.characters > MAX_TABLE_CHARACTERS)
      throw tooLarge(place, `a table has at most ${MAX_TABLE_CHARACTERS} characters`);
    this.above[cells.push(cell) - 1] = cell;
  }
}
