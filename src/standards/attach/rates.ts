// What a rate is taken over: 100人 in 每100人不小于0.6m.

import type { Tokens } from '../words/tokens.js';
import { isNoun } from '../words/word.js';
import { type Range, rangeAt } from '../words/wording.js';
import { isName } from './names.js';
import type { Site } from './sites.js';

const MOST_NOUNS = 3;

/** Where the nouns from `first` end, before any property. */
function nounEnd(tokens: Tokens, first: number, { property }: Site): number {
  let end = first;
  const isPart = (at: number): boolean =>
    isName(tokens, at) &&
    !tokens.isProperty(at) &&
    at + 1 !== property?.end &&
    // The 净 of 每袋净含量.
    !tokens.rules.cues.ends(tokens.textAt(at), 'attribute') &&
    // The 施 of 每亩施尿素.
    !(/^(?:v|Vg)$/.test(tokens.at(at).tag) && tokens.textAt(at).length === 1) &&
    (isNoun(tokens.at(at)) || !tokens.at(at).endsWord);
  while (end < first + MOST_NOUNS && isPart(end)) end++;
  return end;
}

/** What follows the last 每 from `floor` up to the quantity: an amount, a measure word, a noun, or a measure word with its noun. */
export function perOf(tokens: Tokens, site: Site, floor: number): Range | undefined {
  const each = tokens.findBefore(site.at, floor, (_, at) => tokens.is(at, 'each'));
  const measure = each + 1;
  const { kind, text, quantity } = tokens.at(measure);
  if (each < 0 || measure >= site.at || kind === 'comparator') return undefined;
  if (!/^(?:一|个|一个)$/.test(text)) {
    const isAlone = quantity || tokens.is(measure, 'standalone');
    return {
      first: measure,
      end: isAlone
        ? measure + 1
        : text.length > 1
          ? tokens.wordAround(measure).end
          : nounEnd(tokens, measure + 1, site),
    };
  }
  // 一 and 个 say nothing, so the next word is named, whatever it is.
  const first = measure + (tokens.textAt(measure + 1) === '个' ? 2 : 1);
  return first >= site.at ? rangeAt(measure) : { first, end: nounEnd(tokens, first + 1, site) };
}
