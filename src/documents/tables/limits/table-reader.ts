// Reads a grid's rows. Each value cell becomes a limit directly, with its subject and cases from its row and column.
import type { Analyzer } from '../../../standards/analyzer.js';
import { closeUp, distinct, kindOf, LONGEST } from '../cell-text.js';
import type { Cues } from '../cues.js';
import { type Grid, headersOf } from '../grid/grid.js';
import { markedCase, takeMarks } from '../notes.js';
import { CellReader } from './cell-reader.js';
import { groupKeys, type RowKeys, rowKeys, SUB_ITEM, underGroup } from './row-keys.js';
import { RowLine } from './row-line.js';
import { Slots } from './slots.js';
import { doubtTwins } from './twins.js';

const COMMANDS = /[应宜得须]/;
/** So many rows are read at once, and held against each other. */
const BATCH = 200;

export class TableReader {
  private readonly slots: Slots;
  private readonly cellReader: CellReader;
  /** For each column, what tells it from the one before: a cell that spans columns alike in this is read once. */
  private readonly headers: string[];
  /** The last row with a name and no values, which heads the rows under it. */
  private group: RowKeys | undefined;
  private batch = { start: 0, lines: [] as RowLine[] };

  constructor(
    readonly grid: Grid,
    isAmongRequirements: boolean,
    analyzer: Analyzer,
    private readonly cues: Cues,
  ) {
    this.slots = new Slots(grid, isAmongRequirements, this.cues);
    this.cellReader = new CellReader(grid, analyzer, this.cues);
    this.headers = this.slots.columns.map((_, i) => headersOf(grid, i).join());
  }

  /** Rows are read in order. */
  read(index: number): RowLine {
    if (index >= this.batch.start + this.batch.lines.length) {
      const length = Math.min(BATCH, this.grid.rows.length - index);
      this.batch = { start: index, lines: Array.from({ length }, (_, i) => this.lineOf(index + i)) };
      doubtTwins(this.batch.lines.flatMap(({ limits }) => limits));
    }
    return this.batch.lines[index - this.batch.start];
  }

  private lineOf(index: number): RowLine {
    const { cells, unaligned } = this.grid.rows[index];
    const line = new RowLine();
    if (!unaligned && !this.takeGroup(index)) this.readCells(line, index);
    if (line.text !== '') return line;
    for (const [i, cell] of distinct(cells.map(closeUp)).entries()) {
      if (i > 0) line.write('，');
      const phrase = line.write(cell);
      const isNumber = /\d/.test(cell) && (unaligned || (i > 0 && kindOf(cell, this.cues) === 'value'));
      if (isNumber) line.otherQuantities.push({ ...phrase, reason: unaligned ? 'not-understood' : 'description' });
    }
    return line;
  }

  private takeGroup(index: number): boolean {
    const { columns } = this.slots;
    const { cells } = this.grid.rows[index];
    const isSubItem = (row: number): boolean => this.grid.rows[row]?.cells.some((cell) => SUB_ITEM.test(cell));
    if (isSubItem(index - 1) && !isSubItem(index)) this.group = undefined;
    const [name, ...others] = distinct(
      cells.filter(
        (cell, i) =>
          columns[i]?.role !== 'aside' || cell === cells[i + 1] || cells.slice(1).every((next) => next === ''),
      ),
    );
    if (
      !name ||
      others.length > 0 ||
      kindOf(name, this.cues) !== 'text' ||
      columns[cells.indexOf(name)]?.role === 'value'
    )
      return false;
    const group = groupKeys(name, this.grid, this.cues);
    // A name whose cells are merely empty heads nothing.
    this.group =
      group.measure || group.unit || distinct(cells).length === 1 || isSubItem(index + 1) ? group : undefined;
    return true;
  }

  private keysOf(cells: string[], column: number): RowKeys {
    const own = rowKeys(this.grid, cells, this.slots.columns, column, this.cues);
    if (own.unit && this.group?.unit) this.group = undefined;
    return this.group ? underGroup(own, this.group) : own;
  }

