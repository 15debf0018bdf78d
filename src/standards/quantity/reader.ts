// Quantities outside sentences: in a table's cells, headers and labels. The tokens and patterns are those of clauses.

import type { Bound } from '../grammar/bound.js';
import { isBound, readQuantities } from '../grammar/bounds.js';
import { impliedDirection } from '../grammar/implied.js';
import { resolveNegation } from '../grammar/negation.js';
import { draftClause } from '../pipeline.js';
import type { Limit, Operator, OtherQuantity, Strength } from '../types.js';
import type { CheckWords } from '../words/check-words.js';
import { PlainText } from '../words/plain-text.js';
import type { Rules } from '../words/rules.js';
import { type Tokens, tokensOf } from '../words/tokens.js';
import { type Range, rangeAt } from '../words/wording.js';

/** A quantity with the words that bound it. */
export interface Value extends Pick<Limit, 'value' | 'unit' | 'normalUnit' | 'inclusive' | 'of' | 'span' | 'doubts'> {
  /** Absent for a number that no sign or word gives a direction. */
  op?: Operator;
}

export interface Values {
  values: Value[];
  /** Numbers that are no value, such as those of a formula. */
  others: OtherQuantity[];
  /** The text without its quantities and punctuation. */
  rest: string;
}

/** A header or the label of a row. */
export interface Label {
  name: string;
  /** As written, or `''`. */
  unit: string;
  normalUnit: string;
  /** From a sign or a comparator at its end. */
  op?: Operator;
}

/** No label or value is longer, which bounds the work on any other text. */
const LONGEST = 2000;
const LONGEST_UNIT = 24;
const PLAIN_NUMBER = /^-?\d{1,15}(?:\.\d{1,15})?$/;
const MARKS = /[\s/／,，:：;；]+$/;

function valueAt(tokens: Tokens, bound: Bound): Value | undefined {
  const { value, unit, normalUnit, inclusive, isTolerance } = bound.quantity;
  const part = tokens.partAt(bound.at);
  let op = resolveNegation(tokens, part, (bound.leader ?? bound).first, bound.op, 'requirement');
  if (isTolerance && op[0] === '<') op = '±';
  if (op === '?' || (typeof value !== 'number' && op !== 'range')) return undefined;
  const doubts = bound.doubts.filter((doubt) => doubt !== 'direction' || op !== '=');
  return {
    value,
    ...((op !== '=' || bound.form === 'compared') && { op }),
    unit,
    normalUnit,
    ...(inclusive && { inclusive }),
    ...(bound.base && { of: tokens.written(bound.base).replace(/的$/, '') }),
    span: tokens.spanOf(bound),
    ...(doubts.length > 0 && { doubts }),
  };
}

export class QuantityReader {
  constructor(private readonly rules: Rules) {}

  /**
   * Every quantity of a cell.
   *
   * @example readValues('≤1×10⁴ CFU/g').values // [{ op: '<=', value: 10000, unit: 'CFU/g', ... }]
   */
  readValues(text: string): Values {
    if (PLAIN_NUMBER.test(text)) {
      return {
        values: [{ value: Number(text), unit: '', normalUnit: '', span: { start: 0, end: text.length } }],
        others: [],
        rest: '',
      };
    }
    const tokens = tokensOf(draftClause(text.slice(0, LONGEST), this.rules, true));
    const read: Values = { values: [], others: [], rest: '' };
    const isTaken = new Uint8Array(tokens.words.length);
    for (const reading of readQuantities(tokens)) {
      const value = isBound(reading) && valueAt(tokens, reading);
      const range: Range = value ? reading : rangeAt(reading.at);
      if (value) read.values.push(value);
      else
        read.others.push({ ...tokens.phraseOf(range), reason: isBound(reading) ? 'not-understood' : reading.reason });
      isTaken.fill(1, range.first, range.end);
    }
    for (const [at, { kind }] of tokens.words.entries()) {
      if (!isTaken[at] && kind !== 'punctuation' && kind !== 'space') read.rest += tokens.written(rangeAt(at));
    }
    return read;
  }

  /**
   * A name, with the unit and the sign that follow it.
   *
   * @example readLabel('蛋白质/(g/100g) ≥') // { name: '蛋白质', unit: 'g/100g', normalUnit: 'g/100g', op: '>=' }
   */
  readLabel(text: string): Label {
    const plain = new PlainText(text.slice(0, LONGEST), this.rules.rewrites);
    let end = plain.text.length;
    let op: Operator | undefined;
    let unit: (Range & Pick<Label, 'unit' | 'normalUnit'>) | undefined;
    // The sign may stand before the unit or after it.
    for (let round = 0; round < 2; round++) {
      const sign = op ? undefined : this.comparatorBefore(plain.text, end);
      if (sign) ({ op, first: end } = sign);
      if (unit) continue;
      unit = this.unitBefore(plain, end);
      end = unit?.first ?? end;
    }
    const name = end > 0 ? text.slice(0, plain.spanOf(0, end).end).replace(MARKS, '').trim() : '';
    return { name, unit: unit?.unit ?? '', normalUnit: unit?.normalUnit ?? '', ...(op && { op }) };
  }

