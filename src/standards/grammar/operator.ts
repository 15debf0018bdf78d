// The side that a bound allows, once its property and its role are known.
import type { Quantity } from '../quantity/single.js';
import type { Operator, Role } from '../types.js';
import type { Tokens } from '../words/tokens.js';
import type { Bound } from './bound.js';
import { hasUnit, isCount } from './classes.js';
import { type Extreme, extremeOf, operatorForEach } from './extremes.js';
import { impliedDirection } from './implied.js';
import { isForbidding, resolveNegation } from './negation.js';

/** In percent. A larger share is no error: 识别精度不应低于95%. */
const LARGEST_ERROR = 10;
/** A share that is this large, and may be bettered, is one of successes: 可用率优于99.9%. */
const SMALLEST_SUCCESS = 60;
/** How far before its quantity a 允许 makes a ceiling of it: 允许存在4条. */
const PERMISSION_REACH = 3;

/** A tolerance keeps its form under a bound from above. No one operator says what a comparator does to a range. */
function fitted(op: Operator | '?', { value, isTolerance }: Quantity, role: Role): Operator | '?' {
  if (typeof value !== 'number') return op === 'range' || op === '=' ? 'range' : '?';
  if (!isTolerance) return op;
  if (op === '>' || op === '>=') return role === 'condition' ? op : '?';
  return op === '?' ? op : '±';
}

/** Accuracy is better, or higher, as its error is smaller: 精度不低于0.5mm and 误差优于1%. Of anything else, its kind says what is better. */
function writtenOperator(tokens: Tokens, { first, at, op, quantity }: Bound, property: string): Operator | '?' {
  const { cues } = tokens.rules;
  // 不低于Ra3.2 names the error in place of a unit.
  const isNamed = tokens.is(at - 1, 'lead') && cues.ends(tokens.textAt(at - 1), 'error');
  const isAccuracy = isNamed || (cues.ends(property, 'accuracy') && !cues.ends(property, 'wholeName'));
  const isFine = hasUnit(tokens, quantity, 'fineUnit') || isCount(tokens, quantity);
  const isError = quantity.isRelative
    ? Number(quantity.value) <= LARGEST_ERROR
    : isNamed || (quantity.unit !== '' && !isFine);
  if (tokens.is(first, 'better')) {
    const isSmaller = quantity.isTolerance || cues.ends(property, 'error') || (isAccuracy && isError);
    const isLarger = quantity.isRelative ? Number(quantity.value) >= SMALLEST_SUCCESS : isAccuracy && quantity.unit;
    const side = isSmaller ? '<=' : isLarger ? '>=' : impliedDirection(cues, property, ['kinds']);
    return side ? (tokens.textAt(first).includes('或') ? side : (side[0] as Operator)) : '?';
  }
  if (!isAccuracy || op !== '>=') return op;
  return quantity.isTolerance || (isError && !tokens.textAt(first).endsWith('小于')) ? '<=' : op;
}

/** A stated value is a bound where its name says so (排放限值为…, 最低温度为…), or where it is only allowed. */
function statedOperator(tokens: Tokens, { at, quantity }: Bound, property: string): Operator {
  const { cues } = tokens.rules;
  const isAllowed = tokens.findBefore(at, at - PERMISSION_REACH, (_, index) => tokens.is(index, 'permitting')) >= 0;
  const isLimit = cues.lastIn(property, 'limits') ?? cues.lastIn(property, 'extremes');
  const op = isLimit ? impliedDirection(cues, property) : isAllowed || cues.ends(property, 'error') ? '<=' : undefined;
  // 允许偏差为-5mm bounds from below.
  return op === '<=' && (quantity.value as number) < 0 && !cues.lastIn(property, 'extremes') ? '>=' : (op ?? '=');
}

/** `?` where the direction cannot be told. `listed` is the choice that a lead-in makes among its items. */
export function operatorOf(
  tokens: Tokens,
  bound: Bound,
  property: string,
  role: Role,
  listed?: Extreme,
): Operator | '?' {
  const head = bound.leader ?? bound;
  // 最高不得在5m以下 gives two directions, and a negation between them.
  const isTorn =
    tokens.is(head.first - 2, 'extremes') && isForbidding(tokens, head.first - 1) && head.end > head.at + 1;
  if (isTorn || tokens.findFrom(head.first + 1, head.at, (_, at) => isForbidding(tokens, at)) >= 0) return '?';
  const written = writtenOperator(tokens, { ...bound, first: head.first }, property);
  let op = fitted(resolveNegation(tokens, tokens.partAt(head.at), head.first, written, role), bound.quantity, role);
  if (op === '=' && role === 'requirement') op = statedOperator(tokens, head, property);
  const extreme = extremeOf(tokens, bound) ?? (role === 'requirement' ? listed : undefined);
  return extreme ? operatorForEach(op, extreme, role) : op;
}
