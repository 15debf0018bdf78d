// Reads each quantity by the table of patterns: it is a bound, or there is a reason why it is none.

import type { Quantity } from '../quantity/quantities.js';
import type { Doubt, Operator } from '../types.js';
import type { Tokens } from '../words/tokens.js';
import { type Direction, isContent } from '../words/word.js';
import type { Range } from '../words/wording.js';
import type { Match } from './matcher.js';
import { type Force, type Form, type NamedPattern, PATTERNS, type Reason } from './patterns.js';

/** Its range covers the quantity and the words that give its direction. */
export interface Bound extends Range {
  /** The name of the pattern that found it. */
  pattern: string;
  form: Form;
  force?: Force;
  /** The token of its quantity. */
  at: number;
  quantity: Quantity;
  /** Before any negation from outside the bound. */
  op: Operator | '?';
  /** The words between the comparator and a relative quantity: 厚度的 in 不小于厚度的3倍. */
  base?: Range;
  /** The first bound of its series: 不小于20m in 不小于20m和10m. */
  leader?: Bound;
  doubts: Doubt[];
}

export interface Unbounded {
  pattern: string;
  at: number;
  reason: Reason;
}

const FORMS: readonly string[] = [
  'compared',
  'reversed',
  'offset',
  'series',
  'parallel',
  'floor',
  'ceiling',
  'stated',
  'bare',
];
const LONGEST_BASE = 3;
const REVERSED: Partial<Record<Direction, Direction>> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=', '=': '=' };

export function isBound(reading: Bound | Unbounded): reading is Bound {
  return 'op' in reading;
}

export function directionAt(tokens: Tokens, index: number): Direction {
  const { meaning, cues } = tokens.at(index);
  return meaning.direction ?? cues.direction ?? '?';
}

function comparedOperator(tokens: Tokens, { cue, end }: Match, at: number, quantity: Quantity): Operator | '?' {
  const direction = directionAt(tokens, cue);
  // 5~10m范围内, 达到5~10m and 至少为5~10m.
  const isWithin =
    cue > at
      ? tokens.textAt(cue).endsWith('内')
      : (tokens.is(cue, 'verbs') || tokens.is(cue, 'adverbs')) && direction === '>=';
  // 不低于-40℃～105℃ asks for the whole of a range, where 不少于2～3扣 leaves its floor open.
  const isCovering =
    direction === '>=' &&
    typeof quantity.value !== 'number' &&
    (quantity.value[0] <= 0 || tokens.is(cue - 1, 'between'));
  if (typeof quantity.value !== 'number' && (isWithin || isCovering)) return 'range';
  const note = tokens.findFrom(at, end, ({ kind }) => kind === 'note');
  if (note < 0 || !/^[<>]/.test(direction)) return direction;
  return (tokens.is(note, 'excluding') ? direction[0] : `${direction[0]}=`) as Operator;
}

/** Whether a series can go on from a bound at a link. Only a base may stand between: 2倍孔径和40mm. */
function isFollowed(tokens: Tokens, { end, op, quantity }: Bound, link: number): boolean {
  if (tokens.at(end).quantity?.isDeviation) end++;
  if (op === 'range' || op === '±' || link < end || link > end + (quantity.isRelative ? LONGEST_BASE : 0)) return false;
  return tokens.findFrom(end, link, (token) => !isContent(token)) < 0;
}

function boundOf(
  tokens: Tokens,
  at: number,
  { name, reading, force }: NamedPattern,
  match: Match,
  previous?: Bound,
): Bound | undefined {
  const quantity = tokens.at(at).quantity as Quantity;
  const form = reading as Form;
  const op = quantity.isTolerance ? '±' : typeof quantity.value === 'number' ? '=' : 'range';
  const doubts = quantity.doubt ? [quantity.doubt] : [];
  const base = quantity.isRelative ? match.gap : undefined;
  const bound: Bound = {
    pattern: name,
    form,
    force,
    first: match.first,
    end: match.end,
    at,
    quantity,
    op,
    base,
    leader: undefined,
    doubts,
  };
  if (form === 'compared') bound.op = comparedOperator(tokens, match, at, quantity);
  else if (form === 'reversed') bound.op = REVERSED[directionAt(tokens, match.cue)] ?? '?';
  else if (form === 'floor' || form === 'ceiling') bound.op = op === 'range' ? op : form === 'floor' ? '>=' : '<=';
  else if (form === 'bare') doubts.push('direction');
  else if (form === 'offset') {
    // 应高于地面0.15m asks for so much or more. Under a negation even the side is unclear.
    Object.assign(bound, { first: at, op: tokens.at(match.cue).meaning.isNegative ? '?' : '>=' });
    doubts.push('direction');
  } else if (form === 'parallel') {
    const isAlike = previous?.form === 'compared' && previous.quantity.normalUnit === quantity.normalUnit;
    if (!isAlike || tokens.textAt(previous.end) !== '的' || tokens.partAt(previous.at) !== tokens.partAt(at))
      return undefined;
    bound.op = previous.op;
  } else if (form === 'series') {
    const first = base?.first ?? at;
    if (!previous || !isFollowed(tokens, previous, first - 1)) return undefined;
    if (previous.form === 'floor' && previous.quantity.normalUnit !== quantity.normalUnit) return undefined;
    Object.assign(bound, { first, op: previous.op, leader: previous.leader ?? previous });
    bound.base ??= quantity.isRelative && !isContent(tokens.at(at + 1)) ? previous.base : undefined;
    if (previous.doubts.includes('direction')) doubts.push('direction');
  }
  return bound;
}

