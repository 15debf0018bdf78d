// Most tokens are the same few thousand words of one or two characters. Handing out the string from last time is
// quicker than making it again, and leaves the garbage collector far less to move when a result is large.
const SLOT_BITS = 14;

/** The first and last unit of the string in each slot, or 0 while it has none. */
const keys = new Int32Array(1 << SLOT_BITS);
const strings = new Array<string>(1 << SLOT_BITS).fill('');

/** `text.slice(start, end)`, for a slice that is not empty. */
export function sliceOf(text: string, start: number, end: number): string {
  const extra = end - start - 1;
  if (extra > 1) return text.slice(start, end);
  const key = (text.charCodeAt(start) << 16) | text.charCodeAt(end - 1);
  // The length is the slot's low bit, so that 看 and 看看 differ.
  const slot = ((Math.imul(key, 0x9e3779b1) >>> (33 - SLOT_BITS)) << 1) | extra;
  if (keys[slot] !== key || key === 0) {
    keys[slot] = key;
    strings[slot] = text.slice(start, end);
  }
  return strings[slot];
}
