import { assertList } from '../base/errors.js';
import { once } from '../base/once.js';
import { checkOptions, is, type Schema } from '../base/options.js';
import { DocumentCounter } from '../keywords/corpus-weights.js';
import { createExtractor, EXTRACTOR_OPTIONS, type Extractor, type ExtractorOptions } from '../keywords/extractor.js';
import type { Keyword } from '../keywords/ranking.js';
import type { Model } from '../model/file.js';
import { createTagger } from '../pos/default.js';
import { defaultSegmenter } from '../segment/default.js';
import { cutterOf, type Segmenter } from '../segment/segmenter.js';

export { createWeights } from '../keywords/corpus-weights.js';
export { parseIdf } from '../keywords/list-files.js';
export { STOP_WORDS } from '../keywords/stop-words.js';
export type { WeightsOptions } from '../keywords/weights.js';
export { createExtractor, type Extractor, type ExtractorOptions, type Keyword };

export interface KeywordOptions extends ExtractorOptions {
  /** The most keywords to return: 10 by default. */
  limit?: number;
  /** The default segmenter if absent. */
  segmenter?: Segmenter;
}

const OPTIONS: Schema<KeywordOptions> = { limit: is.checkedOnUse, segmenter: is.segmenter, ...EXTRACTOR_OPTIONS };
const plainExtractor = /* @__PURE__ */ once(() => createExtractor(defaultSegmenter()));

function extractorFor(options: KeywordOptions): Extractor {
  checkOptions(options, OPTIONS);
  let isPlain = true;
  for (const name in options) isPlain &&= name === 'limit';
  if (isPlain) return plainExtractor();
  const { limit: _, segmenter = defaultSegmenter(), ...rest } = options;
  return createExtractor(segmenter, { ...rest, tagger: rest.tagger ?? (rest.tags && createTagger({ segmenter })) });
}

/**
 * Words that are common in the text and rare elsewhere, best first. A word scores its share of the counted words, times
 * its weight.
 *
 * @example tfidf('烤鸭是北京的名菜，游客排队吃烤鸭。', { limit: 1 })[0] // { word: '烤鸭', count: 2, ... }
 */
export function tfidf(text: string, options: KeywordOptions = {}): Keyword[] {
  return extractorFor(options).tfidf(text, options.limit);
}

/**
 * Words that stand near many others, best first. The best weighs 1.
 *
 * @example textRank('烤鸭是北京的名菜，游客排队吃烤鸭。')[0] // { word: '烤鸭', weight: 1, count: 2 }
 */
export function textRank(text: string, options: KeywordOptions = {}): Keyword[] {
  return extractorFor(options).textRank(text, options.limit);
}

/**
 * Weights from your own documents, for the `weights` option. `saveModel` of `qieci/node` stores them. A word in d of N
 * documents weighs 1 + ln((1 + N) / (1 + d)). Use the `segmenter` and `granularity` that you will extract with.
 *
 * @example tfidf('合同的租金', { weights: buildWeights(['合同约定了租金', '合同已经解除']) })[0].word // '租金'
 */
export function buildWeights(
  documents: Iterable<string>,
  options: Pick<KeywordOptions, 'segmenter' | 'granularity'> = {},
): Model {
  assertList(documents, 'documents');
  checkOptions(options, { segmenter: is.segmenter, granularity: OPTIONS.granularity });
  const counter = new DocumentCounter(cutterOf(options.segmenter ?? defaultSegmenter()), options.granularity);
  for (const document of documents) counter.add(document);
  return counter.toModel();
}
