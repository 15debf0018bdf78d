// What the headings above a statement say of it: the quantity, the thing or the case that its own words leave out.
import type { Comparison, Limit } from '../standards/types.js';
import type { DocumentClause } from './structure/clause.js';
import type { Heading } from './structure/headings.js';
import { closeUp } from './tables/cell-text.js';
import type { Cues } from './tables/cues.js';
import { namesQuantity } from './tables/limits/keys.js';

export type Statement = Limit | Comparison;

/** What such a title says holds for only some of the clauses under it. */
export const LIST = /[、，和与及或]/;
/** Under 噪声, a time or a count is of something else. */
const TIME_OR_COUNT = /^(?:s|min|h|d|\p{sc=Han}+)$/u;

/** A title without the words that only say which side of its subject is meant: 断电保护 for 断电保护性能. */
export function coreOf(title: string, cues: Cues): string {
  const rest = cues.withoutEnd(title, 'aspects').replace(/的$/, '');
  return rest === title ? title : coreOf(rest, cues);
}

/** All that a statement says of its subject and its case. */
export function wordsOf({ object, property, when }: Statement): string {
  return closeUp([`${object ?? ''}${property}`, ...when.map(({ text }) => text)].join('|'));
}

function dropSubjectDoubt(statement: Statement): void {
  statement.doubts = statement.doubts?.filter((reason) => reason !== 'subject');
  if (!statement.doubts?.length) delete statement.doubts;
}

/** Under 泄漏电流, the 器具 of 器具不应超过1mA is no quantity, but what the quantity is of. */
function takeQuantity(statement: Statement, name: string): void {
  const { property, propertySpan, when } = statement;
  const isSaid = [statement.object, ...when.map(({ text }) => text)].some((text) => text?.includes(property));
  if (property && !isSaid && !statement.object) statement.object = property;
  else if (property && !isSaid && propertySpan) when.push({ text: property, ...propertySpan, kind: 'subject' });
  if (statement.object === name) delete statement.object;
  statement.property = name;
  delete statement.propertySpan;
  dropSubjectDoubt(statement);
}

function takeSubject(statement: Statement, { name, number }: Heading, cues: Cues): void {
  const { property, object } = statement;
  if (name.includes('、')) return;
  const isAspect = coreOf(name, cues) !== name;
  if (property === '' && (!object || namesQuantity(name, cues))) takeQuantity(statement, name);
  else if (isAspect || property.includes(name)) return;
  else if (namesQuantity(name, cues) && !LIST.test(name)) {
    const isMeasured = 'normalUnit' in statement && !TIME_OR_COUNT.test(statement.normalUnit);
    if (isMeasured && !name.includes(property) && !namesQuantity(property, cues)) takeQuantity(statement, name);
  } else if (!object && !cues.has(name, 'topics') && (/\..*\./.test(number) || !LIST.test(name)))
    statement.object = name;
}

/** Gives a requirement what the headings over its clause say of it. */
export function underHeadings(
  statement: Statement,
  { topic, kind, number, table = '' }: DocumentClause,
  cues: Cues,
): void {
  const headings = topic?.headings.filter(({ name }) => name !== '') ?? [];
  const nearest = headings.at(-1);
  if (!nearest) return;
  // A row has its subject from its table.
  if (nearest === topic?.headings.at(-1) && (kind !== 'row' || !statement.property))
    takeSubject(statement, nearest, cues);
  const isTitled = kind === 'row' && coreOf(table.replace(/^表\S* ?| ?单位.*/g, ''), cues) !== '';
  const narrows = (heading: Heading): boolean => {
    const isThing = coreOf(heading.name, cues) === heading.name;
    if (heading !== nearest) return heading.isCase && isThing && !isTitled;
    if (heading.isCase) return true;
    if (isTitled || LIST.test(heading.name)) return false;
    // A chapter, or a section on a topic such as 平面布置, says little of a clause that has its own subject.
    const depth = heading.number.split('.').length;
    return !statement.object || depth > 2 || (depth === 2 && (isThing || heading.number === number));
  };
  const { when } = statement;
  const said = closeUp(table) + wordsOf(statement);
  const cases = headings.filter(
    (heading) => narrows(heading) && !heading.name.startsWith('其他') && !said.includes(coreOf(heading.name, cues)),
  );
  // The cells of a row may share one list.
  statement.when = [...when, ...cases.map(({ name }) => ({ text: name, start: 0, end: 0, kind: 'heading' as const }))];
}
