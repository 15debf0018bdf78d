// The larger or the smaller of several values: 取20mm和h/30中的较大值.
import type { Operator, Role } from '../types.js';
import type { Tokens } from '../words/tokens.js';
import { isContent } from '../words/word.js';
import type { Bound } from './bound.js';

/** `?` where the choice is not by size (较严者), or is only a step of a calculation (较大值的2倍). */
export type Extreme = 'max' | 'min' | '?';

function choiceAt(tokens: Tokens, at: number): Extreme | undefined {
  if (tokens.is(at, 'larger')) return 'max';
  if (tokens.is(at, 'smaller')) return 'min';
  if (tokens.is(at, 'stricter')) return '?';
  // 最大值 is a choice only among others: 三者中的最大值.
  const before = tokens.textAt(at - 1) === '的' ? at - 2 : at - 1;
  const isAmong = tokens.is(before, 'among') || tokens.is(before, 'taking') || tokens.at(before).quantity;
  const side = isAmong && tokens.is(at, 'whichValue') && tokens.rules.cues.of(tokens.textAt(at).slice(0, -1)).direction;
  return side ? (side === '<=' ? 'max' : 'min') : undefined;
}

/** The first choice among the tokens from `first` up to `end`. */
export function choiceAfter(tokens: Tokens, first: number, end: number): { extreme: Extreme; at: number } | undefined {
  const at = tokens.findFrom(first, end, (_, index) => choiceAt(tokens, index));
  if (at < 0) return undefined;
  const isStep =
    /^[的×+/]/.test(tokens.textAt(at + 1)) || tokens.is(at + 1, 'adjusting') || tokens.is(at + 1, 'multiplying');
  return { extreme: isStep ? '?' : (choiceAt(tokens, at) as Extreme), at };
}

/** Which is chosen, if the bound's quantity is one of several values to choose from. */
export function extremeOf(tokens: Tokens, bound: Bound): Extreme | undefined {
  const part = tokens.partAt(bound.at);
  const bracket = tokens.findBefore(bound.at, part.first, ({ text }) => /^[()[\]]$/.test(text));
  const called = /^[([]$/.test(tokens.textAt(bracket)) && choiceAt(tokens, bracket - 1);
  if (called) return called;
  const next = tokens.parts[part.index + 1];
  const choice = choiceAfter(tokens, bound.at + 1, next?.sentence === part.sentence ? next.end : part.end);
  if (!choice) return undefined;
  const isVerb = (at: number): unknown =>
    tokens.at(at).kind === 'comparator' || tokens.at(at).meaning.strength || tokens.is(at, 'taking');
  const stop = tokens.findFrom(bound.at + 1, choice.at, (_, at) => at === part.end || isVerb(at));
  // A choice may be said after its values, as in …，两者取较大值. In 长度为5m、宽度取较大值 it is another quantity's.
  const isForeign = (at: number): boolean =>
    isContent(tokens.at(at)) && !tokens.is(at, 'among') && !tokens.is(at, 'taking');
  if (
    stop >= 0 &&
    (tokens.findFrom(stop, choice.at, (_, at) => isForeign(at) || tokens.at(at).kind === 'comparator') >= 0 ||
      (stop < part.end && tokens.isProperty(stop - 1)))
  )
    return undefined;
  const hasOthers =
    tokens.findFrom((bound.leader ?? bound).first, stop < 0 ? choice.at : stop, (_, at) => tokens.is(at, 'list')) >= 0;
  return hasOthers ? choice.extreme : undefined;
}

/**
 * What a bound on the chosen value says of each of the values. At least the larger is at least each, and so is the
 * larger itself. At most the larger says nothing of any one of them.
 */
export function operatorForEach(op: Operator | '?', extreme: Extreme, role: Role): Operator | '?' {
  if (op === '=' && role === 'condition') return '?';
  if (extreme === 'max') return op === '=' ? '>=' : op[0] === '>' ? op : '?';
  if (extreme === 'min') return op === '=' ? '<=' : op[0] === '<' || op === '±' ? op : '?';
  return '?';
}