  /** Whether a cell is the rest of a name, or of a value whose column says nothing new. */
  private isRepeat(cells: string[], at: number): boolean {
    if (cells[at] !== cells[at - 1]) return false;
    const { role } = this.slots.columns[at - 1];
    if (role === 'key') return kindOf(cells[at], this.cues) === 'text' && this.headers[at] !== this.headers[at - 1];
    const spansPlan = cells[at] === cells[at - 2] && this.slots.columns[at - 2].role === 'plan';
    return role === 'value' && (spansPlan || this.headers[at] === this.headers[at - 1]);
  }

  /** Of several values in a cell, one with a footnote's mark holds in the case that the footnote gives. */
  private readValues(line: RowLine, index: number, at: number, row: RowKeys): void {
    const { rows, notes } = this.grid;
    const cell = rows[index].cells[at];
    const parts = cell.length > LONGEST ? [] : cell.split(/[\n，；;]/).map((part) => takeMarks(part, notes));
    const cases = parts.map(({ marks }) => markedCase(notes, marks));
    const areCases =
      parts.length > 1 &&
      parts.every(({ text }) => /^[≤≥<>]?[\d.]+$/.test(text)) &&
      cases.filter((text) => !text).length <= 1 &&
      new Set(cases).size === cases.length;
    for (const [i, { text, marks }] of (areCases ? parts : [takeMarks(cell, notes)]).entries()) {
      const slot = this.slots.at(index, at, row, marks);
      if (areCases && cases[i]) slot.keys.push({ text: cases[i] });
      this.cellReader.read(line, text, slot);
    }
  }

  /** Elsewhere 不允许 rules out a case, such as a kind of building, and 无 may mean that nothing is asked. */
  private takeForbidden(line: RowLine, index: number, at: number): boolean {
    const { cues, grid } = this;
    const { cells } = grid.rows[index];
    const forbids = cues.has(cells[at], 'forbidding');
    if (!forbids && cells[at] !== '无') return false;
    const row = this.keysOf(cells, at);
    const last = row.cases.findLast(({ bounds }) => !bounds)?.text;
    // 表面缺陷 only heads the names beside it.
    const name = cues.has(row.measure, 'appearance') ? (last ?? row.measure) : row.measure || last;
    const isOfDefects = forbids && cues.has(`${grid.title}${grid.citation?.before ?? ''}${this.headers}`, 'appearance');
    if (!name || !(isOfDefects || [name, row.measure].some((one) => cues.reader.isDefectName(one)))) return false;
    this.cellReader.readForbidden(line, name, this.slots.at(index, at, row, []));
    line.placeIn({ row: index, column: at });
    return true;
  }

  private readCells(line: RowLine, index: number): void {
    const { cells } = this.grid.rows[index];
    const { columns } = this.slots;
    let row: RowKeys | undefined;
    for (const [at, { role, headings }] of columns.entries()) {
      if (role !== 'value' || (headings.length > 1 && headings[0].name !== columns[at - 1]?.headings[0]?.name))
        row = undefined;
      const states = role === 'value' || (role === 'remark' && COMMANDS.test(cells[at]));
      if (role === 'value' && !this.isRepeat(cells, at) && this.takeForbidden(line, index, at)) continue;
      if (!states || cells[at] === '' || kindOf(cells[at], this.cues) === 'dash' || this.isRepeat(cells, at)) continue;
      row ??= this.keysOf(cells, at);
      if (role === 'value') this.readValues(line, index, at, row);
      else {
        const { text, marks } = takeMarks(cells[at], this.grid.notes);
        const slot = this.slots.at(index, at, row, marks);
        const property = row.measure === slot.object ? '' : row.measure;
        this.cellReader.readSentence(line, text, { ...slot, property, unit: undefined });
      }
      line.placeIn({ row: index, column: at });
    }
  }
}