  /** The normal spelling of a text that is nothing but a known unit. */
  normalUnit(text: string): string | undefined {
    const plain = new PlainText(text.slice(0, LONGEST), this.rules.rewrites).text.replaceAll(' ', '');
    const bare = /^[([].*[)\]]$/.test(plain) ? plain.slice(1, -1) : plain;
    return this.rules.units.endAt(bare, 0) === bare.length ? this.rules.units.normalize(bare) : undefined;
  }

  /** The side that a name or a caption implies: `<=` for 排放限值, and `>=` for 最低去除率. */
  impliedOperator(
    text: string,
    categories?: readonly ('extremes' | 'adverbs' | 'kinds' | 'limits')[],
  ): '<=' | '>=' | undefined {
    return impliedDirection(this.rules.cues, new PlainText(text.slice(0, LONGEST)).text, categories);
  }

  /** A text as the rules' rewrites leave it: ≤0.5 for `$\leq 0.5$`. */
  withoutMarkup(text: string): string {
    return new PlainText(text.slice(0, LONGEST), this.rules.rewrites).text;
  }

  /** Whether a name ends as that of a quantity does: 厚度, 含量, 间距. */
  isQuantityName(name: string): boolean {
    return this.rules.properties.match(name);
  }

  /** Whether a name ends as that of a defect does: 裂纹, 气泡. */
  isDefectName(name: string): boolean {
    return this.rules.defects.match(name);
  }

  /** The strength of the last modal in a text: 应 for 间距不应小于. */
  strengthOf(text: string): Strength | undefined {
    const { words } = draftClause(text.slice(-LONGEST), this.rules, true);
    return words.map((word) => this.rules.meaningOf(word.text).strength).findLast(Boolean);
  }

  /** The words that the user's rule files add to a category of `tables`. */
  tableWords(category: string): readonly string[] {
    return this.rules.tables.get(category) ?? [];
  }

  /** The words by which measurements are read and checked. */
  get checkWords(): CheckWords {
    return this.rules.checks;
  }

  private comparatorBefore(text: string, end: number): { op: Operator; first: number } | undefined {
    const isBracketed = text[end - 1] === ')';
    const last = isBracketed ? end - 1 : end;
    for (let first = Math.max(last - LONGEST_UNIT, 0); first < last; first++) {
      const word = text.slice(first, last);
      const op = this.rules.meaningOf(word).direction ?? (word === '±' ? word : undefined);
      if (!op || op === '?' || (isBracketed && text[first - 1] !== '(')) continue;
      return { op, first: text.slice(0, first - +isBracketed).replace(/[,，]$/, '').length };
    }
    return undefined;
  }

  /** The longest unit that ends a label, in brackets or after a slash, a colon, a comma or a space. */
  private unitBefore(plain: PlainText, end: number): (Range & Pick<Label, 'unit' | 'normalUnit'>) | undefined {
    const { text } = plain;
    for (let first = Math.max(end - LONGEST_UNIT, 0); first < end; first++) {
      const spelling = text.slice(first, end);
      const isBracketed = /^[([]/.test(spelling);
      const isAfterName = /\p{sc=Han}/u.test(text[first - 1] ?? '');
      // In L/d and H/t the slash divides, and in 直径d and 高度h the letter is a symbol.
      const isDivided =
        text[first - 1] === '/' &&
        (spelling.length > 1 || !/[A-Za-z]\d?\/$/.test(text.slice(0, first)) || /\p{sc=Han}/u.test(text));
      const isSetOff =
        first === 0 || isBracketed || isDivided || /[:,， ]/.test(text[first - 1]) || plain.isSpacedAt(first);
      const isJoined = isAfterName && /^(?:[%‰℃]|[A-Za-zμ].)/.test(spelling);
      const normalUnit = (isSetOff || isJoined) && this.normalUnit(spelling);
      if (
        !normalUnit ||
        (first > 0 && !isBracketed && !isDivided && /^\p{sc=Han}$/u.test(spelling) && text[first - 1] !== ':')
      )
        continue;
      const inner = isBracketed ? [first + 1, end - 1] : [first, end];
      const written = plain.written(inner[0], inner[1]);
      return { first, end, unit: /[\\{}$<]/.test(written) ? text.slice(inner[0], inner[1]) : written, normalUnit };
    }
    return undefined;
  }
}
