// From a text, or the bytes of a file, to its clauses.
import { refuseKnownBinary } from '../../base/binary-files.js';
import { assertString, QieciError } from '../../base/errors.js';
import { checkOptions, is, type Schema } from '../../base/options.js';
import { LINE_BREAK } from '../../text/lines.js';
import { locate, type StandardDocument } from '../analyze.js';
import { MAX_CHARACTERS, MAX_LINES, type Reading } from '../blocks.js';
import { isOwnHeader } from '../review/columns.js';
import { findClauses } from '../structure/structure.js';
import { mendConverted } from './converted/mend.js';
import { readCsvBlocks } from './csv.js';
import { declaredEncoding } from './html/charset.js';
import { readTextBlocks } from './text/reader.js';

/** `text` takes Markdown, HTML and reStructuredText too. */
export const INPUT_FORMATS = ['text', 'csv', 'docx', 'pdf'] as const;
export type InputFormat = (typeof INPUT_FORMATS)[number];

export interface ParseDocumentOptions {
  /** `text` by default. */
  format?: 'text' | 'csv';
  /** The name in records and messages. */
  source?: string;
}

/** What differs between Node and a browser. */
export interface Host {
  /** By default it is told from the first bytes and the name. */
  format?: InputFormat;
  /** `declared` is the encoding that the file names for itself. */
  decode(bytes: Uint8Array, declared?: string): string;
  /** Calls `readPdf` of pdf/reader.ts, with the pdf.js that the host has. */
  readPdf(bytes: Uint8Array): Promise<Reading>;
}

const PARSE_OPTIONS: Schema<ParseDocumentOptions> = { format: is.oneOf(['text', 'csv']), source: is.text };

function formatOf(bytes: Uint8Array, source: string): InputFormat {
  const start = String.fromCharCode(...bytes.subarray(0, 1024));
  if (start.trimStart().startsWith('%PDF-')) return 'pdf';
  if (start.startsWith('PK\x03\x04')) return 'docx';
  if (start.startsWith('\xd0\xcf\x11\xe0') || start.startsWith('{\\rtf')) {
    throw new QieciError(
      'INVALID_INPUT',
      `${source}: an old or encrypted Office format: save it as .docx or CSV, with no password`,
    );
  }
  refuseKnownBinary(bytes, source);
  const extension = /\.(docx|pdf|[ct]sv)$/.exec(source.toLowerCase())?.[1] ?? 'text';
  return extension === 'tsv' ? 'csv' : (extension as InputFormat);
}

/** Only its clauses would be read again, and the limits that someone had edited would be lost. */
function refuseOwnCsv(text: string): void {
  const lines = text
    .slice(0, 4000)
    .replaceAll('"', '')
    .split(/[\r\n]/);
  if (!lines.some((line) => isOwnHeader(line.split(/[,;\t]/)))) return;
  const advice = 'to apply its edits, name the standard and pass this file to --review';
  throw new QieciError('INVALID_INPUT', `this is a CSV of limits from qieci, not a standard: ${advice}`);
}

function readText(text: string, format: ParseDocumentOptions['format']): Reading {
  if (text.length > MAX_CHARACTERS) {
    throw new QieciError('LIMIT_EXCEEDED', `a document has at most ${MAX_CHARACTERS} characters`);
  }
  refuseOwnCsv(text);
  const lineBreaks = new RegExp(LINE_BREAK, 'g');
  for (let count = 1; lineBreaks.test(text); count++) {
    if (count > MAX_LINES) throw new QieciError('LIMIT_EXCEEDED', `a document has at most ${MAX_LINES} lines`);
  }
  return mendConverted(format === 'csv' ? readCsvBlocks(text) : readTextBlocks(text));
}

function documentOf(source: string, { blocks, warnings }: Reading): StandardDocument {
  return { source, ...findClauses(blocks, warnings), warnings };
}

/**
 * Finds the clauses in plain text, Markdown, HTML or CSV.
 *
 * @example parseDocument('5.1.2 栏杆高度不应低于1.05m。').clauses[0].number // '5.1.2'
 */
export function parseDocument(text: string, options: ParseDocumentOptions = {}): StandardDocument {
  assertString(text, 'text');
  checkOptions(options, PARSE_OPTIONS);
  const { format, source = 'document' } = options;
  try {
    return documentOf(source, readText(text, format));
  } catch (error) {
    throw locate(error, source);
  }
}

/** Finds the clauses in a file of any of the formats. `source` is its name. */
export async function documentOfBytes(bytes: Uint8Array, source: string, host: Host): Promise<StandardDocument> {
  const format = host.format ?? formatOf(bytes, source);
  if (format === 'text' || format === 'csv') {
    const text = host.decode(bytes, declaredEncoding(bytes));
    if (text.includes('\0'))
      throw new QieciError('INVALID_INPUT', `${source} holds NUL bytes, so it is not a document`);
    return parseDocument(text, { format, source });
  }
  try {
    if (format === 'pdf') return documentOf(source, await host.readPdf(bytes));
    const { readWordBlocks } = await import('./word/reader.js');
    return documentOf(source, mendConverted(readWordBlocks(bytes)));
  } catch (error) {
    throw locate(error, source);
  }
}
