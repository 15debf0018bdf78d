// Reads a sheet of measurements, as an engineer saves one from a spreadsheet.
//
//     long     a row for each measurement       编号,项目,实测值,单位
//     wide     a row for each item              编号,厚度(mm),划伤数量(条)
//     turned   a column for each item           项目,单位,G1,G2

import { assertString, excerpt, lineError, QieciError } from '../../base/errors.js';
import { checkOptions, is } from '../../base/options.js';
import { type Analyzer, defaultAnalyzer } from '../../standards/analyzer.js';
import { Converter } from '../../standards/check/conversion.js';
import { namesDeviation } from '../../standards/check/demand.js';
import { isMeasured, readingOf } from '../../standards/check/reading.js';
import type { CheckWords } from '../../standards/words/check-words.js';
import { splitLines } from '../../text/lines.js';
import { locate } from '../analyze.js';
import type { Row } from '../blocks.js';
import { readCsvBlocks } from '../read/csv.js';
import { findHeader } from './header-row.js';
import { type Column, labelOf, type Role } from './headers.js';
import type { Measurement } from './types.js';

export interface SheetOptions {
  /** The file's name, for messages. */
  source?: string;
  /** The one that reads the standard, if it has rule files with units. */
  analyzer?: Analyzer;
}

/** What all the measurements of a row share. */
type Common = Pick<Measurement, keyof typeof FIELDS> & { line: number };

const FIELDS = { item: 'item', object: 'object', clause: 'clause', batch: 'time' } as const;
const SEPARATORS = [',', '\t', ';', '|', '，'];
const MAY_BE_GROUPED = /^\D{0,2}[1-9]\d{0,2}\.\d{3}(?![\d.])/;
const MAX_ROWS = 1_000_000;

