// A site is a place where a clause states something: a bound, a comparison or a word that forbids defects.
// The grammar finds them, and the ranker fills in the rest.

import type { Bound } from '../grammar/bound.js';
import { findComparisons } from '../grammar/comparisons.js';
import type { Item } from '../grammar/lead-ins.js';
import type { Part } from '../parts.js';
import type { Doubt } from '../types.js';
import type { Tokens } from '../words/tokens.js';
import { type Range, rangeAt } from '../words/wording.js';

/** The last two state nothing: a step of a test, and any other mention of a quantity. */
export const SITE_ROLES = ['requirement', 'condition', 'step', 'description'] as const;
export type SiteRole = (typeof SITE_ROLES)[number];

/** A whole conditional part; or a stretch before its part's modal, after it, or after a requirement. */
export const CHUNK_KINDS = ['condition', 'exception', 'subject', 'predicate', 'tail'] as const;

export interface Chunk extends Range {
  kind: (typeof CHUNK_KINDS)[number];
  part: Part;
  /** The bounds and comparisons in it that are conditions. */
  conditions: Site[];
}

export interface Site extends Range {
  kind: 'bound' | 'comparison' | 'defect';
  /** The token of its quantity, its comparator or the word that forbids. */
  at: number;
  part: Part;
  item?: Item;
  bound?: Bound;
  /** The site whose decisions it shares: 20m for 10m in 20m和10m, and 20℃ for ±2℃. */
  leader?: Site;
  role: SiteRole;
  property?: Range;
  object?: Range;
  /** The stretches that say when, and to what, it applies. */
  governing: Chunk[];
  /** The ranker's probability for the least certain of its decisions, by what they would put in doubt. */
  certainty: Partial<Record<Doubt, number>>;
}

export function isStatement({ role }: Site): boolean {
  return role === 'requirement' || role === 'condition';
}

export function noteCertainty(site: Site, doubt: Doubt, probability: number): void {
  site.certainty[doubt] = Math.min(site.certainty[doubt] ?? 1, probability);
}

/** The sites in the order of their tokens. `forbidders` are the tokens that forbid defects. */
export function findSites(
  tokens: Tokens,
  bounds: readonly Bound[],
  forbidders: readonly number[],
  items: readonly (Item | undefined)[],
): Site[] {
  const siteOf = (kind: Site['kind'], { first, end }: Range, bound?: Bound): Site => {
    const at = bound?.at ?? first;
    const part = tokens.partAt(at);
    const item = items[part.index];
    return {
      kind,
      first,
      end,
      at,
      part,
      item,
      bound,
      leader: undefined,
      role: 'requirement',
      property: undefined,
      object: undefined,
      governing: [],
      certainty: {},
    };
  };
  const numeric = bounds.map((bound) => siteOf('bound', bound, bound));
  for (const [index, site] of numeric.entries()) {
    const before = numeric[index - 1];
    // 20℃±2℃, and 5万元以上10万元以下.
    const { isTolerance, isDeviation } = bounds[index].quantity;
    const isInterval = (): boolean => tokens.is(before.end - 1, 'suffixes') && tokens.is(site.end - 1, 'suffixes');
    const isSequel = before?.end === site.first && (isTolerance || isDeviation || isInterval());
    if (bounds[index].leader || isSequel) site.leader = before.leader ?? before;
  }
  return [
    ...numeric,
    ...findComparisons(tokens, bounds).map((range) => siteOf('comparison', range)),
    ...forbidders.map((at) => siteOf('defect', rangeAt(at))),
  ].sort((a, b) => a.at - b.at);
}
