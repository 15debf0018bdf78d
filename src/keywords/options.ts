import { argumentError, QieciError } from '../text/errors.js';

/** Refuses a misspelt option, which would otherwise do nothing. */
export function assertOptions(options: unknown, names: readonly string[]): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options)) {
    throw argumentError('options', 'an object', options);
  }
  for (const name in options) {
    if (!names.includes(name)) {
      throw new QieciError('INVALID_ARGUMENT', `unknown option "${name}": use ${names.join(', ')}`);
    }
  }
}

/** A whole number from `least` up, or Infinity. */
export function assertCount(value: unknown, name: string, least = 0): asserts value is number {
  if (typeof value !== 'number') throw argumentError(name, 'a number', value);
  if (!(value >= least && Math.floor(value) === value)) {
    throw new QieciError('INVALID_ARGUMENT', `${name} must be a whole number from ${least} up, not ${value}`);
  }
}