/** What stands under a table and is no measurement: a total, 注：…, or 检测人：张三 with the date beside it. */
function isRemark({ cells }: Row, words: CheckWords): boolean {
  const first = cells.find(Boolean) ?? '';
  const isSignature = /^\p{sc=Han}{2,5}[:：]/u.test(first) && !cells.some((cell) => /^[<>]?[\d.]+$/.test(cell));
  return isSignature || /^(?:#\s|备?注\d?[:：])/.test(first) || words.has(first, 'total');
}

function measurementIn({ name, unit, index }: Column, cells: string[]): Measurement {
  return { property: name, value: cells[index], ...(unit && { unit }) };
}

class SheetReader {
  private readonly labels = new Map<string, Pick<Column, 'name' | 'unit'>>();
  /** The columns with no known header that hold a reading somewhere. */
  private readonly measured: Set<Column>;
  private above: string[] = [];

  constructor(
    private readonly columns: Column[],
    rows: readonly Row[],
    private readonly units: Converter,
    private readonly source: string,
  ) {
    const holdsReadings = ({ index, unit }: Column): boolean =>
      unit !== '' || rows.some(({ cells }) => isMeasured(readingOf(cells[index] ?? '', '', units)));
    this.measured = new Set(this.having('other').filter(holdsReadings));
    const [first] = columns.filter(({ role }) => role !== 'ignored');
    // Whatever its header, a wide sheet's first column names its rows.
    if (
      first.role === 'other' &&
      !this.measured.has(first) &&
      this.having('item').length + this.having('property').length === 0
    )
      first.role = 'item';
  }

  read({ cells: written, place: { line = 1 } }: Row): Measurement[] {
    const cells = this.filled(written);
    const stray = cells.findIndex(
      (cell, index) => cell !== '' && !this.columns[index]?.name && this.columns[index]?.role !== 'item',
    );
    if (stray >= 0)
      throw lineError(this.source, line, `${excerpt(cells[stray])} is in column ${stray + 1}, which has no header`);
    const fields = Object.entries(FIELDS).map(([field, role]) => [field, this.cellOf(role, cells)]);
    const common: Common = { ...Object.fromEntries(fields.filter(([, cell]) => cell !== '')), line };
    return this.having('property').length === 0 ? this.readWide(cells, common) : this.readNamed(cells, common);
  }

  private readWide(cells: string[], common: Common): Measurement[] {
    const unit = this.cellOf('unit', cells);
    return this.given(this.having('other'), cells).map((column) => ({
      ...common,
      ...(unit && { unit }),
      ...measurementIn(column, cells),
      batch: common.line,
      ...((!this.measured.has(column) || column.name.startsWith('是否')) && { describes: true }),
    }));
  }

  /** A row of a long or a turned sheet, which names its property. */
  private readNamed(cells: string[], common: Common): Measurement[] {
    const isTurned = this.having('value').length === 0;
    const columns = isTurned ? [...this.measured] : this.having('value');
    const values = this.given(columns, cells);
    const label = this.labelOf(this.cellOf('property', cells));
    if (label.name === '') {
      if (values.length === 0) return [];
      const problem = `${excerpt(cells[values[0].index])} has no name under ${this.having('property')[0].name}`;
      throw lineError(this.source, common.line, problem);
    }
    const asides = this.given(this.having('other'), cells).filter((column) => !columns.includes(column));
    const quantities = asides.filter((column) => this.isQuantity(column, cells));
    const cases = asides.flatMap((one) => (quantities.includes(one) ? [] : [[one.name, cells[one.index]]]));
    const [design] = this.given(this.having('nominal'), cells);
    // A row with no value still gets a verdict, which says so.
    const own = (values.length > 0 ? values : columns.slice(0, 1)).map((column): Measurement => {
      const unit = this.unitOf([this.cellOf('unit', cells), label.unit, column.unit], common.line);
      const isDeviation = /偏差|deviation/i.test(column.name) && !namesDeviation(label.name, this.units.words);
      return {
        ...common,
        ...(isTurned && { item: `${common.item ?? ''} ${column.name}`.trim() }),
        property: isDeviation ? `${label.name}偏差` : label.name,
        value: cells[column.index] ?? '',
        ...(unit && { unit }),
        ...(cases.length > 0 && { cases: Object.fromEntries(cases) }),
        ...(design && { nominal: cells[design.index] + (/\d$/.test(cells[design.index]) ? design.unit : '') }),
      };
    });
    return [...own, ...quantities.map((column) => ({ ...common, ...measurementIn(column, cells), describes: true }))];
  }

  private given(columns: readonly Column[], cells: string[]): Column[] {
    const isBlank = (cell = ''): boolean => /^[-—–/\\]*$/.test(cell) || this.units.words.has(cell, 'unmeasured');
    return columns.filter(({ index }) => !isBlank(cells[index]));
  }

  private isQuantity({ name, unit, index }: Column, cells: string[]): boolean {
    return /^[<>≤≥+-]?[\d.]/.test(cells[index]) && (unit !== '' || this.units.reader.isQuantityName(name));
  }

  /** The first that is given. The N of 总氮(N) looks like a unit too, so only units of one kind can disagree. */
  private unitOf(written: string[], line: number): string | undefined {
    const [unit, ...others] = written.filter((one) => this.units.spelling(one) !== '');
    const other = others.find((one) => this.units.factor(one, unit)?.equals(1) === false);
    if (other) throw lineError(this.source, line, `the unit is given as both ${unit} and ${other}`);
    return unit;
  }

  /** A merged cell is saved in its first row only. A row that names no item goes on with the one above, and its cases. */
  private filled(cells: string[]): string[] {
    const items = this.having('item');
    const named = items.find(({ index }) => cells[index]);
    const isLong = this.having('property').length > 0;
    const isMerged = (column: Column): boolean => {
      if (column.role === 'item') return !named || column.index < named.index;
      const isCase = column.role === 'time' || (isLong && column.role === 'other' && !this.measured.has(column));
      return isCase && items.length > 0 && !named;
    };
    const filled = [...cells];
    for (const { index } of this.columns.filter(isMerged)) filled[index] ||= this.above[index] ?? '';
    this.above = filled;
    return Array.from(filled, (cell = '') => cell);
  }

  private cellOf(role: Role, cells: string[]): string {
    return this.having(role)
      .flatMap(({ index }) => cells[index] || [])
      .join(' ');
  }

  private having(role: Role): Column[] {
    return this.columns.filter((column) => column.role === role);
  }

  private labelOf(text: string): Pick<Column, 'name' | 'unit'> {
    const label = this.labels.get(text) ?? labelOf(text, this.units);
    this.labels.set(text, label);
    return label;
  }
}

function rowsIn(text: string, source: string): Row[] {
  try {
    const [{ rows }] = readCsvBlocks(text.replace(/^\ufeff/, ''), SEPARATORS);
    if (rows.length > MAX_ROWS) throw new QieciError('LIMIT_EXCEEDED', `a sheet has at most ${MAX_ROWS} rows`);
    // A Markdown table has a row of dashes under its header.
    return rows.filter(({ cells }) => cells.some((cell) => !/^(?::?-{3,}:?)?$/.test(cell)));
  } catch (error) {
    throw locate(error, source);
  }
}

/**
 * Sheets are saved with semicolons where a point parts thousands, but not only there. Unless another number shows which
 * this sheet does, 1.220 is given both ways, and so gets no verdict.
 */
function withOpenPoints(measurements: Measurement[], text: string, header: Row): Measurement[] {
  const lines = splitLines(text);
  if (!lines[(header.place.line ?? 1) - 1].includes(';') || header.cells.some((cell) => cell.includes(';')))
    return measurements;
  // A decimal comma has become a point by now, but its line still has the comma.
  const isWritten = (value: unknown, line = 1): boolean => lines[line - 1].includes(String(value));
  const hasDecimalPoint = measurements.some(
    ({ value, line }) =>
      /^\D{0,2}\d+\.\d+[^.]*$/.test(String(value)) && !MAY_BE_GROUPED.test(String(value)) && isWritten(value, line),
  );
  if (hasDecimalPoint) return measurements;
  return measurements.map((measurement) => {
    const open = (['value', 'nominal'] as const).flatMap((field) => {
      const written = String(measurement[field]);
      const [number] = MAY_BE_GROUPED.exec(written) ?? [];
      return number && isWritten(number, measurement.line)
        ? [[field, `${written} or ${written.replace('.', '')}`]]
        : [];
    });
    return { ...measurement, ...Object.fromEntries(open) };
  });
}

/**
 * The measurements in the text of a CSV file, in long, wide or turned form, with headers in Chinese or English.
 *
 * @example parseMeasurements('编号,厚度(mm)\nG1,8') // [{ item: 'G1', property: '厚度', value: '8', unit: 'mm', line: 2, ... }]
 */
export function parseMeasurements(text: string, options: SheetOptions = {}): Measurement[] {
  assertString(text, 'text');
  checkOptions(options, { source: is.text, analyzer: is.resultOf('createAnalyzer', 'analyzeClause') });
  const { source = 'measurements', analyzer = defaultAnalyzer() } = options;
  const units = new Converter(analyzer.quantities);
  const rows = rowsIn(text, source);
  const { header, columns, end } = findHeader(rows, units, source);
  const body = rows
    .slice(end)
    .filter((row) => !isRemark(row, units.words) && String(row.cells) !== String(header.cells));
  // An unquoted 1,050 is two cells, and would be read as 1.
  const long = body.find(({ cells }) => cells.length > header.cells.length);
  if (
    long &&
    (long.cells.slice(header.cells.length).some(Boolean) || body.some(({ cells }) => cells.length < long.cells.length))
  ) {
    const problem = `it has ${long.cells.length} cells, and the header ${header.cells.length}: put quotes round a cell that holds the separator`;
    throw lineError(source, long.place.line ?? 1, problem);
  }
  const reader = new SheetReader(columns, body, units, source);
  const measurements = body.flatMap((row) => reader.read(row));
  if (measurements.length === 0)
    throw lineError(source, header.place.line ?? 1, 'there are no measurements under this header');
  return withOpenPoints(measurements, text, header);
}
