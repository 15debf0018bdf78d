// The bound that a pattern's match makes of a quantity, by the pattern's form.
import type { Quantity } from '../quantity/single.js';
import type { Doubt, Operator } from '../types.js';
import type { Token, Tokens } from '../words/tokens.js';
import { type Direction, isContent } from '../words/word.js';
import type { Range } from '../words/wording.js';
import type { Match } from './matcher.js';
import { governorOf, isForbidding } from './negation.js';
import type { Force, Form, NamedPattern } from './patterns.js';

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
  /** The words that say what a relative quantity is of: 厚度的 in 不小于厚度的3倍. */
  base?: Range;
  /** The first bound of its series: 不小于20m in 不小于20m和10m. */
  leader?: Bound;
  doubts: Doubt[];
}

/** Gives a bound its direction. `cue` is the pattern's `@` token. False if the form does not fit after all. */
type Completion = (tokens: Tokens, bound: Bound, cue: number, previous?: Bound) => boolean;

const LONGEST_BASE = 3;
const REVERSED: Partial<Record<Direction, Direction>> = { '<': '>', '<=': '>=', '>': '<', '>=': '<=', '=': '=' };

export function directionAt(tokens: Tokens, index: number): Direction {
  const { meaning, cues } = tokens.at(index);
  return meaning.direction ?? cues.direction ?? '?';
}

/** A direction as a note such as (含) or (不含) changes it. */
function withNote(tokens: Tokens, { first, end }: Bound, direction: Direction): Operator | '?' {
  const note = tokens.findFrom(first, end, ({ kind }) => kind === 'note');
  if (note < 0 || !/^[<>]/.test(direction)) return direction;
  return (tokens.is(note, 'excluding') ? direction[0] : `${direction[0]}=`) as Operator;
}

/** Whether a direction asks for a range itself, and not for a side of it. */
function meansRange(tokens: Tokens, { at, end }: Bound, cue: number, [low, high]: [number, number]): boolean {
  const direction = directionAt(tokens, cue);
  // 5~10m范围内, 达到5~10m and 至少为5~10m.
  if (cue > at) return tokens.textAt(cue).endsWith('内');
  if (tokens.is(cue, 'verbs') && direction.length > 1) return true;
  // 不低于-40℃～105℃ asks for the whole of it.
  if (direction === '>=') return tokens.is(cue, 'adverbs') || low <= 0 || tokens.is(cue - 1, 'between');
  // 不超过-5%～+10% and 不得超出5℃～35℃的范围 keep inside it.
  return direction === '<=' && ((low < 0 && high > 0) || tokens.is(end + +(tokens.textAt(end) === '的'), 'between'));
}

const compared: Completion = (tokens, bound, cue) => {
  const { quantity, at, end, doubts } = bound;
  const { value } = quantity;
  if (typeof value !== 'number' && meansRange(tokens, bound, cue, value)) return true;
  const op = withNote(tokens, bound, directionAt(tokens, cue));
  bound.op = op;
  if (typeof value !== 'number' && /^[<>]/.test(op)) {
    // 不少于2～3扣 leaves its floor open. Whichever is meant, the lenient end holds.
    bound.quantity = { ...quantity, value: value[op[0] === '>' ? 0 : 1] };
    doubts.push('value');
  }
  // 不低于9 5% has a stray space in its number.
  if (cue < at && !quantity.unit && tokens.at(end).kind === 'space' && tokens.at(end + 1).quantity)
    doubts.push('value');
  // 允许高于13% lifts a bound, and sets none.
  if (op.length === 1 && op !== '=' && tokens.at(bound.first - 1).meaning.strength === '可') doubts.push('direction');
  return true;
};

/** 应高于地面0.15m asks for so much or more, or else for just so much. 不得高出5mm and 可高出5mm allow that at most. */
const offset: Completion = (tokens, bound, cue) => {
  const { kind, meaning } = tokens.at(cue);
  const governor = governorOf(tokens, tokens.partAt(cue), cue + 1);
  bound.first = bound.at;
  if (bound.op !== '=') return true;
  if (kind === 'comparator' && meaning.isNegative) bound.op = directionAt(tokens, cue);
  else if (isForbidding(tokens, governor)) bound.op = '>';
  else bound.op = tokens.at(governor).meaning.strength === '可' ? '<=' : '>=';
  // 高出 and 比 ask for a margin, where 应高于地面 and 不应低于顶部 may give a place.
  const isMargin =
    kind === 'comparator'
      ? meaning.isNegative && !tokens.rules.cues.ends(tokens.textAt(bound.at - 1), 'side')
      : governor >= 0;
  if (bound.op === '>=' && !isMargin && !tokens.is(cue - 1, 'adverbs')) bound.doubts.push('direction');
  return true;
};

