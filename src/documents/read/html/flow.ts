// Gathers text into paragraphs, and paragraphs into the cells of open tables.
import { type Block, MAX_LINES, type Paragraph, type Place, tidy, tooLarge } from '../../blocks.js';
import { captionOf, isLabel, labelOf } from '../../structure/labels.js';
import { paragraphOf } from '../paragraphs.js';
import { TableBuilder } from '../table-builder.js';

interface OpenTable {
  builder: TableBuilder;
  cell?: { content: Block[]; columns: number; rows: number };
}

const MAX_TABLE_DEPTH = 100;
/** A line break in the source between two Chinese characters is no space. */
const IDLE_BREAK = /(?<=[\u2e80-\uffef])[ \t]?\n\s*(?=[\u2e80-\uffef])/g;

function hasOwnNumber(source: string): boolean {
  const text = tidy(source);
  return labelOf(text)?.doubtful === false || Boolean(captionOf(text)?.number);
}

export class Flow {
  /** What the next paragraph is, and the mark that its list gives it. */
  fields: Pick<Paragraph, 'heading' | 'centred'> = {};
  mark = '';
  private text = '';
  private start: Place = {};
  private readonly tables: OpenTable[] = [];
  private readonly budget = { cells: 0 };
  private parts = 0;
  /** Where the content of the last figure starts. */
  private figure = { blocks: [] as Block[], start: 0 };

  constructor(private readonly blocks: Block[]) {}

  get inTable(): boolean {
    return this.tables.length > 0;
  }

  add(text: string, place: Place, centred?: boolean): void {
    if (this.text === '') {
      if (text.trim() === '') return;
      this.start = place;
      this.fields.centred = centred;
    }
    this.text += text;
  }

  /** Text in a table but in no cell, such as its caption, comes before the table. */
  endParagraph(): void {
    if (this.text === '') return;
    const { heading = false, centred } = this.fields;
    // An item in the middle of its line is a caption, and one that starts with a number shows no other.
    if (centred || (!this.mark.startsWith('•') && hasOwnNumber(this.text))) this.mark = '';
    // A page that was pasted from a PDF has a paragraph or a break for each printed line.
    const isWhole = heading || centred || this.mark !== '' || this.inTable;
    const fields = { place: this.start, heading, ...(isWhole && { wraps: false }), ...(centred && { centred }) };
    this.count(this.start);
    this.target().push(...paragraphOf(this.mark + this.text.replace(IDLE_BREAK, ''), fields));
    [this.text, this.mark] = ['', ''];
  }

  /** A term that is only a number belongs to the text that follows it. */
  endTerm(): void {
    if (isLabel(tidy(this.text))) [this.text, this.mark] = ['', `${tidy(this.text)} `];
    else this.endParagraph();
  }

  startTable(place: Place): void {
    this.endParagraph();
    // One that starts in no cell follows a table that was never closed.
    if (this.inTable && !this.tables[this.tables.length - 1].cell) this.endTable();
    if (this.tables.push({ builder: new TableBuilder(this.budget) }) > MAX_TABLE_DEPTH) {
      throw tooLarge(place, `tables are nested at most ${MAX_TABLE_DEPTH} deep`);
    }
  }

  startRow(place: Place): void {
    this.endCell();
    this.count(place);
    this.tables.at(-1)?.builder.startRow(place);
  }

  startCell(columns: number, rows: number, place: Place): void {
    this.endCell();
    const table = this.tables.at(-1);
    if (table?.builder.isEmpty) this.startRow(place);
    if (table) table.cell = { content: [], columns, rows };
  }

  endCell(): void {
    this.endParagraph();
    const table = this.tables.at(-1);
    if (!table?.cell) return;
    table.builder.add(table.cell.content, table.cell.columns, table.cell.rows);
    table.cell = undefined;
  }

  endTable(): void {
    this.endCell();
    const blocks = this.tables.pop()?.builder.finish() ?? [];
    const target = this.target();
    for (const block of blocks) target.push(block);
  }

  startFigure(): void {
    this.figure = { blocks: this.target(), start: this.target().length };
  }

  /** A figure's caption may follow its table. */
  endFigure(): void {
    const { blocks, start } = this.figure;
    const own = blocks.splice(start);
    const at = own.findIndex((block) => block.kind === 'paragraph' && captionOf(block.text));
    for (const block of at > 0 ? [own[at], ...own.toSpliced(at, 1)] : own) blocks.push(block);
    this.figure = { blocks: [], start: 0 };
  }

  private target(): Block[] {
    return this.tables.findLast(({ cell }) => cell)?.cell?.content ?? this.blocks;
  }

  private count(place: Place): void {
    if (++this.parts > MAX_LINES) throw tooLarge(place, `a document has at most ${MAX_LINES} paragraphs and rows`);
  }
}
