// The working arrays of the main loop. Once any buffer in a program has been detached, as WebAssembly's are when they grow,
// V8 checks an array's buffer before using it. So they share buffers, and a loop reads before it writes: a run of reads needs
// one check for each buffer.
//
// Only the cut loop keeps its arrays in modules, since V8 compiles a constant array to a bare address. Other code takes a
// workspace. These are all the arrays that pass from one file to another, in the order of a window's steps:
//
//     array                       written by                            read by
//     pieces.ids, starts, units   text/pieces.ts, as it scans           every later step
//     pieces.numbers              text/pieces.ts                        segment/numbers/
//     pieces.gaps                 text/pieces.ts, then                  the decoder, and the steps after it
//                                 segment/user-words.ts
//     pairLinks, Heads and Tails  linear/pairs.ts                       linear/scorer.ts, decoders/{matching,bigram}.ts
//     scores                      linear/scorer.ts                      decoders/linear.ts, through `viterbiOver`
//     pieces.next                 the decoder, then                     segment/cutter.ts, text/window-words.ts
//                                 segment/numbers/, segment/contest.ts
//     the ends of `findEnds`      segment/cutter.ts                     its caller, before the next cut
//
// Each holds until the next window. Outside a cut, `pieces` is filled only to be read at once: to encode a word or a corpus,
// to list coarse words, to explain a gap, and to score an example with the model that is being fine-tuned.

/** On Linux a block under 128 kB lies at an address so low that it fits inside an instruction, and needs no register. */
const CAPACITY = 124 << 10;
const CACHE_LINE = 64;
let buffer = new ArrayBuffer(0);
let used = 0;

interface ArrayType<T> {
  new (buffer: ArrayBuffer, offset: number, length: number): T;
  BYTES_PER_ELEMENT: number;
}

/** An array of zeros that lasts as long as the program. */
export function scratch<T>(type: ArrayType<T>, length: number): T {
  const size = Math.ceil((length * type.BYTES_PER_ELEMENT) / CACHE_LINE) * CACHE_LINE;
  if (used + size > buffer.byteLength) {
    buffer = new ArrayBuffer(Math.max(size, CAPACITY));
    used = 0;
  }
  used += size;
  return new type(buffer, used - size, length);
}
