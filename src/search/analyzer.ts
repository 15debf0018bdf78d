import { assertList, assertString } from '../base/errors.js';
import { checkOptions, is, type Schema } from '../base/options.js';
import { cutterOf, type Segmenter } from '../segment/segmenter.js';
import { fingerprintOf } from './fingerprint.js';
import { markRanges, rangesOf } from './highlight.js';
import { findIndexTerms } from './index-terms.js';
import { findQueryTerms, type QueryTerms } from './query-terms.js';
import { Synonyms } from './synonyms.js';
import { type Term, withTerms } from './term-list.js';
import { type Range, termOf } from './units.js';
import { Workspace } from './workspace.js';

export interface WordOptions {
  /** Words that are never searched for. None by default. */
  stopWords?: Iterable<string>;
  /** Groups of words that find each other, such as `[['番茄', '西红柿']]`. */
  synonyms?: Iterable<Iterable<string>>;
}

export interface SearchOptions extends WordOptions {
  /** Indexes every Han character too, so that 猫 finds 熊猫. The adapters for Orama and FlexSearch always do. */
  characters?: boolean;
}

/** Turns documents and queries into terms. The methods need no `this`. */
export interface Analyzer {
  /** What to index: the words, and the pieces of them that queries ask for. */
  indexTerms(text: string): Term[];
  /** What to look up. A document that has them all is a full match, and one that has some is a partial match. */
  queryTerms(query: string): Term[];
  /** Where a query, or a list of terms that an engine matched, stands in a text. */
  highlight(text: string, query: string | Iterable<string>): Range[];
  /** The text as escaped HTML, with `<mark>` around the matches. */
  highlightHtml(text: string, query: string | Iterable<string>): string;
  /** Changes with the model, words, patterns and options. An index stored under another fingerprint is stale. */
  fingerprint(): string;
}

export const WORD_OPTIONS: Schema<WordOptions> = { stopWords: is.list, synonyms: is.list };

export function textsOf(terms: readonly Term[]): string[] {
  return terms.map(({ term }) => term);
}

export function distinctTexts(terms: readonly Term[]): string[] {
  return [...new Set(textsOf(terms))];
}

export function foldedSet(words: Iterable<string>, name: string): Set<string> {
  assertList(words, name);
  return new Set(
    Array.from(words, (word) => {
      assertString(word, `each of ${name}`);
      return termOf(word);
    }),
  );
}

function analyzerOf(workspace: Workspace, stopWords: Set<string>, synonyms: Synonyms, characters: boolean): Analyzer {
  // Synonyms go in the index, not in queries, so that they work in an engine that wants every term.
  const withSynonyms = (text: string, terms: Term[]): Term[] => {
    const more = synonyms
      .find(text, characters ? findIndexTerms(workspace, text, false) : terms)
      .flatMap(({ start, end, others }) =>
        [...others].flatMap((word) =>
          findIndexTerms(workspace, word, characters).map(({ term }) => ({ term, start, end })),
        ),
      );
    return withTerms(terms, more);
  };
  const indexTerms = (text: string): Term[] => {
    assertString(text, 'text');
    let terms = findIndexTerms(workspace, text, characters);
    if (synonyms.groups.length > 0) terms = withSynonyms(text, terms);
    return stopWords.size === 0 ? terms : terms.filter(({ term }) => !stopWords.has(term));
  };
  const readQuery = (query: string): QueryTerms => {
    assertString(query, 'query');
    return workspace.with(query, ({ words }) => findQueryTerms(words, stopWords));
  };
  const wantedBy = (query: string | Iterable<string>): Set<string> =>
    typeof query === 'string' ? new Set(textsOf(Object.values(readQuery(query)).flat())) : foldedSet(query, 'query');
  const highlight = (text: string, query: string | Iterable<string>): Range[] =>
    rangesOf(indexTerms(text), wantedBy(query));
  return {
    indexTerms,
    queryTerms: (query) => readQuery(query).required,
    highlight,
    highlightHtml: (text, query) => markRanges(text, highlight(text, query)),
    fingerprint: () => fingerprintOf(workspace.cutter, [characters, [...stopWords].sort(), synonyms.groups]),
  };
}

/** The analyzer that the options ask for, and one like it that indexes every character. */
export function createAnalyzers(
  segmenter: Segmenter,
  options: SearchOptions,
): Record<'analyzer' | 'spelling', Analyzer> {
  const workspace = new Workspace(cutterOf(segmenter));
  checkOptions(options, { ...WORD_OPTIONS, characters: is.flag });
  const stopWords = foldedSet(options.stopWords ?? [], 'stopWords');
  const synonyms = new Synonyms(options.synonyms ?? []);
  return {
    analyzer: analyzerOf(workspace, stopWords, synonyms, options.characters ?? false),
    spelling: analyzerOf(workspace, stopWords, synonyms, true),
  };
}
