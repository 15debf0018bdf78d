import { QieciError } from './errors.js';

/** V8 ends the process when an array grows much past this. */
const MAX_RESULT_LENGTH = 100_000_000;

/** V8 stores an array that is given a greater length as a dictionary. */
export const MAX_PRESET_LENGTH = 1 << 25;

/**
 * A result with more objects than this is likely to meet a garbage collection while it is being made. V8 learns for each
 * literal whether its objects last, and then spares them the young generation's copying: so the rest get a literal of their own.
 */
export const MANY_OBJECTS = 1 << 15;

/** Returns the length. */
export function checkResultLength(length: number): number {
  if (length <= MAX_RESULT_LENGTH) return length;
  throw new QieciError('LIMIT_EXCEEDED', 'a result has at most 100 million items: split the text, or stream it');
}
