// Bounds without a number: 长度不得超过玻璃的厚度, 耐火等级不应低于二级.

import type { Tokens } from '../words/tokens.js';
import { isContent } from '../words/word.js';
import { type Range, REACH } from '../words/wording.js';
import type { Bound } from './bound.js';
import { isPointing } from './lead-ins.js';

function baseEnd(tokens: Tokens, comparator: number, limit: number): number {
  const stop = tokens.findFrom(comparator + 1, limit, ({ text, kind, meaning }, at) => {
    const endsGrade = tokens.at(at - 1).kind === 'grade' && text === '的';
    return kind === 'comparator' || meaning.strength || endsGrade || tokens.is(at, 'and') || tokens.is(at, 'but');
  });
  const end = stop < 0 ? Math.min(limit, comparator + REACH) : stop;
  return tokens.findBefore(end, comparator, ({ text, meaning }) => !meaning.isEmpty && text !== '、') + 1;
}

/** 应为A级, and 应采用甲级防火门. */
function demandsGrade(tokens: Tokens, at: number): boolean {
  if (
    tokens.at(at + 1).kind !== 'grade' ||
    !tokens.is(at, 'copula') ||
    tokens.is(at + 2, 'list') ||
    tokens.is(at, 'preposition')
  )
    return false;
  const { strength, isNegative } = tokens.at(at - 1).meaning;
  return strength !== undefined && !isNegative;
}

/** Each runs from a comparator that no bound has taken to the end of what it compares with. */
export function findComparisons(tokens: Tokens, bounds: readonly Bound[]): Range[] {
  const found: Range[] = [];
  let next = 0;
  for (let first = 0; first < tokens.words.length; first++) {
    if (demandsGrade(tokens, first)) found.push({ first, end: first + 2 });
    if (tokens.words[first].kind !== 'comparator') continue;
    while (next < bounds.length && bounds[next].end <= first) next++;
    if (bounds[next]?.first <= first) continue;
    if (isPointing(tokens, first + 1)) continue;
    const end = baseEnd(tokens, first, tokens.partAt(first).end);
    const base = tokens.words.slice(first + 1, end);
    const isNamed = base.some((token) => isContent(token) || token.kind === 'grade' || token.kind === 'reference');
    // A quantity may only describe the base, as 一台 does in 最大一台泵的流量.
    const isNumeric = bounds[next]?.form !== 'bare' && bounds[next]?.at < end;
    // A formula is compared with as a whole: 不应小于3000/f.
    const isFormula = base.some(({ quantity, text }) => quantity && /\d/.test(text));
    const isDemand = tokens.at(first).meaning.strength || tokens.at(first - 1).meaning.strength;
    if (isFormula && (!isDemand || bounds[next]?.at < end)) continue;
    // In 声级超过限值的幅度不得高于… it only names the next bound's property.
    const isNaming =
      bounds[next]?.first === end && tokens.isProperty(end - 1) && base.some(({ text }) => text === '的');
    if ((isNamed || isFormula) && !isNumeric && !isNaming) found.push({ first, end });
  }
  return found;
}
