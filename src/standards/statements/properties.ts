// The property of a limit: the name of the quantity, else the thing counted or measured, else the verb.
import { type Clause, type Range, rangeAt } from '../clause.js';
import { CONNECTIVES, type Part } from '../parts.js';
import type { Role } from '../types.js';
import { isContent } from '../word.js';
import type { Bound } from './bounds.js';
import { nameBefore, nounAfter, quantityNameBefore, verbAfter } from './names.js';
import { isCount, isTime } from './other-quantities.js';
import type { Quantity } from './quantities.js';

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

/** 应在30日内报告. */
export function isDeadline(clause: Clause, { part, quantity, bound }: Omit<Site, 'role'>): boolean {
  return (
    isTime(quantity) &&
    clause.textAt(bound.end - 1).endsWith('内') &&
    !part.isCondition &&
    clause.textAt(bound.end) !== '的'
  );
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
  if (isLike && sibling.property && (!near || clause.isProperty(sibling.property.first))) return sibling.property;
  const earlier = clause.parts.slice(Math.max(part.index - LENDING_PARTS, 0), part.index).reverse();
  const lenders = earlier.filter((other) => !other.isCondition && clause.textAt(other.end) !== '。');
  // 划伤:长度小于100mm,每平方米允许8条 counts what its heading names.
  if (isCount(quantity) && part.index > 0 && clause.textAt(clause.parts[0].end) === ':')
    return nameBefore(clause, clause.parts[0].end, 0);
  const subjectEnd = (other: Part): number => (other.modal > other.first ? other.modal : other.end);
  for (const other of lenders) {
    const named = quantityNameBefore(clause, subjectEnd(other), other.first);
    if (named && (!near || (other.modal < 0 && named.end === other.end))) return named;
  }
  if (near) return undefined;
  const nameIn = (parts: Part[]): Range | undefined =>
    parts.map((other) => nameBefore(clause, subjectEnd(other), other.first)).find(Boolean);
  return sibling?.property ?? nameIn(lenders) ?? verbAfter(clause, site.bound.end, part.end) ?? nameIn(earlier);
}

/** Where the property's name ends: in 净距不应小于直径且不应小于25mm, at the first comparator. */
function anchorOf(clause: Clause, { bound, quantity }: Site, floor: number): number {
  if (clause.findFrom(bound.first + 1, quantity.first, isContent) >= 0 && !bound.base && !isCount(quantity))
    return quantity.first;
  const link = clause.findBefore(bound.first, floor, (word) => isContent(word) || CONNECTIVES.has(word.text));
  const earlier = CONNECTIVES.has(clause.textAt(link))
    ? clause.findBefore(link, floor, ({ kind }) => kind === 'comparator')
    : -1;
  return earlier < 0 ? bound.first : earlier;
}

/** `recent` holds the last few limits before it. */
export function propertyOf(clause: Clause, site: Site, recent: readonly Site[]): Range | undefined {
  const { part, quantity, bound } = site;
  const last = recent.at(-1);
  if (bound.isMirrored) return isContent(clause.at(bound.end)) ? rangeAt(bound.end) : undefined;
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
  const near = nameBefore(clause, anchor, floor);
  const conjunction = clause.findBefore(near?.first ?? 0, floor, ({ text }) => text === '且' || text === '并');
  const named = quantityNameBefore(clause, anchor, Math.max(floor, conjunction));
  const counted =
    isCount(quantity) && clause.textAt(bound.end) !== '的' ? nounAfter(clause, bound.end, part.end) : undefined;
  if (named && named.end === near?.end && (!counted || /[数量]$/.test(clause.textAt(named.end - 1)))) return named;
  const inside = clause.findFrom(quantity.end, bound.end, (_, at) => clause.isProperty(at));
  if (inside >= 0) return rangeAt(inside);
  if (isDeadline(clause, site)) return verbAfter(clause, bound.end, clause.words.length) ?? named ?? near;
  const isDistance = near && /^(?:距|距离|离)$/.test(clause.textAt(near.first - 1));
  const after = quantity.isRelative || isDistance ? undefined : nounAfter(clause, bound.end, part.end);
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
