import { QieciError } from '../../text/errors.js';
import type { TextOptions } from '../files.js';

/** Decodes bytes that have been read already, as they must be to tell a PDF on standard input from text. */
export function decodeText(bytes: Uint8Array, source: string, options: TextOptions): string {
  const { encoding = 'utf-8', encodingOption = 'the encoding option' } = options;
  const advice = `name the encoding with ${encodingOption}, such as gb18030, big5, utf-16le or utf-16be`;
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (!text.startsWith('\ufffe') && !text.includes('\0')) return text;
  } catch (error) {
    if (error instanceof RangeError) throw new QieciError('INVALID_ARGUMENT', `"${encoding}" is unknown: ${advice}`);
  }
  throw new QieciError('INVALID_INPUT', `${source} is not ${encoding} text: ${advice}`);
}
