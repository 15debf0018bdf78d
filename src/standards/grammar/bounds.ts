// Reads each quantity by the table of patterns: it is a bound, or there is a reason why it is none.

import type { Tokens } from '../words/tokens.js';
import type { Range } from '../words/wording.js';
import { type Bound, boundOf, directionAt } from './bound.js';
import { isPointing } from './lead-ins.js';
import { FORMS, type Form, PATTERNS, type Reason } from './patterns.js';

export interface Unbounded {
  pattern: string;
  at: number;
  reason: Reason;
}

export function isBound(reading: Bound | Unbounded): reading is Bound {
  return 'op' in reading;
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

function isRead(value: number | number[]): boolean {
  return typeof value === 'number' ? Number.isFinite(value) : value.every(Number.isFinite);
}

function readingOf(tokens: Tokens, at: number, previous?: Bound): Bound | Unbounded {
  // 每90天至少更换一次 has said it all with its time.
  const isSaid = previous?.form === 'ceiling' && tokens.partAt(previous.at) === tokens.partAt(at);
  if (isSaid && tokens.at(at).quantity?.value === 1) return { pattern: 'once', at, reason: 'frequency' };
  for (const named of PATTERNS) {
    const match = named.pattern.match(tokens, at);
    if (!match) continue;
    if (!FORMS.includes(named.reading as Form)) return { pattern: named.name, at, reason: named.reading as Reason };
    // A gap may not swallow the bound before it.
    if (previous && match.first < previous.end) continue;
    const bound = boundOf(tokens, at, named, match, previous);
    if (bound && isRead(bound.quantity.value)) return bound;
    if (bound) break;
  }
  return { pattern: 'unreadable', at, reason: 'not-understood' };
}

/** The comparator that a lead-in leaves for its items to complete: 净距不应小于：, or 不应超过下列数值：. */
function openComparatorAt(tokens: Tokens, colon: number): number {
  const { first } = tokens.partAt(colon);
  const comparator = tokens.findBefore(colon, first, ({ kind }) => kind === 'comparator');
  return comparator >= 0 && (comparator === colon - 1 || isPointing(tokens, comparator + 1)) ? comparator : -1;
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