/** Why the quantities from a token on state nothing, and up to where: the rest of an example, or all of a definition. */
function asideAt(tokens: Tokens, index: number): (Range & { reason: Reason }) | undefined {
  const isBracketed = tokens.textAt(index - 1) === '(';
  const isExample = tokens.is(index, 'example') || (isBracketed && tokens.textAt(index) === '如');
  if (!isExample && !tokens.is(index, 'defining')) return undefined;
  const closer = isBracketed ? ')' : ';';
  const stop = tokens.findFrom(index, Infinity, ({ text }) => text === '。' || text === closer);
  const end = stop < 0 ? tokens.words.length : stop;
  if (isBracketed || isExample) {
    const isCondition =
      !tokens.is(index, 'example') && tokens.findFrom(index, end, ({ meaning }) => meaning.strength) >= 0;
    return isCondition ? undefined : { first: index, end, reason: isExample ? 'example' : 'definition' };
  }
  const first =
    tokens.findBefore(index, 0, ({ text, meaning }) => text === '。' || text === ';' || meaning.strength) + 1;
  const modal = tokens.findFrom(index, end, ({ meaning }) => meaning.strength && meaning.strength !== '可');
  return {
    first: tokens.at(first - 1).meaning.strength ? index : first,
    end: modal < 0 ? end : modal,
    reason: 'definition',
  };
}

function readingOf(tokens: Tokens, at: number, previous?: Bound): Bound | Unbounded {
  // 每90天至少更换一次 has said it all with its time.
  const isSaid = previous?.form === 'ceiling' && tokens.partAt(previous.at) === tokens.partAt(at);
  if (isSaid && tokens.at(at).quantity?.value === 1) return { pattern: 'once', at, reason: 'frequency' };
  for (const named of PATTERNS) {
    const match = named.pattern.match(tokens, at);
    if (!match) continue;
    if (!FORMS.includes(named.reading)) return { pattern: named.name, at, reason: named.reading as Reason };
    // A gap may not swallow the bound before it.
    if (previous && match.first < previous.end) continue;
    const bound = boundOf(tokens, at, named, match, previous);
    if (bound && [bound.quantity.value].flat().every(Number.isFinite)) return bound;
    if (bound) break;
  }
  return { pattern: 'unreadable', at, reason: 'not-understood' };
}

/** The comparator that a lead-in leaves for its items to complete: 净距不应小于：, or 不应超过下列数值：. */
function openComparatorAt(tokens: Tokens, colon: number): number {
  const { first } = tokens.partAt(colon);
  const comparator = tokens.findBefore(colon, first, ({ kind }) => kind === 'comparator');
  return comparator >= 0 && (comparator === colon - 1 || tokens.is(comparator + 1, 'pointer')) ? comparator : -1;
}

/** A reading of every quantity, in order. */
export function readQuantities(tokens: Tokens): (Bound | Unbounded)[] {
  const readings: (Bound | Unbounded)[] = [];
  const asides: (Reason | undefined)[] = [];
  for (let at = 0; at < tokens.words.length; at++) {
    const aside = tokens.words[at].cues.names.size > 0 && !asides[at] && asideAt(tokens, at);
    if (aside) for (let i = aside.first; i < aside.end; i++) asides[i] = aside.reason;
  }
  let previous: Bound | undefined;
  let open = -1;
  for (let at = 0; at < tokens.words.length; at++) {
    const { text, quantity } = tokens.words[at];
    if (text === '。') open = -1;
    else if (text === ':' && open < 0 && at > 0) open = openComparatorAt(tokens, at);
    if (!quantity) continue;
    // The other factors of 乘以系数1.7、1.5和1.3 adjust as the first does.
    const last = readings.at(-1);
    const isListed = last?.at === at - 2 && !isBound(last) && last.reason === 'adjustment' && tokens.is(at - 1, 'list');
    const reason = isListed ? 'adjustment' : asides[at];
    const reading = reason ? { pattern: reason, at, reason } : readingOf(tokens, at, previous);
    // A series goes on past the deviations in 188⁺¹₀mm×60⁺¹₀mm.
    if (isBound(reading) && !quantity.isDeviation) previous = reading;
    if (isBound(reading) && open >= 0 && reading.op === '=' && !reading.leader && !tokens.partAt(at).isCondition) {
      Object.assign(reading, { pattern: 'lead-in', form: 'parallel', force: undefined, op: directionAt(tokens, open) });
      reading.doubts = reading.doubts.filter((doubt) => doubt !== 'direction');
    }
    readings.push(reading);
  }
  return readings;
}
