export * from '../segment/api.js';
export { createSegmenter, createTokenStream, cut, cutForSearch, tokenize } from '../segment/default.js';
