import { argumentError, assertString, QieciError } from '../base/errors.js';
import { checkOptions, is, type Schema } from '../base/options.js';
import { pooledCopy } from '../base/pooled.js';
import type { UserWord } from '../lexicon/word-set.js';
import type { ModelSource } from '../model/open.js';
import type { Token } from '../text/token.js';
import { chooseModel, METHOD_OPTIONS, type MethodOptions } from './choose-model.js';
import { cut, tokenize } from './cut.js';
import { SearchCutter } from './cut-for-search.js';
import { Cutter } from './cutter.js';
import { decoderOf } from './decoders/by-model.js';
import { explain, type GapExplanation } from './explain.js';
import { copyPatterns } from './patterns.js';

export const GRANULARITIES = ['fine', 'coarse'] as const;
export type Granularity = (typeof GRANULARITIES)[number];

export interface SegmenterOptions extends MethodOptions {
  /** `coarse` keeps names, terms and quantities whole: 复旦大学, 知识产权, 三个月. `fine` if absent. */
  granularity?: Granularity;
  /** Words that always come out whole. Where two overlap, the longer wins. */
  words?: Iterable<UserWord>;
  /** Words that come out whole unless they would break a better one. They suit a large or noisy list. */
  preferredWords?: Iterable<UserWord>;
  /** Each match is one token. Where two overlap, the leftmost wins. */
  patterns?: Iterable<RegExp>;
}

/** The methods need no `this`, so they can be passed around. */
export interface Segmenter {
  /** The tokens' texts, which join to give `text` back. A run of whitespace is a token. */
  cut(text: string): string[];
  /** The tokens with their UTF-16 offsets and kinds. */
  tokenize(text: string): Token[];
  /** The offset at which each token ends. Short results may share a `buffer`, so `slice()` one before transferring it. */
  boundaries(text: string): Int32Array;
  /**
   * Each word, after the known words and the parts of codes inside it, with no whitespace or punctuation. It is several
   * times slower with any method but `crf` and `perceptron`.
   */
  cutForSearch(text: string): string[];
  /** What decided each gap between two characters of a text of up to 2,000 UTF-16 units. */
  explain(text: string): GapExplanation[];
  /** Adds to this segmenter's `words`. */
  addWord(word: UserWord): void;
  /** Removes one of its `words` or `preferredWords`, and returns whether it was there. */
  removeWord(word: UserWord): boolean;
}

const OPTIONS: Schema<SegmenterOptions> = {
  ...METHOD_OPTIONS,
  granularity: is.oneOf(GRANULARITIES),
  words: is.list,
  preferredWords: is.list,
  patterns: is.list,
};
const cutters = new WeakMap<Segmenter, Cutter>();

/** The engine behind a segmenter, for features that build on its words and decoder. */
export function cutterOf(segmenter: Segmenter): Cutter {
  const cutter = cutters.get(segmenter);
  if (!cutter) throw argumentError('segmenter', 'a result of createSegmenter', segmenter);
  return cutter;
}

function boundaries(cutter: Cutter, text: string): Int32Array {
  assertString(text, 'text');
  return pooledCopy(cutter.findEnds(text), cutter.count);
}

/**
 * `createSegmenter` for an entry point, which supplies the model to use when the options name none. It supplies `coarsen`
 * too if it offers coarse words, so that their data stays out of other bundles.
 */
export function buildSegmenter(
  options: SegmenterOptions,
  defaultModel: () => ModelSource,
  coarsen?: (cutter: Cutter, fine: Segmenter) => Partial<Segmenter>,
): Segmenter {
  checkOptions(options, OPTIONS);
  const cutter = new Cutter(decoderOf(chooseModel(options, defaultModel)), copyPatterns(options.patterns ?? []));
  for (const name of ['words', 'preferredWords'] as const) {
    for (const word of options[name] ?? []) cutter[name].add(word);
  }
  const searchCutter = new SearchCutter(cutter);
  const segmenter: Segmenter = {
    cut: (text) => cut(cutter, text),
    tokenize: (text) => tokenize(cutter, text),
    boundaries: (text) => boundaries(cutter, text),
    cutForSearch: (text) => searchCutter.cut(text),
    explain: (text) => explain(cutter, text),
    addWord: (word) => cutter.words.add(word),
    removeWord: (word) => [cutter.words.delete(word), cutter.preferredWords.delete(word)].includes(true),
  };
  if (options.granularity === 'coarse') {
    if (!coarsen) throw new QieciError('INVALID_ARGUMENT', "for coarse words, import createSegmenter from 'qieci'");
    Object.assign(segmenter, coarsen(cutter, { ...segmenter }));
  }
  cutters.set(segmenter, cutter);
  return segmenter;
}
