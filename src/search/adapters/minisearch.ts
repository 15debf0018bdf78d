import { type Analyzer, textsOf } from '../analyzer.js';

export interface MiniSearchOptions {
  tokenize(text: string, fieldName?: string): string[];
  processTerm(term: string): string;
  searchOptions: { combineWith: 'AND' };
}

export function miniSearchOptions({ indexTerms, queryTerms }: Analyzer): MiniSearchOptions {
  return {
    // MiniSearch names the field of a document, and none for a query.
    tokenize: (text, fieldName) => textsOf(fieldName === undefined ? queryTerms(text) : indexTerms(text)),
    processTerm: (term) => term,
    searchOptions: { combineWith: 'AND' },
  };
}
