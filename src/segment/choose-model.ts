// Turns the options that choose a method into the model that does it.

import { assertList, QieciError } from '../base/errors.js';
import { is, type Schema } from '../base/options.js';
import { MAX_WORD_LENGTH } from '../lexicon/dictionary.js';
import { Trie } from '../lexicon/trie.js';
import { type UserWord, wordOf } from '../lexicon/word-set.js';
import { alphabetOf, charactersOf, encodeWord, foldingOf } from '../linear/encoding.js';
import { layOutTrie } from '../linear/trie-layout.js';
import type { Model } from '../model/file.js';
import { type ModelSource, openModel } from '../model/open.js';
import { FIRST, pieces } from '../text/pieces.js';
import { packLiterals } from './decoders/literals.js';
import { MATCHING_FEATURES, MATCHING_METHODS, type MatchingMethod } from './decoders/matching.js';

export interface MethodOptions {
  /** A model, or the bytes of its file. The default model if absent. */
  model?: ModelSource;
  /**
   * Cuts by forward, backward or bidirectional maximum matching. `bimm` takes the reading with fewer words, then that with
   * fewer single characters, and then that of `bmm`.
   */
  method?: MatchingMethod;
  /**
   * The words that `method` matches. Those of the model if absent. Unless matching is `plain`, a number stands for all
   * of its shape: 1998年 matches 2001年.
   */
  lexicon?: Iterable<UserWord>;
  /** The most characters in a word that `method` matches. A number or another atom counts as one. */
  maxLength?: number;
  /** Switches atoms and folding off, for textbook results. */
  plain?: boolean;
}

export const METHOD_OPTIONS: Schema<MethodOptions> = {
  model: is.checkedOnUse,
  method: is.oneOf(MATCHING_METHODS),
  lexicon: is.list,
  maxLength: is.whole(1),
  plain: is.flag,
};

/** The text of each word of a list, checked. */
export function wordsIn(lexicon: Iterable<UserWord>): string[] {
  assertList(lexicon, 'lexicon');
  return Array.from(lexicon, wordOf);
}

function compileWords(words: readonly string[], plain: boolean): Model['sections'] {
  const alphabet = alphabetOf(charactersOf(words, plain, 1), plain);
  const trie = new Trie(2 * words.length);
  const literals: string[] = [];
  const nodes = words.map((word) => {
    const ids = encodeWord(alphabet, word);
    // A word of one piece is whole anyway.
    if (!ids && !plain && pieces.end > FIRST + 1) literals.push(word);
    return ids ? trie.add(ids, 0, ids.length) : 0;
  });
  const isWord = new Uint8Array(trie.size);
  for (const node of nodes) isWord[node] = 1;
  const { pairBases, ngrams } = layOutTrie(trie, alphabet, isWord, isWord);
  return {
    alphabet: alphabet.characters,
    pairBases,
    ngrams,
    ...(literals.length > 0 && { literals: packLiterals(literals) }),
  };
}

function matchingModel(options: MethodOptions, method: MatchingMethod, source: () => ModelSource): Model {
  const { lexicon, maxLength = MAX_WORD_LENGTH } = options;
  const base = lexicon === undefined ? openModel(source(), 'segment') : undefined;
  const plain = options.plain === true || base?.card.folding.length === 0;
  const { alphabet, pairBases, ngrams, literals } =
    base?.sections ?? compileWords(wordsIn(lexicon as Iterable<UserWord>), plain);
  if (!ngrams)
    throw new QieciError('INVALID_ARGUMENT', `the model has no words for ${method} to match: give a lexicon`);
  return {
    card: {
      task: 'segment',
      algorithm: method,
      features: MATCHING_FEATURES,
      labels: [],
      folding: foldingOf(plain),
      data: base?.card.data ?? [],
      options: { maxLength: Math.min(maxLength, MAX_WORD_LENGTH) },
    },
    sections: { alphabet, pairBases, ngrams, ...(literals && { literals }) },
  };
}

export function chooseModel(options: MethodOptions, defaultModel: () => ModelSource): ModelSource {
  const { method, plain = false } = options;
  const source = (): ModelSource => options.model ?? defaultModel();
  if (method !== undefined) return matchingModel(options, method, source);
  if (options.lexicon !== undefined || options.maxLength !== undefined) {
    const problem = `a lexicon and a maximum length need a method: ${MATCHING_METHODS.join(', ')}`;
    throw new QieciError('INVALID_ARGUMENT', `${problem}. To add words to a model, give them as words`);
  }
  if (!plain) return source();
  const { card, sections } = openModel(source(), 'segment');
  return { card: { ...card, folding: foldingOf(true) }, sections };
}
