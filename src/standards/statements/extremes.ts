// The larger or the smaller of several values: 取20mm和h/30中的较大值.
import { type Clause, LIST_WORDS, type Range } from '../clause.js';
import { type Part, REACH } from '../parts.js';
import type { Operator, Role } from '../types.js';

/** `?` where the choice is not by size (较严者), or is only a step of a calculation (较大值的2倍). */
export type Extreme = 'max' | 'min' | '?';

const CHOICE =
  /(?:较|(?<=[中者的取])最|(?<=取其?|[中者]的?))(?:([大高长厚宽多])|([小低短薄窄少])|严格?|不利)(?:[值者]|的?一[个项]|的$)/;
/** A choice that is said after its values: …，两者取较大值. */
const AFTERTHOUGHT = /^[并且]?[应宜]?(?:[两二三]者之?[中间]?|其中)?[应宜]?[取以按](?:[两二三]者|其)?之?[中间]?的?$/;
const STATING = /^(?:为|取|取为|取用|采用|按|且|并且|但)$/;
const CALCULATING = /^(?:的|再?[加减乘除]|[×+/])/;

/** At most `REACH` words of the range. */
function textOf(clause: Clause, { first, end }: Range): string {
  const last = Math.min(end, first + REACH) - 1;
  return last < first ? '' : clause.plain.text.slice(clause.at(first).start, clause.at(last).end);
}

/** The first choice that a text makes, with the text before it. */
export function choiceIn(text: string): { extreme: Extreme; before: string } | undefined {
  const match = CHOICE.exec(text);
  if (!match) return undefined;
  const isStep = CALCULATING.test(text.slice(match.index + match[0].length));
  return { extreme: isStep ? '?' : match[1] ? 'max' : match[2] ? 'min' : '?', before: text.slice(0, match.index) };
}

/** Whether a part ends in the 者 of 取较大者, which marks no condition. */
export function endsInChoice(clause: Clause, { first, end }: Range): boolean {
  if (clause.textAt(end - 1).at(-1) !== '者') return false;
  const choice = choiceIn(textOf(clause, { first: Math.max(first, end - REACH), end }));
  return choice !== undefined && /[取为按中]|不.?(?:.于|超过)/.test(choice.before);
}

/** max(20mm, h/30). */
function functionRound(clause: Clause, part: Part, { first }: Range): Extreme | undefined {
  const bracket = clause.findBefore(first, part.first, ({ text }) => /^[()[\]]$/.test(text));
  const name = /^[([]$/.test(clause.textAt(bracket)) && clause.textAt(bracket - 1).toLowerCase();
  return name === 'max' || name === 'min' ? name : undefined;
}

/** Which is chosen, if the quantity is one of several values to choose from. */
export function extremeOf(clause: Clause, part: Part, quantity: Range): Extreme | undefined {
  const called = functionRound(clause, part, quantity);
  if (called) return called;
  const isEnd = (at: number): boolean => {
    const { kind, text, meaning } = clause.at(at);
    return kind === 'comparator' || meaning.strength !== undefined || STATING.test(text);
  };
  const stop = clause.findFrom(quantity.end, part.end, (_, at) => isEnd(at));
  const values = { first: quantity.end, end: stop < 0 ? part.end : stop };
  const start = clause.findBefore(quantity.first, part.first, (_, at) => isEnd(at));
  const isListed =
    clause.findBefore(quantity.first, start < 0 ? part.first : start, ({ text }) => LIST_WORDS.has(text)) >= 0;
  const hasOthers = (after: string): boolean => isListed || /[、和或及与]/.test(after);
  const listed = textOf(clause, values);
  const own = choiceIn(listed);
  if (own) return hasOthers(own.before) ? own.extreme : undefined;
  const next = clause.parts[part.index + 1];
  const rest = stop >= 0 ? { first: stop, end: part.end } : next?.sentence === part.sentence && next;
  const later = rest && choiceIn(textOf(clause, rest));
  // In 长度为5m、宽度取较大值 the choice is another quantity's.
  const isOwn = stop < 0 || !clause.isProperty(stop - 1) || listed.startsWith('或');
  return later && isOwn && AFTERTHOUGHT.test(later.before) && hasOthers(listed) ? later.extreme : undefined;
}

/**
 * What a bound on the chosen value says of each of the values. At least the larger is at least each, and so is the
 * larger itself. At most the larger says nothing of any one of them.
 */
export function operatorForEach(op: Operator | '?', extreme: Extreme, property: string, role: Role): Operator | '?' {
  if (op === '=' && role === 'condition') return '?';
  const side = op !== '=' ? op : /最大|上限/.test(property) ? '<=' : /最小|下限/.test(property) ? '>=' : op;
  if (extreme === 'max') return side === '=' ? '>=' : side[0] === '>' ? side : '?';
  if (extreme === 'min') return side === '=' ? '<=' : side[0] === '<' || side === '±' ? side : '?';
  return '?';
}
