// Bundled into dist/models, for runtimes that have no file system.
import { inflateSync } from 'fflate';

export function unpack(base64: string, length: number): Uint8Array {
  const binary = atob(base64);
  const packed = new Uint8Array(binary.length);
  for (let i = 0; i < packed.length; i++) packed[i] = binary.charCodeAt(i);
  return inflateSync(packed, { out: new Uint8Array(length) });
}
