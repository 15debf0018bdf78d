// The line that stands for a row in its record. It is written from the row's limits so that their spans have something
// to point into, and no limit is ever read from it.
import type { Case, Circumstance, ClauseAnalysis, Limit, Phrase, Span } from '../../../standards/types.js';
import type { Key } from './keys.js';

export type Statements = Pick<ClauseAnalysis, 'limits' | 'comparisons' | 'defects' | 'otherQuantities'>;

/** What holds for all the statements of a cell. */
export interface Setting {
  when: Circumstance[];
  conditions: number[];
  /** Present where a key offers a choice. */
  applies?: Case;
}

const COMPARATORS: Partial<Record<Limit['op'], string>> = { '<=': '大于', '>=': '小于' };

/** 不应小于 for `>=`. */
export function predicateOf(op: Limit['op'], strength = ''): string {
  if (COMPARATORS[op])
    return strength === '应' || strength === '宜'
      ? `不${strength}${COMPARATORS[op]}`
      : `${strength}不${COMPARATORS[op]}`;
  return strength + (op === '<' ? '小于' : op === '>' ? '大于' : '为');
}

function shifted(applies: Case, base: number): Case {
  if ('limit' in applies) return { limit: applies.limit + base };
  if ('all' in applies) return { all: applies.all.map((part) => shifted(part, base)) };
  if ('any' in applies) return { any: applies.any.map((part) => shifted(part, base)) };
  return 'not' in applies ? { not: shifted(applies.not, base) } : applies;
}

function ownCases({ applies, conditions }: Setting): Case[] {
  return applies ? [applies] : conditions.map((limit) => ({ limit }));
}

export class RowLine implements Statements {
  text = '';
  readonly limits: Limit[] = [];
  readonly comparisons: Statements['comparisons'] = [];
  readonly defects: Statements['defects'] = [];
  readonly otherQuantities: Statements['otherQuantities'] = [];
  /** The keys that have been written. A row's own are written once, before its first value. */
  private readonly written = new Map<Key, { phrase: Circumstance; conditions: number[] }>();

  write(text: string): Phrase {
    const start = this.text.length;
    this.text += text;
    return { text, start, end: this.text.length };
  }

  span(text: string): Span {
    const { start, end } = this.write(text);
    return { start, end };
  }

  /** Gives their cell to the things other than limits that have been found since the last one. */
  placeIn(cell: { row: number; column: number }): void {
    for (const list of [this.comparisons, this.defects, this.otherQuantities]) {
      for (let i = list.length - 1; i >= 0 && !('cell' in list[i]); i--) Object.assign(list[i], { cell });
    }
  }

  /** Starts a statement with its keys: 当容量≤5t时，对于一级，. */
  open(keys: Key[]): Setting {
    if (this.text !== '') this.write('；');
    const fresh = keys.filter((key) => !this.written.has(key));
    this.writeKeys(
      fresh.filter(({ bounds }) => bounds),
      '当',
      '且',
      '时，',
    );
    this.writeKeys(
      fresh.filter(({ bounds }) => !bounds),
      '对于',
      '，',
      '，',
    );
    const written = keys.flatMap((key) => this.written.get(key) ?? []);
    const parts = written.flatMap(({ phrase: { text }, conditions }, i): Case | Case[] => {
      const bounds = conditions.map((limit) => ({ limit }));
      return keys[i].isChoice ? { any: bounds } : bounds.length > 0 ? bounds : { text };
    });
    return {
      when: written.map(({ phrase }) => phrase),
      conditions: written.flatMap(({ conditions }) => conditions),
      ...(keys.some(({ isChoice }) => isChoice) && { applies: parts.length === 1 ? parts[0] : { all: parts } }),
    };
  }

  private writeKeys(keys: Key[], opening: string, joint: string, closing: string): void {
    for (const [index, key] of keys.entries()) {
      this.write(index === 0 ? opening : joint);
      const phrase = this.write(key.text);
      const span = { start: phrase.start, end: phrase.end };
      const conditions = (key.bounds ?? []).map(({ op = '=', property = key.property ?? '', ...bound }, place) => {
        return (
          this.limits.push({
            property,
            op,
            ...bound,
            role: 'condition',
            ...(key.isChoice && place > 0 && { alternative: true as const }),
            conditions: [],
            when: [],
            span,
          }) - 1
        );
      });
      this.written.set(key, { phrase: key.bounds ? phrase : { ...phrase, kind: 'subject' }, conditions });
    }
    if (keys.length > 0) this.write(closing);
  }

  /** Writes a sentence that stands in a cell, and gives what was found in it with its spans and indices moved here. */
  quote(text: string, found: Statements, { when, conditions, applies }: Setting): Statements {
    const [offset, base] = [this.write(text).start, this.limits.length];
    const moved = <T extends Span>(span: T): T => ({ ...span, start: span.start + offset, end: span.end + offset });
    const keys: Case[] = applies
      ? [applies]
      : [
          ...conditions.map((limit) => ({ limit })),
          ...when.filter(({ kind }) => kind === 'subject').map(({ text }) => ({ text })),
        ];
    const place = <T extends Statements['defects' | 'limits' | 'comparisons'][number]>(statement: T): T =>
      ({
        ...statement,
        span: moved(statement.span),
        ...('propertySpan' in statement && { propertySpan: moved(statement.propertySpan as Span) }),
        ...((statement.applies || applies) && {
          applies: { all: [...keys, ...ownCases(statement).map((own) => shifted(own, base))] },
        }),
        when: [...when, ...statement.when.map(moved)],
        conditions: [...conditions, ...statement.conditions.map((index) => index + base)],
      }) as T;
    const placed = {
      limits: found.limits.map(place),
      comparisons: found.comparisons.map(place),
      defects: found.defects.map(place),
      otherQuantities: found.otherQuantities.map(moved),
    };
    this.limits.push(...placed.limits);
    this.comparisons.push(...placed.comparisons);
    this.defects.push(...placed.defects);
    this.otherQuantities.push(...placed.otherQuantities);
    return placed;
  }
}
