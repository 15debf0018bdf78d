// A document's limits, comparisons and defects, each with all that a check needs to know of it.
import { addTo } from '../../base/lists-by-key.js';
import { type Demand, withTolerances } from '../../standards/check/demand.js';
import { exact, exactIn } from '../../standards/check/exact.js';
import type { Comparison, Defect, Span } from '../../standards/types.js';
import type { CheckWords } from '../../standards/words/check-words.js';
import type { ClauseRecord } from '../analyze.js';
import { isSigned } from '../review/decisions.js';
import { boundOf, fieldsOf } from '../review/fields.js';
import type { Tracked } from '../review/types.js';
import { tablesIn } from '../structure/citations.js';
import { captionOf } from '../structure/labels.js';
import type { TableLimit } from '../tables/limits/slots.js';
import { type Scope, Scopes } from './scope.js';

export type Stated = (TableLimit | Comparison | Defect) & Tracked & Pick<TableLimit, 'notes' | 'plan'>;

export interface Requirement {
  record: ClauseRecord;
  stated: Stated;
  /** Absent for a defect. */
  demand?: Demand;
  /** The words that narrow its subject, as written. */
  subject: string[];
  scope: Scope;
  clause: string;
  /** Such as `≥ 6 mm`. */
  bound: string;
  /** Notes and sentences that change its value in some case. */
  adjustments: string[];
  /** Sentences of its clause with a number that was not understood, which may be one more limit. */
  unread: string[];
  /** Sentences of its clause that cite a table from which nothing was read, which may hold one more limit. */
  unseen: string[];
  /** The requirements of each option, where it is in a list of which one is enough. */
  options?: Map<number | string, Requirement[]>;
}

const MOST_SENTENCES = 20;

export function clauseOf({ number, item, table, line, page }: ClauseRecord): string {
  const caption = /^[续附]?表\s*[A-Z\d][\d.-]*/.exec(table ?? '')?.[0];
  return [number, item, caption].filter(Boolean).join(' ') || (page ? `page ${page}` : `line ${line ?? 1}`);
}

export function nameOf({ stated }: Requirement): string {
  const own = 'name' in stated ? stated.name : stated.property;
  const thing = stated.objects?.join('、') ?? stated.object?.split('的').at(-1) ?? '';
  return own.includes(thing) ? own : `${thing} ${own}`;
}

function sentenceAround(text: string, { start, end }: Span): string {
  const before = text.slice(Math.max(start - 200, 0), start).split(/[。；;]/);
  return before.at(-1) + text.slice(start, end) + text.slice(end, end + 200).split(/[。；;]/)[0];
}

function sentencesWith(records: readonly ClauseRecord[], wanted: string): string[] {
  const sentences = records.flatMap(({ text, otherQuantities, kind }) =>
    otherQuantities
      .filter(({ reason, review }) => reason === wanted && kind !== 'row' && !isSigned(review?.status))
      .map((quantity) => sentenceAround(text, quantity)),
  );
  return [...new Set(sentences)].slice(0, MOST_SENTENCES);
}

/** What was not understood in a table limit's own cell. */
function unreadBeside({ span }: Stated, { kind, otherQuantities }: ClauseRecord): string[] {
  return otherQuantities.flatMap(({ reason, review, start, text }) =>
    kind === 'row' && reason === 'not-understood' && start === span.start && !isSigned(review?.status) ? text : [],
  );
}

function sentencesCitingOthers(records: readonly ClauseRecord[], tables: ReadonlySet<string>): string[] {
  const sentences = records.flatMap(({ text, kind }) => (kind === 'row' ? [] : text.split(/[。；;]/)));
  return sentences.filter((text) => tablesIn(text).some((number) => !tables.has(number))).slice(0, MOST_SENTENCES);
}

function statementsOf(
  { limits, comparisons, defects }: ClauseRecord,
  words: CheckWords,
): (Stated & Pick<Demand, 'tolerance'>)[] {
  return [
    ...withTolerances(
      limits.filter(({ role }) => role === 'requirement'),
      words,
    ),
    ...comparisons.filter(({ role }) => role === 'requirement'),
    // 不得有深度大于0.5mm的划痕 is a limit on the depth as well, and that one is checked.
    ...defects.filter(
      ({ span }) => !limits.some((limit) => span.start <= limit.span.start && limit.span.end <= span.end),
    ),
  ].filter(({ repeats }) => !repeats);
}

