// The output formats of `qieci cut`. Each writes one line of UTF-8 for each line read, a block of text at a time.
import { transcode } from 'node:buffer';
import { withRoom } from '../../base/growable.js';
import { cutterOf, type Segmenter } from '../../segment/segmenter.js';
import { Char, classOf } from '../../text/characters.js';
import { jsonLines } from './json-lines.js';

/** `column` is where in its line the block starts, which is 0 unless the line is very long. */
export type Formatter = (block: string, column: number) => Uint8Array;

const SPACE = 0x20;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

/** Most words fit in this many units. Copying that many every time spares a branch that no processor could predict. */
const SHORT_WORD = 4;

/** Returns the length of the output. `source` has `SHORT_WORD` spare units after the text, and `output` as many. */
function writeSpaced(source: Uint16Array, ends: Int32Array, output: Uint16Array, isInsideLine: boolean): number {
  let spaces = Number(isInsideLine);
  let length = 0;
  for (let token = 0, start = 0; token < ends.length; start = ends[token++]) {
    const end = ends[token];
    if (classOf(source[start]) === Char.Space && classOf(source[end - 1]) === Char.Space) {
      for (let i = start; i < end; i++) {
        if (source[i] !== LINE_FEED && (source[i] !== CARRIAGE_RETURN || source[i + 1] === LINE_FEED)) continue;
        output[length++] = LINE_FEED;
        spaces = 0;
      }
      continue;
    }
    output[length] = SPACE;
    length += spaces;
    spaces = 1;
    output[length] = source[start];
    output[length + 1] = source[start + 1];
    output[length + 2] = source[start + 2];
    output[length + 3] = source[start + 3];
    for (let i = SHORT_WORD; i < end - start; i++) output[length + i] = source[start + i];
    length += end - start;
  }
  return length;
}

/** Words with one space between them. Units are copied between buffers, which is faster than making strings. */
function spacedText(segmenter: Segmenter): Formatter {
  const cutter = cutterOf(segmenter);
  let source = new Uint16Array(0);
  let output = new Uint16Array(0);
  return (block, column) => {
    const ends = cutter.findEnds(block).subarray(0, cutter.count);
    source = withRoom(source, block.length + SHORT_WORD);
    output = withRoom(output, block.length + ends.length + SHORT_WORD);
    Buffer.from(source.buffer).write(block, 'utf16le');
    source[block.length] = 0;
    const length = writeSpaced(source, ends, output, column > 0);
    return transcode(new Uint8Array(output.buffer, 0, 2 * length), 'utf16le', 'utf8');
  };
}

export const FORMATS = { text: spacedText, jsonl: jsonLines };
export type Format = keyof typeof FORMATS;
