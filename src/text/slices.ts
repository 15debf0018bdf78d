// Most tokens are the same few thousand words of one or two characters. Handing out the string from last time is
// quicker than making it again, and leaves the garbage collector far less to move when a result is large.
//
// A string is known by its key, which is its first and last unit, and by `extra`, which is one less than its length.

import { scratch } from '../base/scratch.js';
import { detached } from './detach.js';

const SLOT_BITS = 15;
/** A common word is soon kept. A rare one seldom takes its slot, or costs the garbage collector a move. */
const MISSES_PER_KEPT = 8;

/** The key of the string in each slot. An empty slot has a key that belongs in another. */
const keys = scratch(Int32Array, 1 << SLOT_BITS).fill(1, 0, 2);
const strings = new Array<string>(1 << SLOT_BITS).fill('');
let misses = 0;

export function keyOf(first: number, last: number): number {
  return (first << 16) | last;
}

/** `extra` is the slot's low bit, so that 看 and 看看 differ. */
function slotOf(key: number, extra: number): number {
  return ((Math.imul(key, 0x9e3779b1) >>> (33 - SLOT_BITS)) << 1) | (extra & 1);
}

export function isKept(key: number, extra: number): boolean {
  return extra < 2 && keys[slotOf(key, extra)] === key;
}

export function keptString(key: number, extra: number): string {
  return strings[slotOf(key, extra)];
}

/** May keep a slice that is short, and returns it detached. A unit of 0 may stand for a longer piece, so none is kept. */
export function remember(key: number, extra: number, slice: string): string {
  if (extra > 1 || key >>> 16 === 0 || (key & 0xffff) === 0) return detached(slice);
  misses = (misses + 1) % MISSES_PER_KEPT;
  if (misses > 0) return slice;
  keys[slotOf(key, extra)] = key;
  strings[slotOf(key, extra)] = slice;
  return slice;
}

/** The string of one or two units that has these at its ends. */
export function stringOfUnits(first: number, last: number, length: number): string {
  const key = keyOf(first, last);
  const extra = (length - 1) | 0;
  if (isKept(key, extra)) return keptString(key, extra);
  return remember(key, extra, extra === 0 ? String.fromCharCode(first) : String.fromCharCode(first, last));
}

/** `text.slice(start, end)`, for a slice that is not empty. It does not keep `text` alive. */
export function sliceOf(text: string, start: number, end: number): string {
  if (end - start > 2) return detached(text.substring(start, end));
  return stringOfUnits(text.charCodeAt(start), text.charCodeAt(end - 1), end - start);
}
