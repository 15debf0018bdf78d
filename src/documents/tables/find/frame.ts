// Gives each table the caption and the unit line that stand above it, and joins a table that goes on after a break.
import type { Block, Paragraph, Row, Table } from '../../blocks.js';
import { tablesIn } from '../../structure/citations.js';
import { ANNEX_KIND } from '../../structure/headings.js';
import { captionOf, isTitle, labelOf, TABLE_NUMBER } from '../../structure/labels.js';
import { cleanCell, closeUp, kindOf, LONGEST } from '../cell-text.js';
import type { Cues } from '../cues.js';
import type { FramedParagraph } from './split.js';

export interface Frame {
  /** `5.1.2` for 表5.1.2, or `''`. */
  number: string;
  title: string;
  /** Such as 单位：mg/L（pH值除外）, or `''`. */
  unitLine: string;
}

export interface FramedTable extends Table, Frame {
  /** It is more of the table before it, under a header of its own. */
  continues?: true;
}

const UNIT_LINE = /[(（]?(?:计量)?单位(?: ?[:：]|均?为| (?=[A-Za-zμ%℃])).{1,60}$/;
const CONTINUED = /^续 ?上?表|[(（] ?[续完] ?\d? ?[)）]/;
/** A caption that ends a line: after its title, as old standards set it, or run into the clause before. */
const LATE_CAPTION = new RegExp(
  `^(.{2,}?[^按见如合于过足和及与、照用在中行到]) (表 ?${TABLE_NUMBER}(?: [^，。；]{4,40})?)$`,
);
/** How many lines may stand between a caption and its table, or between two pieces of one table. */
const MAX_GAP = 4;

const MAX_ENTRY_LINES = 8;

const isEntryLine = (block: Block): boolean =>
  block.kind === 'paragraph' && block.text.length < LONGEST && !/[。；]/.test(block.text) && !captionOf(block.text);

export const isUnitLine = (text: string): boolean => UNIT_LINE.exec(text)?.index === 0;
export const isContinued = (text: string): boolean => CONTINUED.test(text);

/** In a caption with no number, the space after 表 is all that marks it. */
const cleanLine = ({ text }: Paragraph, cues: Cues): string =>
  cleanCell(text, cues).replace(/^表(?=\p{sc=Han})/u, text.startsWith('表 ') ? '表 ' : '表');

/** Whether a line could be a part of a caption. */
function isStray(block: Block | undefined): block is Paragraph {
  if (block?.kind !== 'paragraph' || (block as FramedParagraph).framed === 'below') return false;
  const { text } = block;
  const label = labelOf(text);
  if (label && (label.style === 'appendix' || (!label.doubtful && label.rest !== ''))) return false;
  if (ANNEX_KIND.test(closeUp(text))) return false;
  return text.length < 80 && !/[。；;：:]$|不?[应宜]符合|的规定/.test(text);
}

/** Takes from the end of `blocks` the lines that belong to the table after them. */
function takeHeading(blocks: Block[], cues: Cues): string[] {
  const taken = (count: number): string[] =>
    blocks.splice(blocks.length - count).map((block) => cleanLine(block as Paragraph, cues));
  let sure = 0;
  for (let count = 1; count <= MAX_GAP + 1; count++) {
    const block = blocks.at(-count);
    if (block?.kind !== 'paragraph') break;
    const text = cleanLine(block, cues);
    const caption = captionOf(text);
    // A caption may be given twice, the second time without its number.
    if (caption?.number || (caption && isContinued(text))) return taken(count);
    const [, before, late] = (text.length < LONGEST && LATE_CAPTION.exec(block.text)) || [];
    if (late && isTitle(before)) return [`${late} ${before}`, ...taken(count).slice(1)];
    if (late?.includes(' ', 2)) {
      const rest = taken(count - 1);
      blocks[blocks.length - 1] = { ...block, text: before };
      return [late, ...rest];
    }
    const isCertain =
      caption ||
      isUnitLine(text) ||
      cues.isUnit(text) ||
      (block as FramedParagraph).framed === 'above' ||
      (block.centred && isStray(block));
    if (isCertain && sure === count - 1) sure = count;
    else if (!isStray(block)) break;
  }
  const lines = taken(sure);
  return lines.every(isUnitLine) ? [...takeBareTitle(blocks), ...lines] : lines;
}

/** Takes the title that stands between a table and the sentence citing it, when an automatic 表1 was lost from it. */
function takeBareTitle(blocks: Block[]): string[] {
  const [citing, line] = [blocks.at(-2), blocks.at(-1)];
  if (citing?.kind !== 'paragraph' || line?.kind !== 'paragraph' || line.wraps || line.place.page) return [];
  const label = labelOf(line.text);
  const title = label?.rest ?? line.text;
  const isCited = /[。：:]$/.test(citing.text) && tablesIn(citing.text).length > 0;
  if (!isCited || !isTitle(title) || (label && label.kind !== 'item')) return [];
  blocks.pop();
  return [title];
}

function frameOf(lines: string[], cues: Cues): Frame {
  const frame = { number: '', title: '', unitLine: '' };
  for (const line of lines) {
    const caption = captionOf(line);
    if (caption && frame.number && frame.title) continue;
    frame.number ||= caption?.number ?? '';
    const text = (caption?.title ?? line).replace(CONTINUED, '');
    const at = !caption && cues.isUnit(text) ? 0 : (UNIT_LINE.exec(text)?.index ?? text.length);
    frame.unitLine ||= text.slice(at).trim();
    frame.title = closeUp(frame.title + text.slice(0, at).trim()).slice(0, LONGEST);
  }
  return frame;
}

/** Whether a table starts with a row of data, so that its header must be elsewhere. */
function lacksHeader({ rows: [{ cells }] }: Table, { rows: [header] }: Table, cues: Cues): boolean {
  if (cells[0] === header.cells[0]) return false;
  if (cells.some((cell) => cues.has(cell, 'serials', 'generic', 'remarks', 'units'))) return false;
  return cells.length === header.cells.length || cells.some((cell) => kindOf(cell, cues) === 'value');
}

/** A page that scrolls a table's rows under its header has them in two tables. */
function isOnlyHeader({ rows }: Table, { rows: [first] }: Table, cues: Cues): boolean {
  const hasValue = ({ cells }: Row): boolean => cells.some((cell) => kindOf(cell, cues) === 'value');
  return (
    rows.length <= MAX_GAP && !rows.some(hasValue) && hasValue(first) && first.cells.length === rows[0].cells.length
  );
}

/** In text, a row such as 一、微生物指标 has only one cell, and is taken for a line. */
function isGroupRow(block: Block | undefined): boolean {
  const label = block?.kind === 'paragraph' && !block.heading && !block.place.page ? labelOf(block.text) : undefined;
  return (label?.style === '一、' || label?.style === '(一)') && isTitle(label.rest);
}

/** The table that ends just above, if only a page break or a row of one cell has cut it off. */
function tableAbove(blocks: Block[], { rows: [{ place }] }: Table): { table: FramedTable; gap: number } | undefined {
  let gap = 0;
  while (gap < MAX_GAP && (isStray(blocks.at(-1 - gap)) || isGroupRow(blocks.at(-1 - gap)))) gap++;
  const table = blocks.at(-1 - gap);
  if (table?.kind !== 'table') return undefined;
  const isSamePage = table.rows[table.rows.length - 1].place.page === place.page;
  return isSamePage && gap > (place.page ? 0 : 1) ? undefined : { table: table as FramedTable, gap };
}

/** The name on the lines over a table with no caption, as each additive has over the table of its uses. */
function nameAbove(blocks: Block[]): string {
  const isName = (block: Block | undefined): boolean =>
    isStray(block) && !block.heading && !block.wraps && isTitle(block.text) && !labelOf(block.text);
  let count = 0;
  while (count < MAX_GAP && isName(blocks.at(-1 - count))) count++;
  return count > 0 && count < MAX_GAP ? closeUp((blocks.at(-count) as Paragraph).text) : '';
}

/** The name at the head of an entry in a catalogue, above a line with its codes: 山梨酸 sorbic acid, then CNS号 17.003. */
function entryAbove(blocks: Block[], cues: Cues): string {
  const start = blocks.findLastIndex((block, i) => blocks.length - i > MAX_ENTRY_LINES || !isEntryLine(block)) + 1;
  const lines = (blocks.slice(start) as Paragraph[]).map(({ text }) => closeUp(text));
  const codes = lines.findIndex((line) => cues.has(/^([^\d:：]{2,8})[:： ]*\d/.exec(line)?.[1] ?? '', 'codes'));
  const name = lines.slice(0, Math.max(codes, 0)).findLast((line) => /\p{sc=Han}/u.test(line)) ?? '';
  return name.replace(/(?<=[\p{sc=Han})）]) ?[A-Za-z]\P{sc=Han}{3,}$/u, '');
}

