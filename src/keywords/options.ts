import { argumentError, QieciError } from '../text/errors.js';

/** A whole number from `least` up, or Infinity. */
export function assertCount(value: unknown, name: string, least = 0): asserts value is number {
  if (typeof value !== 'number') throw argumentError(name, 'a number', value);
  if (!(value >= least && Math.floor(value) === value)) {
    throw new QieciError('INVALID_ARGUMENT', `${name} must be a whole number from ${least} up, not ${value}`);
  }
}
