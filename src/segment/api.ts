// The public names that need no model.
export { parseDictionary, type WordEntry } from '../lexicon/dictionary.js';
export type { UserWord } from '../lexicon/word-set.js';
export { decodeModel, type Model, type ModelCard } from '../model/file.js';
export type { ModelSource } from '../model/open.js';
export { type ErrorCode, QieciError } from '../text/errors.js';
export type { Token, TokenKind } from '../text/token.js';
export type { Evidence, GapExplanation } from './explain.js';
export type { MatchingMethod } from './matching.js';
export type { Segmenter, SegmenterOptions } from './segmenter.js';
