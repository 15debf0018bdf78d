import { once } from '../base/once.js';
import type { ModelSource } from '../model/open.js';
import type { Token } from '../text/token.js';
import { buildSegmenter, type Segmenter, type SegmenterOptions } from './segmenter.js';
import { tokenStream } from './stream.js';

/** The functions of an entry point. Its model is not read until one of them is called. */
export interface BoundFunctions extends Pick<Segmenter, 'cut' | 'tokenize' | 'cutForSearch'> {
  createSegmenter(options?: SegmenterOptions): Segmenter;
  createTokenStream(segmenter?: Segmenter): TransformStream<string, Token[]>;
  /** The segmenter behind the plain functions. It is never handed to users, so no one can change it. */
  shared(): Segmenter;
}

export function bindModel(model: () => ModelSource): BoundFunctions {
  const shared = once(() => buildSegmenter({}, model));
  return {
    shared,
    cut: (text) => shared().cut(text),
    tokenize: (text) => shared().tokenize(text),
    cutForSearch: (text) => shared().cutForSearch(text),
    createSegmenter: (options = {}) => buildSegmenter(options, model),
    createTokenStream: (own = shared()) => tokenStream(own),
  };
}