/** Whether a series can go on from a bound at a link. Only a base may stand between: 2倍孔径和40mm. */
function isFollowed(tokens: Tokens, { end, op, quantity }: Bound, link: number): boolean {
  if (tokens.at(end).quantity?.isDeviation) end++;
  if (op === 'range' || op === '±' || link < end || link > end + (quantity.isRelative ? LONGEST_BASE : 0)) return false;
  return tokens.findFrom(end, link, (token) => !isContent(token)) < 0;
}

const series: Completion = (tokens, bound, _, previous) => {
  const { at, quantity } = bound;
  const first = bound.base?.first ?? at;
  if (!previous || !isFollowed(tokens, previous, first - 1)) return false;
  const isUnlike = !quantity.isRelative && previous.quantity.normalUnit !== quantity.normalUnit;
  // The 45μm of 不大于10%或45μm筛余不大于30% starts the next name.
  const isNaming = (): boolean => {
    const next = tokens.findFrom(at + 1, Infinity, (token) => !isContent(token));
    return next > at + 1 && (tokens.at(next).kind === 'comparator' || tokens.at(next).meaning.strength !== undefined);
  };
  if (isUnlike && (previous.form === 'floor' || isNaming())) return false;
  Object.assign(bound, { first, op: previous.op, leader: previous.leader ?? previous });
  bound.base ??= quantity.isRelative && !isContent(tokens.at(at + 1)) ? previous.base : undefined;
  if (previous.doubts.includes('direction')) bound.doubts.push('direction');
  return true;
};

const parallel: Completion = (tokens, bound, _, previous) => {
  if (previous?.form !== 'compared' || previous.quantity.normalUnit !== bound.quantity.normalUnit) return false;
  bound.op = previous.op;
  return tokens.textAt(previous.end) === '的' && tokens.partAt(previous.at) === tokens.partAt(bound.at);
};

const member: Completion = (tokens, bound, _, previous) => {
  if (previous?.force !== 'plain' || previous.end > previous.at + 1 || !/^[<>]/.test(previous.op)) return false;
  const isListing = (token: Token, at: number): boolean => isContent(token) || tokens.is(at, 'list');
  if (tokens.findFrom(previous.end, bound.at, (token, at) => !isListing(token, at)) >= 0) return false;
  Object.assign(bound, { first: bound.at, op: previous.op, force: previous.force });
  return true;
};

function oneSided(direction: Direction): Completion {
  return (tokens, bound, _, previous) => {
    if (bound.op !== 'range') bound.op = withNote(tokens, bound, direction);
    // The two ends of 30s～2min.
    if (direction === '<=' && previous?.form === 'floor' && previous.end + 1 === bound.at) bound.leader = previous;
    return true;
  };
}

function directed(directionOf: (tokens: Tokens, cue: number) => Direction): Completion {
  return (tokens, bound, cue) => {
    bound.op = directionOf(tokens, cue);
    return true;
  };
}

const COMPLETIONS: Record<Form, Completion> = {
  compared,
  offset,
  series,
  parallel,
  member,
  reversed: directed((tokens, cue) => REVERSED[directionAt(tokens, cue)] ?? '?'),
  exceeded: directed(() => '>'),
  floor: oneSided('>='),
  ceiling: oneSided('<='),
  stated: () => true,
  bare: (_, { doubts }) => doubts.push('direction') > 0,
};

export function boundOf(
  tokens: Tokens,
  at: number,
  { name: pattern, reading, force }: NamedPattern,
  { first, end, cue, gap }: Match,
  previous?: Bound,
): Bound | undefined {
  const quantity = tokens.at(at).quantity as Quantity;
  const form = reading as Form;
  const op = quantity.isTolerance ? '±' : typeof quantity.value === 'number' ? '=' : 'range';
  const doubts = quantity.doubt ? [quantity.doubt] : [];
  const base = quantity.isRelative ? gap : undefined;
  const bound: Bound = { pattern, form, force, first, end, at, quantity, op, base, leader: undefined, doubts };
  if (!COMPLETIONS[form](tokens, bound, cue, previous)) return undefined;
  // 总数的三分之二以上 has its base outside the pattern.
  if (quantity.isRelative && tokens.textAt(at - 1) === '的') bound.base ??= { first: tokens.partAt(at).first, end: at };
  return bound;
}
