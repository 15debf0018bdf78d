// Tables that spreadsheets saved.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { QieciError } from '../../base/errors.js';
import { splitLines } from '../../text/lines.js';
import { MAX_COLUMNS, type Row, type Table, tidyCell, tooLarge } from '../blocks.js';

const MAX_ROW_LENGTH = 1_000_000;
/** Where a cell has a decimal comma, a point parts thousands. */
const DECIMAL_COMMA = /(?:^|;)"?[^\d;]{0,2}[\d.]{1,20},\d{1,20} ?(?:[a-zA-Zμ%‰℃°][^;,]{0,12})?"?(?:;|$)/;
const GROUPED = /^\D{0,2}[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?(?![\d.,])/;

/** The separator that the most of the first lines hold outside quotes. */
function delimiterOf(lines: string[], signs: readonly string[]): string {
  const sample = lines.slice(0, 50).map((line) =>
    line
      .slice(0, 5000)
      .replace(/"[^"]*"/g, '')
      .replace(/[,;\t\s]$/, ''),
  );
  const score = (sign: string): number => sample.filter((line) => line.includes(sign)).length;
  return signs.reduce((best, sign) => (score(sign) > score(best) ? sign : best));
}

function cellText(cell: string, delimiter: string, groupsWithPoints: boolean): string {
  const given = tidyCell(cell).replace(/^="(.*)"$/, '$1');
  const text = groupsWithPoints ? given.replace(GROUPED, (number) => number.replaceAll('.', '')) : given;
  // Spreadsheets separate with semicolons where the comma is the decimal point.
  return delimiter === ';' ? text.replace(/^(\D{0,2}\d+),(?=\d+ ?(?:[a-zA-Zμ%‰℃°][^,]{0,12})?$)/, '$1.') : text;
}

export function readCsvBlocks(text: string, separators: readonly string[] = [',', '\t', ';']): Table[] {
  const lines = splitLines(text);
  const declared = /^sep=(.)$/.exec(lines[0] ?? '')?.[1];
  if (declared) lines[0] = '';
  const long = lines.findIndex(({ length }) => length > MAX_ROW_LENGTH);
  if (long >= 0) throw tooLarge({ line: long + 1 }, `a row has at most ${MAX_ROW_LENGTH} characters`);
  const delimiter = declared ?? delimiterOf(lines, separators);
  const groupsWithPoints = delimiter === ';' && lines.some((own) => DECIMAL_COMMA.test(own));
  const rows: Row[] = [];
  let line = 1;
  const addRow = (cells: string[]): null => {
    while (lines[line - 1] === '') line++;
    if (cells.length > MAX_COLUMNS) throw tooLarge({ line }, `a table has at most ${MAX_COLUMNS} columns`);
    rows.push({ cells: cells.map((cell) => cellText(cell, delimiter, groupsWithPoints)), place: { line } });
    line += cells.join('').split('\n').length;
    return null;
  };
  try {
    // The parser builds an error for each short row, even when relaxed, so empty ones are skipped.
    const options = { delimiter, relax_column_count: true, relax_quotes: true, skip_empty_lines: true };
    parse(lines.join('\n'), { ...options, on_record: addRow });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new QieciError('INVALID_INPUT', `not valid CSV: ${error.message}`);
  }
  return [{ kind: 'table', rows }];
}
