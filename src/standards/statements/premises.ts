// Conditions that no 时 closes, known by what follows from them: 间距不大于100mm，可不设拉筋.
import type { Clause } from '../clause.js';
import { CONNECTIVES, IF_WORDS, openerOf, type Part, REACH } from '../parts.js';
import { setOf } from '../word.js';

export const PRESCRIBING = setOf('取 取为 取用 采用 抽查 抽检 抽取');
const THEN = /^(?:则|[即方才就便]可|[才方]能|就应|视为|判为|判定)/;
const ADDING = /^(?:也|亦|还|尚|仍|另|此外|其中|否则|必要)/;
const RELAXING = /^(?:可以?|允许)(?:不|免|适当|相应|酌情|增[加大]|提高|减[少小]|降低|放宽|折减|忽略|视为|认为|判)/;
const BOUNDING = /^(?:达到|不足|以[上下内]|之间)$/;
const ENDS_BOUND = /^(?:以?[上下内]|之间|范围内?|\))$/;

/** `stated` (则, 方可, 可不) follows from any bound, `permitted` (可) from joined bounds or an excess, `demanded` from an excess. */
type Consequence = 'stated' | 'permitted' | 'demanded';

function textFrom(clause: Clause, index: number): string {
  const { start } = clause.at(index);
  return clause.plain.text.slice(start, start + 6);
}

function consequenceOf(clause: Clause, part: Part): Consequence | undefined {
  const opening = textFrom(clause, part.first);
  if (THEN.test(opening)) return 'stated';
  if (part.modal < 0 || CONNECTIVES.has(clause.textAt(part.first)) || ADDING.test(opening)) return undefined;
  if (clause.at(part.modal).meaning.strength !== '可') return 'demanded';
  return RELAXING.test(textFrom(clause, part.modal)) ? 'stated' : 'permitted';
}

/** The comparator, or a word such as 以上, of a part that ends in a bound; or -1. */
function closingBound(clause: Clause, { first, end }: Part): number {
  const last = clause.at(end - 1);
  const isClosed =
    /^(?:number|unit|variable|grade)$/.test(last.kind) || ENDS_BOUND.test(last.text) || clause.textAt(end - 2) === '倍';
  return isClosed
    ? clause.findBefore(end, first, ({ kind, text }) => kind === 'comparator' || BOUNDING.test(text))
    : -1;
}

/** Whether a part gives a value to use, as in 系数取1.2. */
function prescribes(clause: Clause, { first, end }: Part): boolean {
  return (
    clause.findFrom(first, end, ({ text }, at) => PRESCRIBING.has(text) && clause.at(at + 1).kind === 'number') >= 0
  );
}

/** Those of a run of parts without modals that are conditions of the part after them. */
function premisesIn(clause: Clause, run: Part[], rule: Part, consequence: Consequence): Part[] {
  const isAnd = ({ first }: Part): boolean => /^(?:且|并且|而且|或者?)$/.test(clause.textAt(first));
  // 如 alone may as well give an example.
  const isIf = (part: Part): boolean =>
    (IF_WORDS.has(openerOf(clause.words, part)) && openerOf(clause.words, part) !== '如') ||
    textFrom(clause, part.first).startsWith('只要');
  // In 压实度大于95%，表面应平整 each part may be a rule of its own.
  if (consequence === 'demanded' && clause.findFrom(rule.first, rule.modal, ({ meaning }) => !meaning.isEmpty) >= 0)
    return [];
  // What follows 时 is its rule, unless it is joined on.
  const closed = run.findLastIndex(({ end }) => clause.textAt(end - 1) === '时');
  const open = run.slice(closed + 1);
  if (open.length === 0 || open.some((part) => prescribes(clause, part))) return [];
  if (closed >= 0 && isAnd(open[0])) return open;
  const opened = open.findIndex(isIf);
  if (opened >= 0) return open.slice(opened);
  const isBound = (part: Part): boolean => closingBound(clause, part) >= 0;
  // Any other statement cuts off the bounds before it.
  const cut = open.findLastIndex((part) => !isBound(part) && !isAnd(part) && !part.isCondition);
  const first = open.findIndex((part, at) => at > cut && isBound(part));
  if (closed >= 0 || first < 0) return [];
  const premises = open.slice(first > 0 && isAnd(open[first]) ? first - 1 : first);
  const { meaning } = clause.at(closingBound(clause, open[first]));
  const isExcess = meaning.direction === '>' || meaning.direction === '<';
  const holds = consequence === 'stated' || isExcess || (consequence === 'permitted' && premises.some(isAnd));
  return holds ? premises : [];
}

/** The parts that are conditions, though they may not be worded as such. */
export function premisesOf(clause: Clause): Set<Part> {
  const premises = new Set<Part>();
  let run: Part[] = [];
  // Bounds that follow a rule in its sentence go on with it, up to a 但 or a 当.
  let isRuled = false;
  for (const part of clause.parts) {
    const consequence = part.isCondition ? undefined : consequenceOf(clause, part);
    if (consequence) for (const premise of premisesIn(clause, run, part, consequence)) premises.add(premise);
    if (/^但是?$/.test(clause.textAt(part.first)) || IF_WORDS.has(openerOf(clause.words, part))) isRuled = false;
    if (consequence || (part.modal >= 0 && !part.isCondition)) isRuled = true;
    const isLast = clause.parts[part.index + 1]?.sentence !== part.sentence || clause.textAt(part.end) === ':';
    run = isRuled || isLast ? [] : [...run.slice(-REACH), part];
    if (isLast) isRuled = false;
  }
  return premises;
}
