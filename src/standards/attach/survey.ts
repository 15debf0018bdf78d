// All that the grammar finds in a clause, ready for the ranker.
import type { Clause } from '../clause.js';
import type { Bound } from '../grammar/bound.js';
import { isBound, readQuantities, type Unbounded } from '../grammar/bounds.js';
import type { FoundDefect } from '../grammar/defects.js';
import { type Item, itemsOf } from '../grammar/lead-ins.js';
import { type Tokens, tokensOf } from '../words/tokens.js';
import { findSites, type Site } from './sites.js';

export interface Survey {
  tokens: Tokens;
  /** One for each quantity. */
  readings: (Bound | Unbounded)[];
  sites: Site[];
  /** For each part, the item of a list that it is in. */
  items: (Item | undefined)[];
  /** For each defect, the token that forbids it. */
  forbidders: number[];
}

/** `clause` has the final words of `draft`, and `defects` point into it. Undefined if the clause can state nothing. */
export function surveyOf(draft: Clause, clause: Clause, defects: readonly FoundDefect[]): Survey | undefined {
  if (
    defects.length === 0 &&
    !draft.words.some(({ kind }) => kind === 'number' || kind === 'comparator' || kind === 'grade')
  )
    return undefined;
  const tokens = tokensOf(draft, clause.words);
  const readings = readQuantities(tokens);
  let at = 0;
  const forbidders = defects.map(({ cue }) => {
    while (tokens.words[at].end < clause.words[cue].end) at++;
    return at;
  });
  const items = itemsOf(tokens);
  return {
    tokens,
    readings,
    sites: findSites(tokens, readings.filter(isBound), [...new Set(forbidders)], items),
    items,
    forbidders,
  };
}
