/**
 * - `INVALID_ARGUMENT`: a wrong type or value, or a misspelt option.
 * - `INVALID_INPUT`: text that cannot be read as what it should be. The message names the file and line.
 * - `LIMIT_EXCEEDED`: input past a stated limit of size.
 * - `FILE_ERROR`: a file cannot be read or written. `WORKER_FAILED`: a worker thread died.
 * - The others say what is wrong with a model or its file.
 */
export type ErrorCode =
  | 'INVALID_ARGUMENT'
  | 'INVALID_INPUT'
  | 'LIMIT_EXCEEDED'
  | 'FILE_ERROR'
  | 'WORKER_FAILED'
  | 'NOT_A_MODEL'
  | 'MODEL_TRUNCATED'
  | 'MODEL_CORRUPT'
  | 'MODEL_TOO_NEW'
  | 'MODEL_WRONG_TASK';

/**
 * A fault in what the caller supplied. The message is for people and `code` is for programs.
 *
 * @example if (error instanceof QieciError && error.code === 'INVALID_INPUT') console.error(error.message);
 */
export class QieciError extends Error {
  override readonly name = 'QieciError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: { cause?: unknown },
  ) {
    super(message, options);
  }
}

/** An error that points at a line of a file, counted from 1. */
export function lineError(source: string, line: number, problem: string): QieciError {
  return new QieciError('INVALID_INPUT', `${source}:${line}: ${problem}`);
}

export function argumentError(name: string, expected: string, value: unknown): QieciError {
  const actual = value === null ? 'null' : Array.isArray(value) ? 'an array' : typeof value;
  return new QieciError('INVALID_ARGUMENT', `${name} must be ${expected}, not ${actual}`);
}

export function assertString(value: unknown, name: string): asserts value is string {
  if (typeof value !== 'string') throw argumentError(name, 'a string', value);
}

/** A string is iterable too, but passing one for a list is always a slip. */
export function isList(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value && !ArrayBuffer.isView(value);
}

export function assertList(value: unknown, name: string): asserts value is Iterable<unknown> {
  if (!isList(value)) throw argumentError(name, 'an array or another iterable', value);
}

/** Quotes users' text in a message, cut short if it is long. */
export function excerpt(text: string, length = 40): string {
  return JSON.stringify(text.length > length ? `${text.slice(0, length)}…` : text);
}
