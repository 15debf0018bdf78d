// Bundled into dist/models. It does what unpack.ts does, natively and straight from the file of the model's module.
// Node's modules are asked for at run time, so that it can be bundled for any platform.
import { asShipped } from '../../src/model/shipped.js';

/** Where a module's file has its base64, and the size of the model. */
interface Place {
  start: number;
  length: number;
  size: number;
}

/** A multiple of four, so that each piece is base64 by itself. Small pieces spare two copies of the whole text. */
const PIECE = 1 << 16;

function readBase64(path: string, { start, length }: Place): Uint8Array {
  const { closeSync, openSync, readSync } = process.getBuiltinModule('node:fs');
  const bytes = Buffer.allocUnsafeSlow((length / 4) * 3);
  const piece = Buffer.allocUnsafeSlow(PIECE);
  const file = openSync(path, 'r');
  try {
    let count = 0;
    for (let at = 0; at < length; at += PIECE) {
      const read = readSync(file, piece, 0, Math.min(PIECE, length - at), start + at);
      count += bytes.write(piece.toString('latin1', 0, read), count, 'base64');
    }
    return bytes.subarray(0, count);
  } finally {
    closeSync(file);
  }
}

/** The model in NAME.embedded.js, given the `module` of NAME.cjs. In a bundle there is no file, and so no result. */
export function readInPlace({ filename }: { filename?: string }, place: Place): Uint8Array | undefined {
  if (!filename) return undefined;
  let bytes = readBase64(filename.replace(/\.cjs$/, '.embedded.js'), place);
  if (bytes.length < place.size) {
    // With room for more than the whole, zlib needs only one buffer.
    bytes = process.getBuiltinModule('node:zlib').inflateRawSync(bytes, { chunkSize: place.size + 1 });
  }
  return asShipped(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length));
}
