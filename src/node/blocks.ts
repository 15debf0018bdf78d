import { BlockSplitter } from '../segment/blocks.js';
import type { Segmenter } from '../segment/segmenter.js';
import { STANDARD_INPUT, streamText, type TextOptions } from './files.js';

/**
 * The text of files, or of standard input if there are none, in blocks of bounded size that can be cut one at a time.
 * Each file's last line gets a line break if it lacks one.
 */
export async function* readBlocks(
  paths: readonly string[],
  segmenter: Pick<Segmenter, 'boundaries'>,
  options: TextOptions,
): AsyncGenerator<string> {
  const splitter = new BlockSplitter(segmenter);
  for (const path of paths.length > 0 ? paths : [STANDARD_INPUT]) {
    for await (const chunk of streamText(path, options)) {
      const block = splitter.push(chunk);
      if (block !== '') yield block;
    }
    const rest = splitter.flush();
    if (rest !== '') yield `${rest}\n`;
  }
}
