// The property of a limit: the name of the quantity, else the thing counted or measured, else the verb.
import { type Clause, type Range, rangeAt } from '../clause.js';
import { CONNECTIVES, type Part } from '../parts.js';
import type { Role } from '../types.js';
import { isContent, isNoun } from '../word.js';
import type { Bound } from './bounds.js';
import {
  countedAfter,
  isBareValue,
  isName,
  nameBefore,
  nounAfter,
  quantityNameBefore,
  verbAfter,
  WHICH_VALUE,
} from './names.js';
import { isCount, isTime } from './other-quantities.js';
import type { Quantity } from './quantities.js';
import { isSymbol } from './symbols.js';

/** A bound where it stands. */
export interface Site {
  part: Part;
  quantity: Quantity;
  bound: Bound;
  role: Role;
  property?: Range;
}

/** How many earlier parts may lend a property. */
const LENDING_PARTS = 4;
const PENALTY = /(?:罚款|罚金|拘留|徒刑|拘役|处罚)$/;

/** 应在30日内报告. */
export function isDeadline(clause: Clause, { part, quantity, bound }: Omit<Site, 'role'>): boolean {
  return (
    isTime(quantity) &&
    clause.textAt(bound.end - 1).endsWith('内') &&
    !part.isCondition &&
    clause.textAt(bound.end) !== '的'
  );
}

/** The penalty that a bound measures: 罚款 in 处1万元以上5万元以下的罚款. */
export function penaltyOf(clause: Clause, part: Part, bound: Range): Range | undefined {
  const at = clause.findFrom(
    bound.end,
    part.end,
    ({ kind, text }) => kind === 'word' && !/^(?:以[上下]|[的至])$/.test(text),
  );
  return PENALTY.test(clause.textAt(at)) ? rangeAt(at) : undefined;
}

/** 净宽度 in 净宽度应根据人数按每100人不小于1m计算, where 人数 is only what it is worked out from. */
function workedOut(clause: Clause, { part, bound }: Site): Range | undefined {
  if (part.modal < 0 || part.modal > bound.first || !/^[根依]据$/.test(clause.textAt(part.modal + 1))) return undefined;
  if (!/^(?:计算|确定|取值)/.test(clause.textAt(bound.end))) return undefined;
  const first = part.modal === part.first ? clause.parts[part.index - 1]?.first : part.first;
  return quantityNameBefore(clause, part.modal, first ?? 0);
}

/** A property as text. A bare 最小值 is of the quantity that was named last: 厚度不应小于8mm，最小值不应小于6mm. */
export function spell(clause: Clause, property: Range): string {
  const written = clause.written(property);
  if (!isBareValue(written)) return written;
  const stop = clause.findBefore(
    property.first,
    0,
    ({ text }, at) => text === '。' || (clause.isProperty(at) && !isBareValue(text)),
  );
  if (!clause.isProperty(stop)) return written;
  // In 风压应根据风速计算，其值… it is the subject.
  const cue = clause.findBefore(stop, 0, ({ kind, meaning }) => kind === 'punctuation' || meaning.strength);
  const isSubject =
    clause.at(cue).meaning.strength && clause.isProperty(cue - 1) && !isBareValue(clause.textAt(cue - 1));
  const name = clause.written(rangeAt(isSubject ? cue - 1 : stop));
  if (/^[取数]?值$/.test(written)) return name;
  return name.replace(WHICH_VALUE, '') + written;
}

/** A part such as 心墙不宜小于… leaves its property to an earlier one. `near` is the best name in the part itself. */
function inherited(clause: Clause, site: Site, recent: readonly Site[], near: Range | undefined): Range | undefined {
  const { part, quantity, role } = site;
  if (near && isCount(quantity)) return undefined;
  const sibling = recent.findLast((other) => other.role === role && other.property);
  const isLike =
    sibling &&
    (sibling.quantity.normalUnit === quantity.normalUnit ||
      (!near && !isCount(quantity) && sibling.part.index === part.index - 1));
  if (isLike && sibling.property && (!near || clause.isProperty(sibling.property.end - 1))) return sibling.property;
  const earlier = clause.parts.slice(Math.max(part.index - LENDING_PARTS, 0), part.index).reverse();
  const lenders = earlier.filter((other) => !other.isCondition && clause.textAt(other.end) !== '。');
  // 划伤:长度小于100mm,每平方米允许8条 counts what its heading names.
  if (isCount(quantity) && part.index > 0 && clause.textAt(clause.parts[0].end) === ':')
    return nameBefore(clause, clause.parts[0].end, 0);
  const subjectEnd = (other: Part): number => (other.modal > other.first ? other.modal : other.end);
  for (const other of lenders) {
    const named = quantityNameBefore(clause, subjectEnd(other), other.first);
    // 面积大于500m²的建筑，不应少于1h is not about the area.
    const isTaken = recent.some(
      (one) => one.role !== role && one.property?.end === named?.end && one.quantity.normalUnit !== quantity.normalUnit,
    );
    if (named && !isTaken && (!near || (other.modal < 0 && named.end === other.end))) return named;
  }
  if (near) return undefined;
  const nameIn = (parts: Part[]): Range | undefined =>
    parts.map((other) => nameBefore(clause, subjectEnd(other), other.first)).find(Boolean);
  return sibling?.property ?? nameIn(lenders) ?? verbAfter(clause, site.bound.end, part.end) ?? nameIn(earlier);
}

