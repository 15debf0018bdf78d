import { defaultSegmenter } from '../segment/default.js';
import type { Segmenter } from '../segment/segmenter.js';
import { tokenStream } from '../segment/stream.js';
import type { Token } from '../text/token.js';

export * from '../segment/api.js';
export { createSegmenter } from '../segment/default.js';

/**
 * Cuts text into words. Joined, they give the text back; a run of whitespace is one of them.
 *
 * @example cut('我用微信付了3.5元') // ['我', '用', '微信', '付', '了', '3.5', '元']
 */
export function cut(text: string): string[] {
  return defaultSegmenter().cut(text);
}

/** As `cut`, with each token's kind and its UTF-16 offsets. */
export function tokenize(text: string): Token[] {
  return defaultSegmenter().tokenize(text);
}

/** The words and the words inside them, with no whitespace or punctuation. */
export function cutForSearch(text: string): string[] {
  return defaultSegmenter().cutForSearch(text);
}

/**
 * A Web Streams transform from text to tokens: an array for each line, with offsets from the start of the stream.
 * The result is the same however the text is chunked.
 */
export function createTokenStream(segmenter: Segmenter = defaultSegmenter()): TransformStream<string, Token[]> {
  return tokenStream(segmenter);
}
