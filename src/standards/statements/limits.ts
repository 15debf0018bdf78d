// Limits: each quantity that is a bound, with its direction, property and role.
import { type Clause, type Range, rangeAt } from '../clause.js';
import type { Part } from '../parts.js';
import type { Limit, Operator, OtherQuantity } from '../types.js';
import { type Bound, boundOf } from './bounds.js';
import { extremeOf, operatorForEach } from './extremes.js';
import type { Item } from './lead-ins.js';
import { baseIn, listedBefore, nounAfter } from './names.js';
import { isForbidding, resolveNegation } from './negation.js';
import { describedBy, ownerOf } from './objects.js';
import { isDeadline, penaltyOf, propertyOf, type Site, spell } from './properties.js';
import { type Quantity, quantitiesOf } from './quantities.js';
import { eachBefore, perOf } from './rates.js';
import { roleOf } from './roles.js';
import { definitionsOf } from './symbols.js';

/** A limit before its conditions, strength and inherited object are known. */
export interface FoundLimit extends Site {
  limit: Limit;
  per?: Range;
}

/** What the rest of the clause tells a limit. */
interface Context {
  /** The last few limits before it. */
  recent: FoundLimit[];
  item?: Item;
  /** The last quantity that followed 每. */
  amount?: Quantity;
  /** The names of the clause's symbols. */
  definitions: ReadonlyMap<string, number>;
}

/** Better means smaller for these. */
const ERRORS = /(?:精度|准确度|精确度|分辨率|分辨力|误差|不确定度|分度值)$/;
const ACCURACIES = /(?:精度|准确度|精确度|分辨率|分辨力)$/;
const ALLOWANCES = /(?:允许|容许).{0,2}(?:偏差|误差|值)$|允差$|限差$|上限值?$|限[速高宽重载]$/;
const RECENT_LIMITS = 8;
/** In percent. */
const LARGEST_ERROR = 10;

/** A tolerance keeps its form under a bound from above. No one operator says what a comparator does to a range. */
function fitted(op: Operator | '?', { quantity, role }: Site): Operator | '?' {
  if (typeof quantity.value !== 'number') return op === 'range' || op === '=' ? 'range' : '?';
  if (!quantity.isTolerance) return op;
  if (op === '>' || op === '>=') return role === 'condition' ? op : '?';
  return op === '?' ? op : '±';
}

function operatorOf(clause: Clause, site: Site, property: string): Operator | '?' {
  const { part, quantity, bound, role } = site;
  const comparator = clause.textAt(bound.first);
  // 最高不得在5m以下 has its negation inside the bound.
  if (clause.findFrom(bound.first + 1, quantity.first, isForbidding) >= 0) return '?';
  const isFiner = comparator.startsWith('优于') && (quantity.isTolerance || ERRORS.test(property));
  // 精度不低于±1mm is a tolerance, though it is worded as a bound from below.
  if (quantity.isTolerance && property.endsWith('精度') && role === 'requirement') return '±';
  // Accuracy is higher as its error is smaller: 精度不低于0.5%. A share such as 95% is no error.
  const isError =
    quantity.normalUnit === '%' ? +quantity.value <= LARGEST_ERROR : /^(?:[μnmc]?m|℃|°|″)$/.test(quantity.normalUnit);
  const isAsGood = isError && ACCURACIES.test(property) && /^不.?低于$/.test(comparator);
  const written = isAsGood ? '<=' : isFiner ? (comparator === '优于' ? '<' : '<=') : bound.op;
  const op = fitted(resolveNegation(clause, part, bound.first, written, role), site);
  if (op !== '=' || role === 'condition') return op;
  const isAllowed =
    clause.findBefore(quantity.first, Math.max(part.first, quantity.first - 3), ({ text }) => text === '允许') >= 0;
  if (!isAllowed && !ALLOWANCES.test(property)) return op;
  return (quantity.value as number) < 0 ? '>=' : '<=';
}

/** 长度和宽度分别不小于20m和10m pairs its properties with its values, so the first limit's is put right here. */
function nextProperty(clause: Clause, last: FoundLimit): Range | undefined {
  const { limit, property, bound, part } = last;
  if (!property || clause.findBefore(bound.first, part.first, ({ text }) => text === '分别') < 0) return property;
  if (limit.alsoFor) {
    last.property = listedBefore(clause, property)[0];
    limit.property = clause.written(last.property);
    limit.propertySpan = clause.spanOf(last.property);
    delete limit.alsoFor;
  }
  const next = (last.property ?? property).end + 1;
  return next < bound.first && clause.isProperty(next) ? rangeAt(next) : property;
}