/** Where the property's name ends: in 净距不应小于直径且不应小于25mm, at the first comparator. */
function anchorOf(clause: Clause, { bound, quantity }: Site, floor: number): number {
  const isInside = !bound.base && !bound.isLater && clause.findFrom(bound.first + 1, quantity.first, isContent) >= 0;
  if (isInside && !isCount(quantity)) return quantity.first;
  const link = clause.findBefore(bound.first, floor, (word) => isContent(word) || CONNECTIVES.has(word.text));
  const earlier = CONNECTIVES.has(clause.textAt(link))
    ? clause.findBefore(link, floor, ({ kind }) => kind === 'comparator')
    : -1;
  return earlier < 0 ? bound.first : earlier;
}

/** `recent` holds the last few limits before it. A symbol gives way to the name that `definitions` has for it. */
export function propertyOf(
  clause: Clause,
  site: Site,
  recent: readonly Site[],
  definitions: ReadonlyMap<string, number>,
): Range | undefined {
  const { part, bound } = site;
  const before = bound.first - (clause.at(bound.first - 1).meaning.strength ? 2 : 1);
  const at = bound.isMirrored ? bound.end : before;
  // 系数ξ, 系数ξ1、ξ2 and 系数取ξ=1 name it on the spot.
  const isNamed = /^(?:、|.*取)$/.test(clause.textAt(at - 1))
    ? quantityNameBefore(clause, at, part.first)
    : clause.isProperty(at - 1);
  const isBare = at >= part.first && isSymbol(clause.at(at)) && !isNamed;
  // A symbol of its own is not the quantity of the limit before it.
  const isOwn = isBare && !isCount(site.quantity) && !isName(clause.at(at - 1));
  const name = isBare ? definitions.get(clause.textAt(at)) : undefined;
  if (name !== undefined) return nameBefore(clause, name + 1, name - 2);
  return isOwn ? rangeAt(at) : nearestProperty(clause, site, recent);
}

function nearestProperty(clause: Clause, site: Site, recent: readonly Site[]): Range | undefined {
  const { part, quantity, bound } = site;
  const last = recent.at(-1);
  if (bound.isMirrored) return isContent(clause.at(bound.end)) ? rangeAt(bound.end) : undefined;
  const certain = penaltyOf(clause, part, bound) ?? workedOut(clause, site);
  if (certain) return certain;
  // The second of 0.1<宽度≤0.5, of 大于2且小于5, or of 20±2.
  if (
    last?.part === part &&
    !nameBefore(clause, bound.first, last.bound.end + +Boolean(last.bound.isMirrored)) &&
    !isCount(quantity)
  ) {
    return last.property;
  }
  const floor = Math.max(part.first, last?.bound.end ?? 0);
  const anchor = anchorOf(clause, site, floor);
  const nearest = nameBefore(clause, anchor, floor);
  // In 观测点每个泊位不少于2个 the noun after 每个 is the rate's.
  const isRate =
    nearest &&
    isCount(quantity) &&
    clause.textAt(nearest.first - 2) === '每' &&
    /^[一个]$/.test(clause.textAt(nearest.first - 1));
  const counts = isRate && isNoun(clause.at(nearest.first - 3)) && nameBefore(clause, nearest.first - 2, floor);
  const near = counts || nearest;
  const conjunction = clause.findBefore(near?.first ?? 0, floor, ({ text }) => text === '且' || text === '并');
  const named = quantityNameBefore(clause, anchor, Math.max(floor, conjunction));
  const counted =
    isCount(quantity) && clause.textAt(bound.end) !== '的' ? countedAfter(clause, bound.end, part.end) : undefined;
  if (named && named.end === near?.end && (!counted || /[数量]$/.test(clause.textAt(named.end - 1)))) return named;
  const inside = clause.findFrom(quantity.end, bound.end, (_, at) => clause.isProperty(at));
  if (inside >= 0) return rangeAt(inside);
  if (isDeadline(clause, site)) return verbAfter(clause, bound.end, clause.words.length) ?? named ?? near;
  const isDistance = near && /^(?:距|距离|离)$/.test(clause.textAt(near.first - 1));
  const after = quantity.isRelative || isDistance ? undefined : (counted ?? nounAfter(clause, bound.end, part.end));
  const isAfterVerb = !near || (part.modal >= floor && part.modal < near.first);
  const isObject = part.modal >= floor && part.modal < bound.first && clause.at(bound.first).kind !== 'comparator';
  if (after && (isAfterVerb || isObject || counted)) return after;
  // 间距在转角处不应大于…, but not 从安全的角度规定坡道不应大于….
  const isAside =
    named &&
    clause.at(
      clause.findFrom(
        named.end,
        named.end + 2,
        ({ text, meaning }) => (meaning.isEmpty && text !== '的') || meaning.strength,
      ),
    ).text !== '';
  if (named && !isCount(quantity) && (isAside || near?.first === named.end)) return named;
  return inherited(clause, site, recent, near) ?? near ?? after;
}
