// Plain text, Markdown, reStructuredText and HTML. Saved standards mix them whatever the file is called, so one reader
// takes them all, a line at a time.
import { splitLines } from '../../../text/lines.js';
import { type Block, type Row, tidyCell } from '../../blocks.js';
import { UNREADABLE } from '../../characters.js';
import { findTypedTables, type TypedTable } from '../../layout/typed/find.js';
import { HtmlReader, startsHtml } from '../html/reader.js';
import { paragraphOf } from '../paragraphs.js';
import { mendMarkdown, wrappedLines } from './converters.js';
import { GRID_RULE, readGridTable } from './grid-table.js';
import { plainText } from './inline.js';
import { doubtShreds, isLaidOut, joinShreds, lowerPowers } from './laid-out.js';
import { barCells, brokenRow, repeatedRow, spacedRows, tabCells, wrappedTabRow } from './rows.js';

const RULE = /^([-=~^*_#>+])\1\1[-=~^*_#>+ ]*$/;
const TABLE_RULE = /^[|:+= -]+$/;
const DIRECTIVE = /^(?:\.\. [\w-]+::|\.\. _|```|~~~)/;
const HEADING = /^#{1,6}(?:\s+|(?=\p{sc=Han}))/u;
/** Before a number alone, it is a sign. */
const QUOTE = /^> (?![\d.])|^> (?=\d+\.\d+\.)/;
const FRAMED_CAPTION = /^={3,9} ?(?:表格[:：])?([^=]+)={3,9}$/;

function isTableRule(line: string): boolean {
  return line.includes('-') && line.includes('|') && TABLE_RULE.test(line);
}

/** The index of the first line after YAML front matter. */
function skipFrontMatter(lines: string[]): number {
  return lines[0] === '---' && /^\w+:/.test(lines[1] ?? '') ? lines.indexOf('---', 1) + 1 : 0;
}

class TextReader {
  readonly blocks: Block[] = [];
  private readonly html = new HtmlReader(this.blocks);
  private readonly budget = { cells: 0 };
  /** Of the table that the next row would belong to. */
  private rows: Row[] | undefined;
  /** A rule under the header says that every bar is a separator. */
  private ruled = false;
  /** The lines before these are known to be no grid table, and no table set with spaces. */
  private noGridUntil = 0;
  private noSpacedUntil = 0;
  private readonly wrapped: Set<number>;

  constructor(
    private readonly lines: string[],
    private readonly typed?: Map<number, TypedTable>,
  ) {
    this.wrapped = wrappedLines(lines);
    for (let index = skipFrontMatter(lines); index < lines.length; ) index = this.read(index);
    this.html.finish();
  }

  /** Returns the index of the next line to read. */
  private read(index: number): number {
    const typed = this.typed?.get(index);
    if (typed) {
      this.blocks.push(typed.table);
      this.rows = undefined;
      return typed.end;
    }
    const line = this.lines[index].trim();
    if (this.html.open || startsHtml(line)) {
      this.html.read(line, { line: index + 1 });
      this.rows = undefined;
      return index + 1;
    }
    if (GRID_RULE.test(line)) return this.readGrid(index);
    // Empty rows do not end a table; the next paragraph does.
    if (line === '' || isTableRule(line)) return index + 1;
    const end = this.readRow(line, index) ?? this.readSpaced(index);
    if (end !== undefined) return end;
    [this.rows, this.ruled] = [undefined, false];
    this.readParagraph(line, index);
    return index + 1;
  }

  private plain(text: string): string {
    return plainText(text, this.html.sheet);
  }

  private readGrid(start: number): number {
    if (start < this.noGridUntil) return start + 1;
    let end = start;
    while (/^\s*[+|]/.test(this.lines[end] ?? '')) end++;
    const lines = this.lines.slice(start, end).map((line) => line.trim());
    const blocks = readGridTable(
      lines,
      (at) => ({ line: start + at + 1 }),
      (text) => this.plain(text),
      this.budget,
    );
    [this.rows, this.noGridUntil] = [undefined, end];
    for (const block of blocks ?? []) this.blocks.push(block);
    return blocks ? end : start + 1;
  }

  private readRow(line: string, index: number): number | undefined {
    if (line.includes('|') && isTableRule(this.lines[index + 1]?.trim() ?? ''))
      [this.rows, this.ruled] = [undefined, true];
    const isBare = this.ruled && line.includes('|') && !line.startsWith('|') && !line.includes(' | ');
    const cells =
      barCells(isBare ? `|${line}|` : line) ?? tabCells(this.lines[index], this.rows, this.lines[index + 1]);
    const wrapped = cells && !line.includes('|') && wrappedTabRow(this.lines, index);
    const width = this.rows?.at(-1)?.cells.length;
    const broken = !cells && width && (repeatedRow(this.lines, index, width) ?? brokenRow(this.lines, index, width));
    const row = wrapped || (cells ? { cells, length: 1 } : broken || undefined);
    if (row) this.addRow(row.cells, index);
    return row && index + row.length;
  }

  private readSpaced(start: number): number | undefined {
    const table = start < this.noSpacedUntil ? undefined : spacedRows(this.lines, start);
    if (!table) return undefined;
    this.noSpacedUntil = table.end;
    if (table.rows.size === 0) return undefined;
    this.rows = undefined;
    for (const [index, cells] of table.rows) this.addRow(cells, index);
    this.rows = undefined;
    return table.end;
  }

  private addRow(sources: string[], index: number): void {
    if (!this.rows) {
      this.rows = [];
      this.blocks.push({ kind: 'table', rows: this.rows });
    }
    const cells = sources.map((source) =>
      tidyCell(
        source
          .split('\n')
          .map((line) => this.plain(line))
          .join('\n'),
      ),
    );
    this.rows.push({
      cells,
      place: { line: index + 1 },
      // In laid-out text, these are rows whose columns were not found.
      ...(this.typed && { guessed: true }),
      ...(cells.some((cell) => cell.includes(UNREADABLE)) && { unreliable: true }),
    });
  }

  private readParagraph(source: string, index: number): void {
    if (RULE.test(source) || DIRECTIVE.test(source)) return;
    const caption = FRAMED_CAPTION.exec(source)?.[1].trim();
    const line = caption ? (caption.startsWith('表') ? caption : `表 ${caption}`) : source;
    const next = this.lines[index + 1]?.trim() ?? '';
    const heading = HEADING.test(line) || (RULE.test(next) && !GRID_RULE.test(next) && !/[。；;：:]$/.test(line));
    const content = this.plain(line.replace(HEADING, '').replace(QUOTE, ''));
    const indent = /^\s+(?=[-*+] )/.exec(this.lines[index])?.[0].length;
    const fields = {
      ...(indent && { indent }),
      ...(this.wrapped.has(index) && { wraps: true }),
      ...(this.lines[index].startsWith('\f') && { startsPage: true }),
    };
    for (const part of heading ? [content] : content.split('\n'))
      this.blocks.push(...paragraphOf(part, { place: { line: index + 1 }, heading, ...fields }));
  }
}

export function readTextBlocks(text: string): Block[] {
  const lines = splitLines(text);
  if (!isLaidOut(lines)) {
    mendMarkdown(lines);
    lowerPowers(lines, false);
    return new TextReader(lines).blocks;
  }
  const shreds = joinShreds(lines);
  lowerPowers(lines, true);
  const { blocks } = new TextReader(lines, findTypedTables(lines));
  doubtShreds(blocks, shreds);
  return blocks;
}