/** The unit that a table's header gives: 吸水率(%):不大于7, or 厚度/mm≥3. */
function headerUnit(clause: Clause, property: Range | undefined): Pick<Quantity, 'unit' | 'normalUnit'> {
  let at = property?.end ?? -2;
  const isSlashed = clause.textAt(at) === '/';
  if (isSlashed) at++;
  const isBracketed = clause.textAt(at) === '(' && clause.textAt(at + 2) === ')';
  if (isBracketed) at++;
  const normalUnit = (isBracketed || isSlashed) && clause.rules.units.normalize(clause.textAt(at));
  return normalUnit ? { unit: clause.written(rangeAt(at)), normalUnit } : { unit: '', normalUnit: '' };
}

function baseOf(clause: Clause, { part, quantity, bound }: Site): Range | undefined {
  if (bound.base) return baseIn(clause, bound.base);
  const isFactor = quantity.isRelative && (quantity.unit === '倍' || clause.textAt(quantity.end) !== '的');
  return isFactor ? nounAfter(clause, quantity.end, part.end) : undefined;
}

/** Adds the optional fields. */
function describe(clause: Clause, found: FoundLimit, { recent, amount }: Context): void {
  const last = recent.at(-1);
  const { limit, part, quantity, bound, property, role } = found;
  const base = baseOf(clause, found);
  if (base) limit.of = clause.written(base);
  if (quantity.inclusive) limit.inclusive = quantity.inclusive;
  // A condition shares no rate with the limit before or after it.
  const isApart = last && (role === 'condition' || (last.role === 'condition' && last.per));
  found.per = perOf(clause, found, amount, Math.max(part.first, isApart ? last.bound.end : 0));
  if (found.per) limit.per = clause.written(found.per);
  const isOr =
    last && clause.findFrom(last.bound.end, quantity.first, ({ text }) => text === '或' || text === '或者') >= 0;
  if (isOr && role === 'condition' && last.role === 'condition') limit.alternative = true;
  if (!property) return;
  limit.propertySpan = clause.spanOf(property);
  const listed = last?.bound.first === bound.first ? [] : listedBefore(clause, property);
  if (listed.length > 0) limit.alsoFor = listed.map((range) => clause.written(range));
  const first = property.first < part.first ? Math.max(property.first - 6, 0) : part.first;
  const isBefore = property.first < bound.first;
  const described = role === 'condition' ? describedBy(clause, part, bound) : undefined;
  const object = isBefore && ownerOf(clause, property, first, described);
  if (object) limit.object = object;
}

function readLimit(
  clause: Clause,
  part: Part,
  quantity: Quantity,
  bound: Bound,
  context: Context,
): FoundLimit | undefined {
  if (![quantity.value].flat().every(Number.isFinite)) return undefined;
  const { recent, item, definitions } = context;
  const last = recent.at(-1);
  const sharing = last?.bound.first === bound.first ? last : undefined;
  const isImposed = isDeadline(clause, { part, quantity, bound }) || penaltyOf(clause, part, bound);
  const role = sharing?.role ?? (isImposed ? 'requirement' : roleOf(clause, part, bound, item));
  const site: Site = { part, quantity, bound, role };
  site.property = sharing ? nextProperty(clause, sharing) : propertyOf(clause, site, recent, definitions);
  const property = site.property ? spell(clause, site.property) : '';
  const stated = sharing?.limit.op ?? operatorOf(clause, site, property);
  const extreme = extremeOf(clause, part, quantity) ?? (role === 'requirement' ? item?.list.extreme : undefined);
  const op = extreme ? operatorForEach(stated, extreme, property, role) : stated;
  if (op === '?') return undefined;
  const { unit, normalUnit } = quantity.unit ? quantity : headerUnit(clause, site.property);
  const isLabelled = sharing || clause.textAt(bound.first) === ':';
  const span = clause.spanOf({ first: isLabelled ? quantity.first : bound.first, end: bound.end });
  const limit: Limit = { property, op, value: quantity.value, unit, role, normalUnit, conditions: [], when: [], span };
  const found = { ...site, limit };
  describe(clause, found, context);
  return found;
}

export function readLimits(
  clause: Clause,
  items: readonly (Item | undefined)[],
): { found: FoundLimit[]; others: OtherQuantity[] } {
  const found: FoundLimit[] = [];
  const others: OtherQuantity[] = [];
  const definitions = definitionsOf(clause);
  let amount: Quantity | undefined;
  let index = 0;
  for (const quantity of quantitiesOf(clause)) {
    while (clause.parts[index].end <= quantity.first) index++;
    const part = clause.parts[index];
    const bound = boundOf(clause, part, quantity, found.at(-1)?.bound);
    if (eachBefore(clause, quantity.first) >= 0) amount = quantity;
    const context = { recent: found.slice(-RECENT_LIMITS), item: items[index], amount, definitions };
    const limit = typeof bound === 'object' && readLimit(clause, part, quantity, bound, context);
    if (limit) found.push(limit);
    else if (bound)
      others.push({ ...clause.phraseOf(quantity), reason: typeof bound === 'object' ? 'not-understood' : bound });
  }
  const rates = new Set(found.map(({ per }) => per && clause.spanOf(per).start));
  return { found, others: others.filter(({ start }) => !rates.has(start)) };
}
