// Rewrites the lines that other tools and spreadsheets save as words with whitespace between them:
//
//     我 / 爱 / 北京      我/ 爱/ 北京      我|爱|北京      ['我', '爱', '北京']      [我/r, 爱/v, 北京/ns]
//     1. 我 爱 北京       我爱北京 <tab> 我 爱 北京         sports <tab> 我 爱 北京
//     <s> 我 爱 北京 </s>   __label__sports 我 爱 北@@ 京
//
// Each line stays on its line, so errors still point at it.
import { splitLines } from '../text/lines.js';
import { HAN, mostly, sampleOf } from './sample.js';
import { isTagged, splitWords } from './spaced.js';

type Rewrite = (line: string) => string;

const NEARLY_ALL = 0.9;
const FEWEST_ROWS = 3;
const MOST_HEADERS = 5;
const ROW_NUMBER = /^(\d{1,9})(?:[.、,;:)]\s*|\s+)(?=\S)/;
const LIST = /^\[\S.*\S, .*\]$|^\['.*'\]$/;
const QUOTED = /^"[^\s"](?:[^"]|"")*"$/;
/** The ends of a sentence, its class for fastText, and the joint between two pieces of a word. */
const TOOL_MARK = /<\/?s>|\[(?:CLS|SEP)\]|__label__\S+|@@ /g;
const MARKS = '|｜/／\\_,;';
/** Pieces with more Han characters than this, on average, are clauses and not words. */
const LONGEST_MEAN = 2.5;

function hanOf(text: string): string {
  return text.replace(/\P{Script=Han}/gu, '');
}

/** Lines above the first row, such as `id,text`, are headers. */
function rowNumbers(lines: string[]): Rewrite | undefined {
  const numbers = lines.map((line) => Number(ROW_NUMBER.exec(line)?.[1]));
  const first = numbers.findIndex((number) => number >= 0);
  const rows = numbers.slice(first);
  const counts = mostly(rows.slice(1), (number, i) => number === rows[i] + 1, 0.7);
  if (first < 0 || first > MOST_HEADERS || rows.length < FEWEST_ROWS || !counts) return undefined;
  const headers = lines.slice(0, first);
  return (line) => (headers.includes(line) ? '' : line.replace(ROW_NUMBER, ''));
}

/** A row's cells, as a spreadsheet quotes them. A delimiter after a space is a word. */
export function cellsOf(line: string, delimiter: string): string[] {
  const cell = new RegExp(`(?:^|${delimiter})(?:"((?:[^"]|"")*)"(?=$|${delimiter})|((?: [,;]|[^${delimiter}])*))`, 'g');
  return Array.from(line.matchAll(cell), ([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare);
}

/** Beside the column of words there may be ids, labels and the raw text. Anything else may be words, and stays. */
function columnOfWords(lines: string[], delimiter: string): Rewrite | undefined {
  const table = lines.map((line) => cellsOf(line, delimiter));
  const width = table.at(table.length >> 1)?.length ?? 0;
  const rows = table.filter((cells) => cells.length === width);
  if (rows.length <= lines.length / 2 || (width < 2 && !mostly(lines, (line) => QUOTED.test(line)))) return undefined;
  const columns = rows[0].map((_, column) => rows.map((cells) => cells[column]));
  const pieces = columns.map((cells) => cells.join(' ').match(/\p{Script=Han}+/gu)?.length ?? 0);
  const most = pieces.reduce((a, b) => Math.max(a, b));
  const kept = pieces.indexOf(most);
  const isAside = (cells: string[]): boolean =>
    mostly(cells, (cell, row) => hanOf(cell) === hanOf(columns[kept][row])) ||
    (rows.length >= FEWEST_ROWS && !mostly(cells, (cell) => HAN.test(cell))) ||
    new Set(cells).size <= new Set(columns[kept]).size / 4;
  if (most < 2 * rows.length || !columns.every(isAside)) return undefined;
  return (line) => {
    const cells = cellsOf(line, delimiter);
    return line === lines[0] && !HAN.test(line) ? '' : cells.length === width ? cells[kept] : line;
  };
}

function tableRows(lines: string[]): Rewrite | undefined {
  return columnOfWords(lines, '\t') ?? columnOfWords(lines, ',') ?? columnOfWords(lines, ';');
}

/** Lists as Python and Java print them. */
function printedLists(lines: string[]): Rewrite | undefined {
  if (!mostly(lines, (line) => LIST.test(line))) return undefined;
  const unquoted = (item: string): string =>
    item.replace(/^u?(['"])(.*)\1$/, '$2').replace(/^\\(?:[nrt]|u3000|xa0)$/, '');
  return (line) => (/^\[.*\]$/.test(line) ? line.slice(1, -1).split(', ').map(unquoted).join(' ') : line);
}

function toolMarks(lines: string[]): Rewrite | undefined {
  return mostly(lines, (line) => line.search(TOOL_MARK) >= 0, 0.2) ? (line) => line.replace(TOOL_MARK, '') : undefined;
}

/** Where a mark stands between words, three in a row are the mark itself as a word. */
function splitAt(line: string, separator: RegExp | string, mark: string): string[] {
  const pieces = line.split(separator).map((piece) => piece.trim());
  while (pieces.at(-1) === '') pieces.pop();
  for (let i = 0; i + 1 < pieces.length; i++) if (pieces[i] === '' && pieces[i + 1] === '') pieces[++i] = mark;
  return pieces.filter((piece) => piece !== '');
}

function marksBetween(lines: string[]): Rewrite | undefined {
  const text = lines.join('\n');
  for (const mark of MARKS) {
    // If a space follows most marks, one without is part of a word: GB/T.
    const isSpaced = mostly(text.split(mark).slice(1), (after) => /^\s/.test(after));
    const separator = isSpaced ? new RegExp(`\\${mark}(?:\\s|$)`) : mark;
    const pieces = lines.flatMap((line) => splitAt(line, separator, mark));
    const han = pieces.map((piece) => hanOf(piece).length).filter(Boolean);
    const areWords =
      han.length > 1.5 * lines.length &&
      han.reduce((sum, length) => sum + length, 0) <= LONGEST_MEAN * han.length &&
      mostly(pieces, (piece) => !/\s/.test(piece), NEARLY_ALL) &&
      (isSpaced || !mostly(lines.flatMap(splitWords), (item) => item.split(mark).length === 2 && isTagged(item, mark)));
    if (areWords) return (line) => splitAt(line, separator, mark).join(' ');
  }
  return undefined;
}

export function withPlainSeparators(text: string): string {
  let plain = text;
  let sample = sampleOf(text);
  for (const find of [tableRows, rowNumbers, printedLists, toolMarks, marksBetween]) {
    const rewrite = find(sample);
    if (!rewrite) continue;
    plain = splitLines(plain)
      .map((line) => rewrite(line.trim()))
      .join('\n');
    sample = sampleOf(plain);
  }
  return plain;
}
