// A typed array of over 64 bytes takes as long to allocate as ten characters take to cut. So short results are views of
// a buffer that they share, as Node's own Buffers are. No part of it is handed out twice.

/** V8 keeps an array of up to this many items in its own heap, which is quick. */
const MAX_IN_HEAP = 16;
const POOL_ITEMS = 2048;

let buffer = new ArrayBuffer(0);
let used = 0;

function allocate(length: number): Int32Array {
  if (length <= MAX_IN_HEAP) return new Int32Array(length);
  const bytes = length * Int32Array.BYTES_PER_ELEMENT;
  // A buffer that a caller has transferred to another thread has no length left.
  if (used + bytes > buffer.byteLength) {
    buffer = new ArrayBuffer(POOL_ITEMS * Int32Array.BYTES_PER_ELEMENT);
    used = 0;
  }
  used += bytes;
  return new Int32Array(buffer, used - bytes, length);
}

/** A copy of the first `length` items. */
export function pooledCopy(items: Int32Array, length: number): Int32Array {
  if (length > POOL_ITEMS / 8) return items.slice(0, length);
  const copy = allocate(length);
  for (let i = 0; i < length; i++) copy[i] = items[i];
  return copy;
}
