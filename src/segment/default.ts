import defaultModel from '#models/default';
import { bindModel } from './bind-model.js';
import { coarsen } from './coarse/segmenter.js';
import { buildSegmenter, type Segmenter, type SegmenterOptions } from './segmenter.js';

const bound = /* @__PURE__ */ bindModel(defaultModel);

/**
 * Cuts text into words. Joined, they give the text back; a run of whitespace is one of them.
 *
 * @example cut('我用微信付了3.5元') // ['我', '用', '微信', '付', '了', '3.5', '元']
 */
export const cut = bound.cut;

/**
 * As `cut`, with each token's kind and its UTF-16 offsets.
 *
 * @example tokenize('北京 5G')[2] // { text: '5G', start: 3, end: 5, kind: 'foreign' }
 */
export const tokenize = bound.tokenize;

/**
 * The words and the words inside them, with no whitespace or punctuation.
 *
 * @example cutForSearch('消费者。') // ['消费', '消费者']
 */
export const cutForSearch = bound.cutForSearch;

/**
 * A segmenter with its own words and patterns. Segmenters are cheap, and those of one model share it.
 *
 * @example createSegmenter({ words: ['云原生'] }).cut('云原生架构') // ['云原生', '架构']
 * @example createSegmenter({ granularity: 'coarse' }).cut('保护知识产权') // ['保护', '知识产权']
 */
export function createSegmenter(options: SegmenterOptions = {}): Segmenter {
  return buildSegmenter(options, defaultModel, coarsen);
}

/**
 * A Web Streams transform from text to tokens: an array for each line, with offsets from the start of the stream.
 * The result is the same however the text is chunked.
 *
 * @example response.body.pipeThrough(new TextDecoderStream()).pipeThrough(createTokenStream())
 */
export const createTokenStream = bound.createTokenStream;

export const defaultSegmenter = bound.shared;
