// Finds tables that a converter has left as plain lines: a row on each with spaces between its cells, or a cell on each.
import type { Block, Paragraph } from '../../../blocks.js';
import { captionOf, isLabel, labelOf, TABLE_NUMBER } from '../../../structure/labels.js';
import { cleanCell, kindOf } from '../../cell-text.js';
import type { Cues } from '../../cues.js';
import { noteStartOf } from '../../notes.js';
import { isUnitLine } from '../frame.js';
import { looseTableOf } from './table.js';
import { Wraps } from './wraps.js';

/** A caption that has run into the sentence that cites it. */
const LATE_CAPTION = new RegExp(`(?:规定|要求|。) 表 ?${TABLE_NUMBER} [^，。；]{4,40}$`);
/** Prose that is wrapped, or has lost its punctuation. */
const SENTENCE = /^(?=.{22}).*\p{sc=Han}{6}[，,]?[应宜]\p{sc=Han}{2}|[应宜]符合(?:下列|表)/u;
const MAX_LINES = 10_000;
const LONGEST_LINE = 160;
const LONGEST_CELLS = 80;
const LEAST_CELLS = 6;

const hasValue = (cells: string[], cues: Cues): boolean =>
  cells.slice(1).some((cell) => kindOf(cell, cues) === 'value');

/** Whether a line is past the table: a clause, a note or a sentence. */
function endsTable({ text, heading }: Paragraph, next: Paragraph | undefined, cues: Cues): boolean {
  const note = noteStartOf(text);
  if (heading || text.length > LONGEST_LINE || captionOf(text) || note?.opener) return true;
  if (note && (note.rest.length > 8 || text.endsWith('。'))) return true;
  if (/^注(?:$|[ ：:])|^说明[：:]/.test(text) || (SENTENCE.test(text) && !/\d$/.test(text))) return true;
  const label = labelOf(text);
  if (label?.kind === 'clause' && !label.isBare && /\p{sc=Han}{10}/u.test(label.rest)) return true;
  const words = text.split(' ');
  // A row may end in a remark, and a remark on its own line is followed by more cells.
  if (/[。：:]$/.test(text)) {
    const isRow =
      words.length > 3 && words.slice(1, -1).some((word) => /^[\d.]+$/.test(word)) && !/[应宜]符合|的规定/.test(text);
    const isCell =
      text.endsWith('。') &&
      !label &&
      next !== undefined &&
      next.text.length < 16 &&
      !labelOf(next.text) &&
      !noteStartOf(next.text) &&
      !captionOf(next.text);
    return !(isRow && label?.kind !== 'clause') && !isCell;
  }
  if (!label || label.kind === 'item' || kindOf(cleanCell(text, cues), cues) === 'value') return false;
  // A row may start with a number such as 1.5, but then goes on with another.
  return label.rest !== '' && !/^0|^\d\d\.\d\d/.test(text) && !hasValue(words, cues);
}

/** A cell of a table that was not found, or a piece of a formula. A clause's number is followed by its words. */
const isStrayNumber = (text: string, next: Paragraph | undefined): boolean =>
  /^[=−-]? ?[\d.]+$/.test(text) && !(isLabel(text) && /^\p{sc=Han}{2}/u.test(next?.text ?? ''));

/** The cells of a table that was not found would pass for clauses. On a page, they are many lines with no sentence among them. */
function doubtCells(blocks: Block[], isPaged: boolean): void {
  const isCell = (block: Block | undefined): boolean =>
    block?.kind === 'paragraph' &&
    !block.heading &&
    block.text.length < LONGEST_CELLS &&
    !/[。；;：:]/.test(block.text) &&
    !captionOf(block.text);
  for (let start = 0; start < blocks.length; start++) {
    let end = start;
    while (isCell(blocks[end])) end++;
    const above = blocks[start - 1];
    const isAnnounced =
      above?.kind === 'paragraph' && (Boolean(captionOf(above.text)?.number) || isUnitLine(above.text));
    const run = blocks.slice(start, end) as Paragraph[];
    const isLong =
      run.filter(({ text }) => !labelOf(text)?.rest).length >= (isAnnounced ? 2 : isPaged ? LEAST_CELLS : Infinity);
    // The last may start the next clause.
    const last = run.findLastIndex(({ text }) => !labelOf(text)?.rest && !/[，,]/.test(text));
    if (isLong && blocks[end]?.kind !== 'table')
      for (let at = 0; at <= last; at++) blocks[start + at] = { ...run[at], unreliable: true };
    start = end;
  }
}

/** Makes a table of the short lines under each caption that has none. */
export function recoverLooseTables(source: Block[], cues: Cues): Block[] {
  const wraps = new Wraps(source);
  const blocks: Block[] = [];
  const lineAt = (i: number): Paragraph | undefined => (source[i]?.kind === 'paragraph' ? source[i] : undefined);
  const isHeading = (text = ''): boolean =>
    isUnitLine(text) || /^[(（].*[)）]$/.test(text) || cues.isUnit(text) || text.startsWith('表 ');
  /** Whether the line after a bare 表1 is its title, and not its first cell. */
  const isTitle = (text = ''): boolean =>
    /^[^ ]{4,}(?:表|值|量|要求|指标|标准|偏差|距离?|浓度)(?:[(（].*[)）])?$/.test(text) && !cues.has(text, 'generic');
  for (let index = 0; index < source.length; index++) {
    const text = lineAt(index)?.text ?? '';
    blocks.push(
      isStrayNumber(text, lineAt(index + 1)) ? { ...(source[index] as Paragraph), unreliable: true } : source[index],
    );
    const caption = captionOf(text);
    if (!caption && !LATE_CAPTION.test(text.slice(-60))) continue;
    if (caption?.title === '' && isTitle(lineAt(index + 1)?.text)) blocks.push(source[++index]);
    while (isHeading(lineAt(index + 1)?.text)) blocks.push(source[++index]);
    const lines: Paragraph[] = [];
    for (
      let at = index + 1, line = lineAt(at);
      line && lines.length < MAX_LINES && !endsTable(line, lineAt(at + 1), cues);
      line = lineAt(++at)
    )
      lines.push(line);
    // The heading of the next chapter looks like a row with no value.
    const last = lines.at(-1)?.text.normalize('NFKC') ?? '';
    if (/^\d{1,2} \p{sc=Han}{2,}$/u.test(last) && !cues.has(last, 'periods')) lines.pop();
    const table =
      lines.length > 1 && source[index + 1 + lines.length]?.kind !== 'table' && looseTableOf(lines, wraps, cues);
    if (!table) continue;
    blocks.push(table);
    index += lines.length;
  }
  doubtCells(
    blocks,
    source.some((block) => block.kind === 'paragraph' && block.startsPage),
  );
  return blocks;
}
