// What the tagger's and the parser's trainers share.

import { argumentError, QieciError } from '../../base/errors.js';
import { checkOptions, is, type Schema } from '../../base/options.js';
import { refuseMisread } from '../../corpus/misreading.js';
import type { WordEntry } from '../../lexicon/dictionary.js';
import type { DataCredit } from '../../model/file.js';
import { TOKEN_KINDS, type TokenKind } from '../../text/token.js';

export interface SyntaxProgress {
  /** `tags`, and for a parser then `heads` and `relations`. */
  stage: 'tags' | 'heads' | 'relations';
  /** Passes finished and passes in all, over every stage. */
  done: number;
  total: number;
}

export interface SyntaxOptions {
  /** Passes over the corpus; by default 8 for a tagger and 20 for a parser. */
  epochs?: number;
  seed?: number;
  /** Words with tags from any tag set, as evidence about rare words. The model learns what each tag is worth. */
  lexicon?: readonly WordEntry[];
  /** The tag for all tokens of a kind, such as `{ url: 'nx' }`. Marks and symbols that the corpus shows keep their tags. */
  kindTags?: Partial<Record<TokenKind, string>>;
  /** Credits for the model's card. */
  data?: DataCredit[];
  /** Called after each pass. */
  onProgress?: (progress: SyntaxProgress) => void;
}

export const SYNTAX_OPTIONS: Schema<SyntaxOptions> = {
  epochs: is.whole(1),
  seed: is.number('a whole number', Number.isInteger),
  lexicon: is.array,
  kindTags: is.object,
  data: is.array,
  onProgress: is.callback,
};

const KIND_TAGS = Object.fromEntries(TOKEN_KINDS.map((kind) => [kind, is.text])) as Schema<Record<TokenKind, string>>;

export function checkTraining<Options extends SyntaxOptions>(
  corpus: unknown,
  options: Options,
  schema: Schema<Options>,
): void {
  checkOptions(options, schema);
  checkOptions(options.kindTags ?? {}, KIND_TAGS, 'kindTags');
  if (!Array.isArray(corpus)) throw argumentError('the corpus', 'an array', corpus);
  for (const [index, sentence] of corpus.entries()) {
    const { words, tags } = sentence ?? {};
    const isTagged = (word: unknown, i: number): boolean =>
      [word, tags[i]].every((item) => typeof item === 'string' && item !== '');
    if (!Array.isArray(words) || tags?.length !== words.length || !words.every(isTagged)) {
      throw new QieciError('INVALID_INPUT', `sentence ${index + 1} needs words, and a tag for each`);
    }
  }
  if (corpus.every(({ words }) => words.length === 0)) {
    throw new QieciError('INVALID_INPUT', 'the corpus has no words to learn from');
  }
  refuseMisread(corpus, (sentence) => `sentence ${sentence + 1}`);
}
