// The habits of programs that write Markdown or text from a PDF. Each is mended only in a text that shows it often.
import { raise } from '../../characters.js';
import { isTitle } from '../../structure/labels.js';

const RULE = /^\|(?: ?-{3,} ?\|)+$/;
/** PyMuPDF4LLM puts raised text in brackets, and takes much that is not raised for it. */
const BRACKETED_POWER = /(?<=[/\d] ?[cdkm]?m|× ?10) ?\[([-−]?\d{1,2}) ?\]/g;
const BRACKETED_SIGN = /\[[,;:。、，；：]\]/;
const NO_NAME = /^Col\d+$/;
/** Pandoc writes each indented paragraph as a quotation. In other texts, this sign before a number is a bound. */
const QUOTED = /^>(?:$| .*[，。；])/;
const ENOUGH = 3;
const LONGEST_LINE = 5000;

const cellsOf = (line: string): string[] => line.trim().slice(1, -1).split('|');

/** It may take the line above a table into the header, and then give the real header under that. */
function hasLineAbove(top: string[], next: string[]): boolean {
  const bare = (cell = ''): string => cell.replace(/<br>|\s/g, '');
  const pairs = top.flatMap((cell, column) =>
    NO_NAME.test(cell) ? [] : { upper: bare(cell), lower: bare(next[column]) },
  );
  return (
    pairs.every(({ upper, lower }) => lower !== '' && upper.endsWith(lower)) &&
    pairs.some(({ upper, lower }) => /表|单位/.test(upper.slice(0, -lower.length)))
  );
}

/** It fills each empty place with the cell to its left, even under a header that reaches down from above. */
function mendHeader(lines: string[], at: number): void {
  const [top, next] = [cellsOf(lines[at]), lines[at + 2]?.startsWith('|') ? cellsOf(lines[at + 2]) : []];
  if (hasLineAbove(top, next)) {
    // Of that line, only the unit and the word that continues a table are not given anywhere else.
    const kept = top.flatMap((cell) => /单位[：:]\S+|^续表/.exec(cell) ?? []).join(' ');
    [lines[at], lines[at + 1], lines[at + 2]] = [kept, lines[at + 2], lines[at + 1]];
    return;
  }
  if (!top.some((cell, column) => cell === `Col${column + 1}`)) return;
  lines[at] = `|${top.map((cell) => cell.replace(NO_NAME, '')).join('|')}|`;
  if (next[0] !== top[0]) return;
  const own = next.map((cell, column) =>
    cell === next[column - 1] && !NO_NAME.test(top[column]) ? top[column] : cell,
  );
  lines[at + 2] = `|${own.join('|')}|`;
}

/** In a cell it gives raised and lowered digits a line of their own, at the end. */
function mendCells(line: string): string {
  const isStack = /\p{sc=Han}.?<br>\p{sc=Han}/u.test(line);
  return line
    .replace(/(?<=[(（][^|()（）]*[A-Z]) ?([^|()（）A-Z]*[)）])<br>(\d)(?=\|)/g, '$2$1')
    .replace(/(?<=[|×]10)<br>([2-9])(?=\|)/g, (all, power) => (isStack ? all : raise(power)));
}

/** MarkItDown makes a table of any line with gaps, and breaks it at each line with none. Such bars only stand for spaces. */
function hasFalseTables(lines: string[]): boolean {
  const rules = [...lines.keys()].filter((at) => RULE.test(lines[at]));
  const lone = rules.filter((at) => lines[at + 1]?.trim() && !lines[at + 1].startsWith('|'));
  return lone.length >= Math.max(2, rules.length / 8);
}

export function mendMarkdown(lines: string[]): void {
  const isFlat = hasFalseTables(lines);
  const isBracketed = lines.filter((line) => BRACKETED_SIGN.test(line)).length >= ENOUGH;
  const isQuoted = lines.filter((line) => QUOTED.test(line)).length >= ENOUGH;
  for (const [at, written] of lines.entries()) {
    if (written.length > LONGEST_LINE) continue;
    const line = isQuoted ? written.replace(/^(?:>(?: |$))+/, '') : written;
    lines[at] = line;
    if (line.includes('[')) lines[at] = line.replace(BRACKETED_POWER, (_, power) => raise(power));
    if (isBracketed) lines[at] = lines[at].replace(/\[(.[^[\]]*)\]/g, '$1');
    if (!line.startsWith('|')) continue;
    if (isFlat) lines[at] = RULE.test(line) ? '' : cellsOf(line).join(' ').replace(/\s+/g, ' ');
    else if (RULE.test(lines[at + 1] ?? '')) mendHeader(lines, at);
    if (lines[at].includes('<br>')) lines[at] = mendCells(lines[at]);
  }
}

/** Word ends each paragraph and cell of its PDFs with a space, so a line with none was wrapped. */
function endsWithSpaces(lines: string[]): boolean {
  const finished = lines.filter((line) => line.trimEnd().endsWith('。'));
  const isWrapped = lines.filter((line) => line.length > 25 && /\p{sc=Han}/u.test(line.slice(-1))).length >= ENOUGH;
  return (
    isWrapped &&
    finished.length >= ENOUGH &&
    finished.filter((line) => line.endsWith('。 ')).length > finished.length * 0.7
  );
}

/** The indexes of the lines that are known to run on. Where empty lines part the paragraphs, those inside one do. */
export function wrappedLines(lines: string[]): Set<number> {
  const isOpen = (at: number): boolean => /[\p{sc=Han}，、]/u.test(lines[at].slice(-1));
  if (endsWithSpaces(lines)) return new Set([...lines.keys()].filter(isOpen));
  const ends = [...lines.keys()].filter((at) => lines[at].endsWith('。'));
  const isParted = ends.length >= ENOUGH && ends.filter((at) => !lines[at + 1]).length > ends.length * 0.8;
  const wrapped = new Set<number>();
  for (const end of isParted ? ends : []) {
    let start = end;
    while (lines[start - 1] && !/[。；：|>]$| $|^[#|]/.test(lines[start - 1].slice(0, LONGEST_LINE))) start--;
    // A heading may stand right over its text.
    for (let at = start; at < end; at++)
      if (at > start || !isTitle(lines[at]) || /[\w.]$/.test(lines[at])) wrapped.add(at);
  }
  return wrapped;
}
