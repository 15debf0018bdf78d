// What every reader produces, whatever the file's format. Raised and lowered text is written with Unicode's raised and
// lowered characters (m³, 10⁻⁷, 总汞ᵃ, 限值⁽¹⁾, BOD₅), so that it never joins the number before it.
import { QieciError } from '../base/errors.js';
import { withoutRadicals } from '../text/radicals.js';

/** Where something starts, counted from 1. Text has lines, a PDF pages and lines on them, and Word paragraphs. */
export interface Place {
  line?: number;
  page?: number;
  paragraph?: number;
}

export interface Paragraph {
  kind: 'paragraph';
  text: string;
  place: Place;
  /** The file marks it as a heading. */
  heading?: boolean;
  /** How far a bullet is indented, where nothing else tells a list from the one that it is in. */
  indent?: number;
  /** It stands in the middle of its line, as a title or a caption does. Known in Word and PDF. */
  centred?: boolean;
  /** Whether it runs on into the next. Absent where the format cannot tell, as in plain text. */
  wraps?: boolean;
  /** In text, a form feed stands before it. */
  startsPage?: boolean;
  /** Its characters may be misread: it comes from OCR, or from a font that does not say what its glyphs mean. */
  unreliable?: boolean;
}

export interface Row {
  /**
   * A merged cell is repeated in each place that it covers. Lines that were set apart on purpose are separated by `\n`,
   * and the parts of a cell with a diagonal by `DIAGONAL`, from the lower left to the upper right.
   */
  cells: string[];
  /**
   * Which cell covers each place: places of a table with the same id are one merged cell. Absent where the format
   * cannot merge cells, as in CSV and tables of bars or tabs.
   */
  ids?: number[];
  place: Place;
  /** As in a paragraph. */
  unreliable?: boolean;
  /** The row had lost merged cells, and they could be put back in more than one way. */
  guessed?: true;
}

export const DIAGONAL = '＼';

export interface Table {
  kind: 'table';
  rows: Row[];
}

export type Block = Paragraph | Table;

export interface DocumentWarning extends Place {
  code:
    | 'PAGE_WITHOUT_TEXT'
    | 'UNRELIABLE_TEXT'
    | 'RAGGED_TABLE'
    | 'MISSING_TABLE'
    | 'UNMARKED_COMMENTARY'
    | 'NO_CLAUSES';
  message: string;
}

/** What a reader found, and what its user should know about that. */
export interface Reading {
  blocks: Block[];
  warnings: DocumentWarning[];
}

export const MAX_CHARACTERS = 50_000_000;
/** Each line, paragraph or row may become a clause, which takes far more memory than its characters. */
export const MAX_LINES = 2_000_000;
export const MAX_COLUMNS = 200;
/** With merged cells repeated. */
export const MAX_TABLE_CHARACTERS = 20_000_000;

export function describePlace({ line, page, paragraph }: Place): string {
  if (page) return line ? `page ${page}, line ${line}` : `page ${page}`;
  return paragraph ? `paragraph ${paragraph}` : line ? `line ${line}` : '';
}

export function tooLarge(place: Place, limit: string): QieciError {
  return new QieciError('LIMIT_EXCEEDED', `${describePlace(place)}: ${limit}`);
}

/** Drops invisible characters, spells hyphens and radicals as usual, and makes each run of whitespace one space. */
export function tidy(text: string): string {
  return withoutRadicals(text)
    .replace(/[\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff\u00ad]/g, '')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/[\s\p{Cc}]{2,}|(?! )[\s\p{Cc}]/gu, ' ')
    .trim();
}

/** Tidies each line of a cell, and drops the empty ones. */
export function tidyCell(text: string): string {
  return text.includes('\n') ? text.split('\n').map(tidy).filter(Boolean).join('\n') : tidy(text);
}

/** Joins two parts of a wrapped text. Only Latin words need a space between them. */
export function joint(before: string, after: string): string {
  return /[A-Za-z,]/.test(before.at(-1) ?? '') && /^[A-Za-z]/.test(after) ? ' ' : '';
}
