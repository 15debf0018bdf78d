import { LineSplitter } from '../segment/blocks.js';
import type { Segmenter } from '../segment/segmenter.js';
import { STANDARD_INPUT, type StreamOptions, streamText } from './files.js';

/**
 * The text of files, or of standard input if there are none, in blocks of bounded size that can be cut one at a time.
 * A block ends with a line, or else at a boundary inside a very long one. Each file's last line gets a line break.
 */
export async function* readBlocks(
  paths: readonly string[],
  segmenter: Pick<Segmenter, 'boundaries'>,
  options: StreamOptions,
): AsyncGenerator<string> {
  const splitter = new LineSplitter(segmenter);
  for (const path of paths.length > 0 ? paths : [STANDARD_INPUT]) {
    for await (const chunk of streamText(path, options)) {
      const lineEnd = chunk.lastIndexOf('\n') + 1;
      if (lineEnd > 0) yield splitter.flush() + chunk.slice(0, lineEnd);
      yield* splitter.push(chunk.slice(lineEnd));
    }
    const rest = splitter.flush();
    if (rest !== '') yield `${rest}\n`;
  }
}
