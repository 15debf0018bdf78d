// A bound's site as a limit.

import type { Bound } from '../grammar/bound.js';
import { extremeOf } from '../grammar/extremes.js';
import { operatorOf } from '../grammar/operator.js';
import type { Limit, Role } from '../types.js';
import type { Tokens } from '../words/tokens.js';
import { isContent, isNoun } from '../words/word.js';
import { type Range, rangeAt } from '../words/wording.js';
import { doubtsOf, hasWrongUnit } from './doubts.js';
import { baseOf, isName, spell } from './names.js';
import { perOf } from './rates.js';
import type { Site } from './sites.js';
import type { Subject } from './subjects.js';

export interface FoundLimit {
  limit: Limit;
  site: Site;
  base?: Range;
  per?: Range;
}

type Unit = Pick<Limit, 'unit' | 'normalUnit'>;

/** The unit that is set apart after a name or a number, as in a table's header: 吸水率(%):不大于7, or 厚度/mm≥3. */
function unitAfter(tokens: Tokens, range: Range | undefined): Unit {
  let at = range?.end ?? -2;
  const isSlashed = tokens.textAt(at).startsWith('/');
  if (tokens.textAt(at) === '/') at++;
  const isBracketed = tokens.textAt(at) === '(' && tokens.textAt(at + 2) === ')';
  if (isBracketed) at++;
  const normalUnit = (isBracketed || isSlashed) && tokens.rules.units.normalize(tokens.textAt(at).replace(/^\//, ''));
  return normalUnit
    ? { unit: tokens.written(rangeAt(at)).replace(/^[/／]/, ''), normalUnit }
    : { unit: '', normalUnit: '' };
}

function unitOf(tokens: Tokens, { quantity, at }: Bound, name: Range | undefined): Unit {
  const isDegrees = quantity.normalUnit === '°' && name && tokens.rules.cues.ends(tokens.textOf(name), 'temperature');
  if (isDegrees) return { unit: quantity.unit, normalUnit: '℃' };
  if (quantity.unit) return quantity;
  const own = unitAfter(tokens, rangeAt(at));
  return own.unit ? own : unitAfter(tokens, name);
}

/** 最大 in 最大氯离子含量, where other words stand between it and the property. */
function qualifierOf(tokens: Tokens, property: Range | undefined): string {
  const first = property?.first ?? 0;
  const stop = tokens.findBefore(
    first,
    0,
    (token, at) => (!isContent(token) && !tokens.is(at, 'localiser')) || tokens.is(at, 'extremes'),
  );
  return tokens.is(stop, 'extremes') ? tokens.textAt(stop) : '';
}

/** Where the property comes after a share, the name before it is its base: 处合同价款2%以上4%以下的罚款. */
function unmarkedBase(tokens: Tokens, site: Site): Range | undefined {
  const { first, at, part, property } = site.leader ?? site;
  const isBased = first === at && property && property.first > at && isName(tokens, at - 1);
  return isBased && isNoun(tokens.at(at - 1)) ? baseOf(tokens, at, { first: part.first, end: at }) : undefined;
}

/** 不应大于2mm或板厚的10% may ask for both, or for whichever is easier, unless it goes on to say. */
function isEitherOr(tokens: Tokens, series: readonly Site[]): boolean {
  const [first, second] = series.map(({ bound }) => bound as Bound);
  const isUnlike = first.quantity.isRelative !== second.quantity.isRelative;
  return isUnlike && tokens.is(second.first - 1, 'or') && !extremeOf(tokens, first);
}

/** Undefined if its direction cannot be told. `last` is the limit before it. */
export function limitOf(
  tokens: Tokens,
  site: Site,
  subject: Subject,
  series: readonly Site[],
  last?: FoundLimit,
): FoundLimit | undefined {
  const bound = site.bound as Bound;
  const { quantity } = bound;
  const role = site.role as Role;
  const name = subject.properties.at(-1);
  const property = name ? spell(tokens, name) : '';
  const op = operatorOf(tokens, bound, qualifierOf(tokens, name) + property, role, site.item?.list.extreme);
  if (op === '?') return undefined;
  const { unit, normalUnit } = unitOf(tokens, bound, name);
  const span = tokens.spanOf(site);
  const limit: Limit = { property, op, value: quantity.value, unit, role, normalUnit, conditions: [], when: [], span };
  const base = quantity.isRelative ? (baseOf(tokens, bound.at, bound.base) ?? unmarkedBase(tokens, site)) : undefined;
  if (base) limit.of = tokens.written(base);
  if (quantity.inclusive) limit.inclusive = quantity.inclusive;
  // A condition shares no rate with the limit before or after it.
  const isApart = last && (role === 'condition' || (last.site.role === 'condition' && last.per));
  const per = perOf(tokens, site, Math.max(site.part.first, isApart ? last.site.end : 0));
  if (per) limit.per = tokens.written(per);
  const isOr = last && tokens.findFrom(last.site.end, site.at, (_, at) => tokens.is(at, 'or')) >= 0;
  if (isOr && role === 'condition' && last.site.role === 'condition') limit.alternative = true;
  if (name) limit.propertySpan = tokens.spanOf(name);
  if (subject.properties.length > 1)
    limit.alsoFor = subject.properties.slice(0, -1).map((range) => tokens.written(range));

  // A bare value that its name makes a bound, as 限值 does, has a direction after all.
  const doubts = doubtsOf(tokens, site, property).filter(
    (doubt) => doubt !== 'direction' || bound.form !== 'bare' || op === '=',
  );
  if (hasWrongUnit(tokens, limit, quantity.isRelative)) doubts.push('unit');
  if (subject.isUnpaired) doubts.push('subject');
  // 直径为10mm或12mm allows either, and so requires neither.
  const isOneOf = series.length > 1 && subject.others.length === 0 && tokens.is(series[1].first - 1, 'list');
  if (isOneOf && role === 'requirement' && (bound.op === '=' || isEitherOr(tokens, series))) doubts.push('value');
  if (doubts.length > 0) limit.doubts = [...new Set(doubts)];
  return { limit, site, base, per };
}
