// Reading and writing users' files, with errors that name them.
import { randomUUID } from 'node:crypto';
import { createReadStream, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { QieciError } from '../text/errors.js';

/** The path that stands for standard input. */
export const STANDARD_INPUT = '-';

export interface TextOptions {
  /** Any label that `TextDecoder` knows; UTF-8 by default. */
  encoding?: string | undefined;
  /** How an error tells the user to name the encoding. */
  encodingOption?: string;
}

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

export function readBytes(path: string): Buffer {
  try {
    return readFileSync(path === STANDARD_INPUT ? 0 : path);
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
  return (bytes) => {
    try {
      const text = decoder.decode(bytes, { stream: bytes !== undefined });
      // UTF-16 in the other byte order decodes without complaint, but its byte order mark comes out reversed.
      if (!text.startsWith('\ufffe')) return text;
    } catch (error) {
      if (!(error instanceof TypeError)) throw fileError('read', path, error);
    }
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
  try {
    for await (const bytes of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      options.onRead?.(bytes.length);
      yield decode(bytes);
    }
  } catch (error) {
    throw fileError('read', path, error);
  }
  yield decode();
}

/** Replaces a file whole or not at all. */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  const draft = `${path}.${randomUUID().slice(0, 8)}.tmp`;
  try {
    writeFileSync(draft, data, { flush: true });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw fileError('write', path, error);
  }
}

function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    // Reading or writing it will say what is wrong.
    return undefined;
  }
}

export function refuseToOverwrite(output: string | undefined, inputs: string[]): void {
  const identity = output && identityOf(output);
  if (identity && inputs.some((input) => identityOf(input) === identity)) {
    throw new QieciError('INVALID_ARGUMENT', `${output} is also an input: name another output file`);
  }
}
