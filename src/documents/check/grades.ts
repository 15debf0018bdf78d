// Limits that are grades: 耐火等级不应低于二级, 强度等级不应低于C30.

import { type Outcome, unknown } from '../../standards/check/compare.js';
import { betterGrades, type Demand } from '../../standards/check/demand.js';
import type { CheckWords } from '../../standards/words/check-words.js';
import { plain } from './names.js';

const GRADE = /^(?:[a-z]{0,4}\d{0,4}(?:\.\d)?|[一二三四五六七八九特甲乙丙丁戊])[级类]$|^[a-z]{1,4}\d{1,4}(?:\.\d)?$/;
const STRENGTH = /^(c|mu?|q|p|f)(\d+(?:\.\d)?)$/;

/** Each from the lowest up. In other scales, such as 1级 to 5级, either end may be the best. */
const scalesIn = (words: CheckWords): string[][] => words.list('grades').map((scale) => scale.split('<').map(plain));

export function isGrade({ value, of = '' }: Demand, words: CheckWords): boolean {
  return value === undefined && of !== '' && (GRADE.test(plain(of)) || scalesIn(words).flat().includes(plain(of)));
}

/** The 3 of 3级 and 三级. Half a grade is written 3-4级. */
export function gradeNumber(grade: string): number | undefined {
  const [, digits, upper, numeral] = /^(?:(\d+(?:\.\d+)?)(?:-(\d))?|第?([一二三四五六七八九]))级?$/.exec(grade) ?? [];
  if (numeral) return '一二三四五六七八九'.indexOf(numeral) + 1;
  return digits ? (Number(digits) + Number(upper ?? digits)) / 2 : undefined;
}

/** Above zero if the grade that is given is the better. `name` is that of what is graded. */
function orderOf(given: string, wanted: string, name: string, words: CheckWords): number | undefined {
  if (given === wanted) return 0;
  const [own, other, better] = [gradeNumber(given), gradeNumber(wanted), betterGrades(name, words)];
  if (own !== undefined && other !== undefined && better) return better === 'rising' ? own - other : other - own;
  const scale = scalesIn(words).find((grades) => grades.includes(given) && grades.includes(wanted));
  if (scale) return scale.indexOf(given) - scale.indexOf(wanted);
  const [a, b] = [given, wanted].map((grade) => STRENGTH.exec(grade));
  return a && b && a[1] === b[1] && Number(b[2]) >= 5 ? Number(a[2]) - Number(b[2]) : undefined;
}

export function compareGrades({ op, of = '', property }: Demand, given: string, words: CheckWords): Outcome {
  const order = orderOf(plain(given), plain(of), property, words);
  // 不大于2级 bounds the number, and 不高于二级 the rank, which run against each other where the first is the best.
  if (order && op[0] === '<' && /^[\d一二三四五六七八九]/.test(of) && betterGrades(property, words) !== 'rising')
    return unknown(`whether ${given} is above ${of} is not known`);
  // A better grade than the one named is not what was asked for, and hardly a fault.
  if (order === undefined || (op === '=' && order > 0))
    return unknown(`whether ${given} will do for ${of} is not known`);
  return { verdict: op.includes(order === 0 ? '=' : order > 0 ? '>' : '<') ? 'pass' : 'fail' };
}
