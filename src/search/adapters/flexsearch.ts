import { type Analyzer, textsOf } from '../analyzer.js';

export interface FlexSearchOptions {
  encode(text: string): string[];
}

/**
 * FlexSearch encodes documents and queries with one function, and wants every term of the query. So a text's terms
 * take in the terms that each of them has alone, until nothing is new: then any of them, as a query, finds the text.
 */
export function flexSearchOptions({ indexTerms }: Analyzer): FlexSearchOptions {
  return {
    encode(text) {
      const terms = new Set<string>();
      const add = (term: string): void => {
        if (terms.has(term)) return;
        terms.add(term);
        if (term.length > 1) textsOf(indexTerms(term)).forEach(add);
      };
      // A field may hold a number.
      textsOf(indexTerms(String(text))).forEach(add);
      return [...terms];
    },
  };
}
