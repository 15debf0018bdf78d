// The output formats of `qieci cut`. Each writes one line of UTF-8 for each line read, a block of text at a time.
import { transcode } from 'node:buffer';
import type { Segmenter } from '../segment/segmenter.js';
import { Char, classOf } from '../text/characters.js';
import { withRoom } from '../text/growable.js';
import { jsonLines } from './json-lines.js';

/** `column` is where in its line the block starts, which is 0 unless the line is very long. */
export type Formatter = (block: string, column: number) => Uint8Array;

const SPACE = 0x20;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

/** Words with one space between them. Units are copied to a buffer, which is faster than making each word a string. */
function spacedText(segmenter: Segmenter): Formatter {
  let units = new Uint16Array(0);
  return (block, column) => {
    const ends = segmenter.boundaries(block);
    units = withRoom(units, block.length + ends.length);
    const output = units;
    let needsSpace = column > 0;
    let length = 0;
    for (let token = 0, offset = 0; token < ends.length; token++) {
      const end = ends[token];
      if (classOf(block.charCodeAt(end - 1)) === Char.Space && classOf(block.charCodeAt(offset)) === Char.Space) {
        for (; offset < end; offset++) {
          const unit = block.charCodeAt(offset);
          if (unit !== LINE_FEED && (unit !== CARRIAGE_RETURN || block.charCodeAt(offset + 1) === LINE_FEED)) continue;
          output[length++] = LINE_FEED;
          needsSpace = false;
        }
        continue;
      }
      if (needsSpace) output[length++] = SPACE;
      while (offset < end) output[length++] = block.charCodeAt(offset++);
      needsSpace = true;
    }
    return transcode(new Uint8Array(output.buffer, 0, 2 * length), 'utf16le', 'utf8');
  };
}

export const FORMATS = { text: spacedText, jsonl: jsonLines };
export type Format = keyof typeof FORMATS;