function boundText(stated: Stated & Pick<Demand, 'tolerance'>, written: string): string {
  if ('name' in stated) return 'not allowed';
  const fields = fieldsOf(stated);
  const value = typeof fields.value === 'number' ? fields.value : 0;
  const whole = exactIn(value, written);
  const own = whole.equals(exact(value)) ? boundOf(fields) : boundOf(fields).replace(String(value), whole.toFraction());
  return stated.tolerance ? `${own} ${boundOf(fieldsOf(stated.tolerance))}` : own;
}

/** `records` are those of one clause: its paragraphs, items and rows. `tables` are the numbers of those that were read. */
function requirementsIn(
  records: readonly ClauseRecord[],
  tables: ReadonlySet<string>,
  words: CheckWords,
): Requirement[] {
  const unseen = sentencesCitingOthers(records, tables);
  const [unread, adjusting] = ['not-understood', 'adjustment'].map((reason) => sentencesWith(records, reason));
  const lists = new Map<string, ClauseRecord[]>();
  for (const record of records) if (record.leadIn && record.kind === 'item') addTo(lists, record.leadIn, record);
  const choices = new Map<string, NonNullable<Requirement['options']>>();
  return records.flatMap((record) => {
    const scopes = new Scopes(record);
    const announced = record.text.slice(record.text.lastIndexOf('。', record.text.length - 2) + 1).trim();
    return statementsOf(record, words).map((stated) => {
      const { span, option, cell, notes = [] } = stated;
      const written = record.text.slice(span.start, span.end);
      const own = record.kind === 'row' ? '' : sentenceAround(record.text, span);
      const name = 'name' in stated ? stated.name : stated.property;
      const bears = (sentence: string): boolean => sentence === own || (name !== '' && sentence.includes(name));
      const isSettled = isSigned(stated.review?.status);
      const requirement: Requirement = {
        ...{ record, stated, clause: clauseOf(record), bound: boundText(stated, written) },
        demand: 'name' in stated ? undefined : { ...stated, written },
        subject: scopes.subjectOf(stated),
        scope: scopes.scopeOf(stated, lists.get(announced) ?? []),
        adjustments: isSettled ? [] : [...notes, ...adjusting.filter(bears)],
        unread: isSettled ? [] : [...unread.filter(bears), ...unreadBeside(stated, record)],
        unseen: isSettled || record.kind === 'row' ? [] : unseen.filter(bears),
      };
      if (!option) return requirement;
      const key = cell ? `${record.id} ${cell.column}` : (record.leadIn ?? record.id);
      // An item with no limit in it is an option too, and one that no sheet can rule out.
      const options = choices.get(key) ?? new Map(wordyItems(lists.get(key) ?? [], words).map(({ id }) => [id, []]));
      choices.set(key, options);
      addTo(options, option, requirement);
      return Object.assign(requirement, { options });
    });
  });
}

function wordyItems(items: readonly ClauseRecord[], words: CheckWords): ClauseRecord[] {
  const stating = new Set(items.filter((record) => statementsOf(record, words).length > 0).map(({ item }) => item));
  return items.filter(({ item }) => !stating.has(item));
}

export function requirementsOf(records: readonly ClauseRecord[], words: CheckWords): Requirement[] {
  const clauses: ClauseRecord[][] = [];
  const tables = new Set<string>();
  for (const record of records) {
    if (record.part === 'commentary') continue;
    if (record.kind === 'row' && !record.unaligned) tables.add(captionOf(record.table ?? '')?.number ?? '');
    const last = clauses.at(-1);
    const goesOn = last?.[0].number === record.number && (record.number !== '' || record.kind !== 'clause');
    if (goesOn) last.push(record);
    else clauses.push([record]);
  }
  return clauses.flatMap((clause) => requirementsIn(clause, tables, words));
}