/** Every table in the result is a `FramedTable`. */
export function frameTables(source: Block[], cues: Cues): Block[] {
  const blocks: Block[] = [];
  let last: FramedTable | undefined;
  for (const block of source) {
    if (block.kind !== 'table') {
      blocks.push(block);
      continue;
    }
    const entry = entryAbove(blocks, cues);
    const lines = entry ? [entry] : takeHeading(blocks, cues);
    const frame = frameOf(lines, cues);
    const isMarked = lines.some(isContinued) && (frame.number === '' || frame.number === last?.number);
    const above = isMarked || lines.length === 0 ? tableAbove(blocks, block) : undefined;
    if (
      above &&
      (lacksHeader(block, above.table, cues) || (above.gap === 0 && isOnlyHeader(above.table, block, cues)))
    ) {
      // In text, a line between the pieces is a row of one cell. On a page it is a running head.
      const between = block.rows[0].place.page ? [] : (blocks.splice(blocks.length - above.gap) as Paragraph[]);
      for (const row of [...between.map(({ text, place }) => ({ cells: [text], place })), ...block.rows]) {
        above.table.rows.push(row);
      }
      continue;
    }
    const breaksPage = above?.table.rows.at(-1)?.place.page !== block.rows[0].place.page;
    const repeats = above?.table.rows[0].cells[0] === block.rows[0].cells[0] && (above.gap === 0 || breaksPage);
    if (lines.length === 0) frame.title = nameAbove(blocks);
    last =
      last && (isMarked || repeats)
        ? { ...last, rows: block.rows, unitLine: frame.unitLine || last.unitLine, continues: true }
        : { ...block, ...frame };
    blocks.push(last);
  }
  return blocks;
}
