// Reading users' files, with errors that name them.
import {
  type BigIntStats,
  closeSync,
  createReadStream,
  existsSync,
  fstatSync,
  openSync,
  readFileSync,
  readSync,
  statSync,
} from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { refuseKnownBinary, refuseOtherBinary } from '../base/binary-files.js';
import { QieciError } from '../base/errors.js';
import { is, type Schema } from '../base/options.js';

/** The path that stands for standard input. */
export const STANDARD_INPUT = '-';
/** The most bytes in a file that is read whole. Its text then fits in a string. */
const MAX_FILE_BYTES = 500_000_000;
/** A stream waits less for few large reads, and text is quickest in chunks that are small enough for the cache. */
const READ_BYTES = 1 << 19;
const CHUNK_BYTES = 1 << 16;

export interface TextOptions {
  /** Any label that `TextDecoder` knows; UTF-8 by default. */
  encoding?: string | undefined;
  /** How an error tells the user to name the encoding. */
  encodingOption?: string;
}

export const TEXT_OPTIONS: Schema<TextOptions> = { encoding: is.text, encodingOption: is.text };

export interface StreamOptions extends TextOptions {
  /** Called with the size in bytes of each chunk that is read. */
  onRead?: ((bytes: number) => void) | undefined;
}

export function nameOf(path: string): string {
  return path === STANDARD_INPUT ? 'standard input' : path;
}

export function fileError(action: string, path: string, cause: unknown): QieciError {
  if (cause instanceof QieciError) return cause;
  const { errno, message } = cause as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
  return new QieciError('FILE_ERROR', `cannot ${action} ${nameOf(path)}: ${reason}`, { cause });
}

let hasReadStandardInput = false;

/** A second reader would find it empty, and say nothing. */
function claimStandardInput(): void {
  if (hasReadStandardInput) {
    throw new QieciError('INVALID_ARGUMENT', 'standard input can be read only once: name a file for the other input');
  }
  hasReadStandardInput = true;
}

/** Reads in chunks, since a pipe does not say how much is to come. */
function readPipe(path: string, checkSize: (size: number) => void): Buffer {
  const descriptor = path === STANDARD_INPUT ? 0 : openSync(path, 'r');
  const buffer = Buffer.allocUnsafe(1 << 16);
  const chunks: Buffer[] = [];
  try {
    for (let size = 0, length = readSync(descriptor, buffer); length > 0; length = readSync(descriptor, buffer)) {
      size += length;
      checkSize(size);
      chunks.push(Buffer.from(buffer.subarray(0, length)));
    }
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
  return Buffer.concat(chunks);
}

export function statsOf(path: string): BigIntStats {
  return path === STANDARD_INPUT ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
}

/** The bytes in those of the files that exist. A pipe counts as empty. */
export function totalSize(paths: readonly string[]): number {
  return paths.reduce((sum, path) => sum + (existsSync(path) ? statSync(path).size : 0), 0);
}

export function readBytes(path: string, maxBytes = MAX_FILE_BYTES): Buffer {
  const checkSize = (size: number): void => {
    if (size > maxBytes)
      throw new QieciError('LIMIT_EXCEEDED', `${nameOf(path)} is over ${maxBytes / 1e6} MB: split it`);
  };
  if (path === STANDARD_INPUT) claimStandardInput();
  try {
    const stats = statsOf(path);
    checkSize(Number(stats.size));
    return stats.isFile() && path !== STANDARD_INPUT ? readFileSync(path) : readPipe(path, checkSize);
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** A function that decodes a file's bytes in order, and finishes when it is given none. */
function decoderFor(path: string, options: TextOptions): (bytes?: Uint8Array) => string {
  const { encoding = 'utf-8', encodingOption = '--encoding' } = options;
  let decoder: InstanceType<typeof TextDecoder>;
  const examples = 'gb18030, big5, utf-16le or utf-16be';
  try {
    decoder = new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new QieciError('INVALID_ARGUMENT', `${encodingOption} does not know "${encoding}": try ${examples}`);
  }
  let isStart = true;
  return (bytes) => {
    if (bytes && isStart) refuseKnownBinary(bytes, nameOf(path));
    isStart = false;
    try {
      const text = decoder.decode(bytes, { stream: bytes !== undefined });
      // UTF-16 in the other byte order decodes without complaint, but its byte order mark comes out reversed.
      if (!text.startsWith('\ufffe')) return text;
    } catch (error) {
      if (!(error instanceof TypeError)) throw fileError('read', path, error);
    }
    if (bytes) refuseOtherBinary(bytes, nameOf(path));
    throw new QieciError(
      'INVALID_INPUT',
      `${nameOf(path)} is not ${decoder.encoding} text: name its encoding with ${encodingOption}, such as ${examples}`,
    );
  };
}

/** The text of a file whose bytes have been read. */
export function decodeText(bytes: Uint8Array, path: string, options: TextOptions): string {
  const decode = decoderFor(path, options);
  return decode(bytes) + decode();
}

export function readText(path: string, options: TextOptions = {}): string {
  return decodeText(readBytes(path), path, options);
}

/** A file's text in chunks, which may end anywhere but inside a character. */
export async function* streamText(path: string, options: StreamOptions = {}): AsyncGenerator<string> {
  const decode = decoderFor(path, options);
  if (path === STANDARD_INPUT) claimStandardInput();
  try {
    // Node would give a folder on standard input as an empty stream.
    if (statsOf(path).isDirectory()) throw new Error('it is a folder');
    const stream = path === STANDARD_INPUT ? process.stdin : createReadStream(path, { highWaterMark: READ_BYTES });
    for await (const bytes of stream) {
      options.onRead?.(bytes.length);
      for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield decode(bytes.subarray(at, at + CHUNK_BYTES));
    }
  } catch (error) {
    throw fileError('read', path, error);
  }
  yield decode();
}
