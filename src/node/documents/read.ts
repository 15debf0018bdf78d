import { argumentError } from '../../base/errors.js';
import { checkOptions, is, type Schema } from '../../base/options.js';
import type { StandardDocument } from '../../documents/analyze.js';
import { documentOfBytes, INPUT_FORMATS, type InputFormat } from '../../documents/read/document.js';
import { decodeText, nameOf, readBytes, TEXT_OPTIONS, type TextOptions } from '../files.js';

export interface ReadOptions extends TextOptions {
  /** By default Word and PDF are known by their first bytes, and CSV by its extension. */
  format?: InputFormat;
  /** The name in records and messages; the path by default. */
  source?: string;
}

const READ_OPTIONS: Schema<ReadOptions> = { format: is.oneOf(INPUT_FORMATS), source: is.text, ...TEXT_OPTIONS };

/**
 * Finds the clauses in a file of any of the formats, given its path or its bytes.
 *
 * @example (await readDocument('GB50016.pdf')).clauses[0].text
 */
export async function readDocument(file: string | Uint8Array, options: ReadOptions = {}): Promise<StandardDocument> {
  const isPath = typeof file === 'string';
  if (!isPath && !(file instanceof Uint8Array)) throw argumentError('file', 'a path or a Uint8Array', file);
  checkOptions(options, READ_OPTIONS);
  const { source = isPath ? nameOf(file) : 'document', format } = options;
  return documentOfBytes(isPath ? readBytes(file) : file, source, {
    format,
    decode: (bytes, declared) =>
      decodeText(bytes, source, {
        encodingOption: 'the encoding option',
        ...options,
        encoding: options.encoding ?? declared,
      }),
    readPdf: async (bytes) => (await import('./pdf.js')).readPdfInThread(bytes),
  });
}
