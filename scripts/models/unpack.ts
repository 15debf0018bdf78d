// Bundled into dist/models, where the module that holds a model calls it.
import { inflateSync } from 'fflate';
import { asShipped } from '../../src/model/shipped.js';

/** The `size` bytes of a model. If the base64 holds fewer, they are deflated. */
export function unpack(base64: string, size: number): Uint8Array {
  const binary = atob(base64);
  const packed = new Uint8Array(binary.length);
  for (let i = 0; i < packed.length; i++) packed[i] = binary.charCodeAt(i);
  return asShipped(packed.length === size ? packed : inflateSync(packed, { out: new Uint8Array(size) }));
}
