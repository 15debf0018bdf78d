import defaultModel from '#models/default';
import { buildSegmenter, type Segmenter, type SegmenterOptions } from './segmenter.js';

/**
 * A segmenter with its own words and patterns. Segmenters are cheap, and those of one model share it.
 *
 * @example createSegmenter({ words: ['云原生'] }).cut('云原生架构') // ['云原生', '架构']
 */
export function createSegmenter(options: SegmenterOptions = {}): Segmenter {
  return buildSegmenter(options, defaultModel);
}

let shared: Segmenter | undefined;

/** The segmenter behind the plain functions. It is never handed to users, so no one can change it. */
export function defaultSegmenter(): Segmenter {
  shared ??= createSegmenter();
  return shared;
}
