// Why a statement should not be relied on, besides what its pattern says.
import type { Doubt, Limit } from '../types.js';
import type { Tokens } from '../words/tokens.js';
import { REACH, rangeAt } from '../words/wording.js';
import type { Site } from './sites.js';

/** The ranker's decisions are doubted below this probability. `npm run bench -- clause-ranker` shows what it buys. */
export const SURE = 0.65;

/** What a broken text layer or a wrong encoding leaves behind. */
const GARBLED = /[\p{Co}\p{Cc}\ufffd□]/u;
/** Letters for digits and digits for letters, which the rewrites mend: 25Omm, lm and 51x. */
const MISREAD = /\dO|^l|1x$/;

/** Whether a value is only a term of a sum (10%加4km/h), or an end of a range with words in it (超前0.95～滞后0.95). */
function isTerm(tokens: Tokens, { at, end, part }: Site): boolean {
  const isAdded = tokens.is(end, 'adjusting') && tokens.findFrom(end, part.end, ({ quantity }) => quantity) >= 0;
  return isAdded || (tokens.textAt(at - 2) === '~' && tokens.at(at - 3).quantity !== undefined);
}

export function doubtsOf(tokens: Tokens, site: Site, property: string): Doubt[] {
  const doubts = [...(site.bound?.doubts ?? [])];
  for (const [doubt, probability] of Object.entries(site.certainty))
    if (probability < SURE) doubts.push(doubt as Doubt);
  if (site.bound && isTerm(tokens, site)) doubts.push('value');
  if (property === '') doubts.push('subject');
  if (
    GARBLED.test(
      tokens.textOf({ first: Math.max(site.part.first, site.first - 8), end: Math.min(site.part.end, site.end + 2) }),
    )
  )
    doubts.push('text');
  if (site.bound && MISREAD.test(tokens.written(rangeAt(site.at)))) doubts.push('text');
  return doubts;
}

/**
 * With no word that demands it, a number may be no requirement: a plain value among the words of a test is its setting,
 * and so is any number in a sentence that tells steps, facts or classes.
 */
export function mayBeTold(tokens: Tokens, site: Site, { op, property, strength }: Limit): boolean {
  const { cues } = tokens.rules;
  if (strength && strength !== '可') return false;
  const stop = tokens.findBefore(site.first, site.first - REACH, ({ text }) => text === '。');
  const sentence = tokens.textOf({ first: stop < 0 ? Math.max(site.first - REACH, 0) : stop + 1, end: site.part.end });
  const isSetting = !/^[<>]/.test(op) && !cues.lastIn(property, 'limits') && cues.lastIn(sentence, 'testing');
  return Boolean(isSetting || (!strength && cues.lastIn(sentence, 'narrating')));
}

/** A length has a unit of length, or is a share. 锚固长度不小于15d counts diameters, not days. */
export function hasWrongUnit(
  { rules: { cues } }: Tokens,
  { property, normalUnit, of }: Limit,
  isRelative: boolean,
): boolean {
  // In S≥0.05L both letters are symbols.
  if (/^[A-Za-z]$/.test(property) && /^[LHDdhlt]$/.test(normalUnit)) return true;
  if (isRelative || of || !cues.ends(property, 'length')) return false;
  return normalUnit === '' || /^[A-Za-z]$/.test(normalUnit) !== (normalUnit === 'm');
}
