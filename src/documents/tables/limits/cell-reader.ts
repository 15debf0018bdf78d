// From a cell and its slot to statements.
import type { Analyzer } from '../../../standards/analyzer.js';
import type { Doubt, Limit } from '../../../standards/types.js';
import { closeUp, distinct, isSelector, kindOf, LONGEST } from '../cell-text.js';
import type { Cues } from '../cues.js';
import type { Grid } from '../grid/grid.js';
import { bracketCase } from '../notes.js';
import { boundOf, withDoubts } from './bound.js';
import { DEVIATIONS, type Entry, entriesOf, SYMBOL_SHARE } from './cell-values.js';
import { EXTREME } from './direction.js';
import { RATE, readHeading } from './heading.js';
import { caseKey, type Key, namesLimit, namesQuantity, numericKey } from './keys.js';
import { predicateOf, type RowLine } from './row-line.js';
import type { Slot } from './slots.js';
import { isConvertible, NO_UNIT } from './units.js';

const HAS_COMPARATOR = /^\D{0,8}[<>＜＞≤≥于过]|以[上下内]|[<＜≤]\p{L}/u;
/** A cell may hold a numbered list, each of whose items is a requirement. */
const FIRST_ITEM = /^(?:[(（]?[1a][)）]|1[.、] ?(?=\p{sc=Han})|①)/u;
const ITEM_MARK = /(?<=^|[\s；;。])(?:[(（]?[1-9a-h][)）]|[1-9][.、] ?(?=\p{sc=Han})|[①-⑩])/u;

/** A value under the line that says when it holds: 长度≤100mm时 over 4条. */
const UNDER_CASES = /^当?(.+)(?<!小)时(?:[，,：:]?\n|[，,] ?)(.+)$/;
/** Each line of a cell may start with its own condition. */
const CONDITIONAL = /^[^，,]*\d[^，,]*(?<![小瞬])时[，,]/;

/** So many defects of some size are allowed: 直径≤1 mm，不超过3个. */
const SIZED_COUNT =
  /^((?![^\d]*[不应])[^；;\n]*\d ?[mμc]m²?(?:以[下内])?)(?:[，,] ?|的\p{sc=Han}{0,3}?[，,]?)?((?:允许有?|不[得应]?(?:超过|多于|大于)|≤) ?\d+ ?[个处条点][^，,；;\n]{0,5})$/u;
/** A whole sampling plan in one cell. */
const PLAN = /^n=(\d+)[，,；;]c=(\d+)[，,；;]m=([^，,；;]+)(?:[，,；;]M=([^，,；;]+))?$/;

const hasNumbers = ({ values, hasOthers }: Entry): boolean => values.length > 0 || hasOthers;
const nameOf = ({ object, property, keys }: Slot): string => [object, property, ...keys.map(({ text }) => text)].join();

/** 最大 20 and 12 max are ≤. Where the unit is known already, 135 min is ≥ and no time. */
function withSign(text: string, { unit }: Slot): string {
  const [, extreme, before = extreme, number, after] =
    /^(?:最([大小高低]) ?|[Mm](ax|in)\.? ?)?([\d.]+)(?: ?(max|min)\.?)?$/.exec(text) ?? [];
  const end = before ?? (after === 'min' && (!unit?.unit || /^(?:s|min|h)$/.test(unit.normalUnit)) ? undefined : after);
  return end ? `${/[大高x]/.test(end) ? '≤' : '≥'}${number}` : text;
}

/** As a bound, the grade 3-4 is the one between those two. */
function withHalfGrade(text: string, { unit, property, statedOp }: Slot): string {
  const [, sign, low, high, own] = /^(\D{0,4}?) ?([1-7]) ?[-—–~～] ?([2-8]) ?(级?)$/.exec(text) ?? [];
  const isGrade = own || unit?.unit === '级' || property.includes('牢度');
  return isGrade && (sign || statedOp) && Number(high) === Number(low) + 1 ? `${sign}${low}.5${sign && '级'}` : text;
}

export class CellReader {
  private readonly bracketed: Record<'inside' | 'outside', string | undefined>;

  constructor(
    { notes, rows }: Grid,
    private readonly analyzer: Analyzer,
    private readonly cues: Cues,
  ) {
    const cells = new Set(notes.length > 0 ? rows.flatMap((row) => row.cells.map(closeUp)) : []);
    this.bracketed = { inside: bracketCase(notes, 'inside', cells), outside: bracketCase(notes, 'outside', cells) };
  }

  read(line: RowLine, cell: string, slot: Slot): void {
    const lines = cell.split(/[；;]\s*|(?<![，,])\n/).filter(Boolean);
    const areCases = lines.every((text) => CONDITIONAL.test(text));
    const items = FIRST_ITEM.test(cell) ? cell.split(ITEM_MARK) : areCases ? lines : [cell];
    for (const item of items) if (item.trim()) this.readItem(line, item.trim(), slot);
  }

  private underCases(slot: Slot, cases: string): Slot {
    return { ...slot, keys: [...slot.keys, ...cases.split(/[，,]/).map((part) => caseKey(part, this.cues))] };
  }

  private readItem(line: RowLine, text: string, slot: Slot): void {
    const [, cases, rest] = (text.length <= LONGEST && UNDER_CASES.exec(text)) || [];
    if (rest && kindOf(rest, this.cues) === 'value') {
      this.readItem(line, rest, this.underCases(slot, cases));
      return;
    }
    const [, size, count] = (text.length <= LONGEST && SIZED_COUNT.exec(text)) || [];
    if (count) {
      this.readItem(line, count.replace(/^允许有?/, '≤'), this.underCases(slot, size));
      return;
    }
    const [, n, c, m, M] = PLAN.exec(text.replace(/\s/g, '')) ?? [];
    if (m) {
      for (const [level, value] of [['m', m] as const, ['M', M] as const]) {
        const origin = { ...slot.origin, plan: { n: Number(n), c: Number(c), level } };
        if (value) this.readItem(line, value, { ...slot, op: '<=', origin });
      }
      return;
    }
    const isAbsent =
      this.cues.has(text.replace(/[(（].*/, ''), 'absent') &&
      kindOf(text.replace(/[(（].*/, ''), this.cues) === 'value';
    const entries =
      text.length <= LONGEST && !isAbsent && /\d/.test(text)
        ? entriesOf(withHalfGrade(withSign(text, slot), slot), nameOf(slot), this.cues)
        : [];
    if (!entries.some(hasNumbers)) {
      if (isAbsent) this.readAbsence(line, text, slot);
      else this.readSentence(line, text, slot);
      return;
    }
    // Several values with nothing to tell them apart each hold in some case that was not read.
    const plain = entries.filter(
      ({ values, prefix, suffix, place }) => values.length > 0 && !prefix && !suffix && !place,
    );
    const sides = new Set(plain.map(({ values }) => (values[0].op ?? slot.op ?? '=')[0]));
    const isSpan = plain.length === 2 && sides.has('<') && sides.has('>');
    // Of C≤0.33μF，R≥15MΩ under one quantity, one is the other's condition.
    const units = entries.flatMap(({ prefix = '', values }) => (/^[A-Za-z]+$/.test(prefix) && values[0]?.unit) || []);
    const isMixed =
      units.some((unit) => !isConvertible(unit, units[0], this.cues)) && namesQuantity(slot.property, this.cues);
    const doubts: Doubt[] = isMixed || (plain.length > 1 && !isSpan) ? [...slot.doubts, 'condition'] : slot.doubts;
    for (const entry of entries) {
      if (hasNumbers(entry)) this.readEntry(line, entry, { ...slot, doubts });
      else this.readSentence(line, entry.text, slot);
    }
  }

  /** A cell in words is a clause about its row. */
  readSentence(line: RowLine, cell: string, slot: Slot): void {
    const setting = line.open(slot.keys);
    // A header such as 检验要求 is no part of what the sentence is about.
    const subject = distinct([slot.object, slot.object && slot.property.endsWith('要求') ? '' : slot.property]).join(
      '的',
    );
    line.write(subject && `${subject}：`);
    const text = closeUp(cell);
    const start = line.text.length;
    const { limits, comparisons, defects } = line.quote(text, this.analyzer.analyzeClause(text), setting);
    for (const statement of [...limits, ...comparisons, ...defects]) {
      // With nothing before it, a bound is on what the row names.
      const takesProperty =
        'property' in statement &&
        (statement.property === '' ||
          ('per' in statement && statement.property === statement.per) ||
          (statement.span.start === start &&
            (!namesQuantity(statement.property, this.cues) || !/\d/.test(text.slice(statement.span.end - start)))));
      if (takesProperty) statement.property = slot.property;
      const own =
        'property' in statement && statement.property.startsWith(statement.object ?? '')
          ? ''
          : (statement.object ?? '');
      const object = distinct([takesProperty ? slot.object : subject, own]).join('的');
      if (object) statement.object = object;
    }
    const takeDoubts = (statement: Pick<Limit, 'doubts'>): Doubt[] => {
      const { doubts = [] } = statement;
      delete statement.doubts;
      return [...doubts.filter((doubt) => doubt !== 'subject' || !subject), ...slot.doubts];
    };
    for (const comparison of comparisons) Object.assign(comparison, withDoubts(takeDoubts(comparison)));
    for (const limit of limits) {
      const doubts = takeDoubts(limit);
      // A small table inside the cell is beyond the reading of sentences.
      if (/(?:下列|如下).{0,4}[：:]\n/.test(cell)) doubts.push('condition');
      if (limit.op === '=' && !limit.strength) doubts.push('direction');
      if (!limit.unit && slot.unit?.unit) {
        if (limit.property === slot.property) Object.assign(limit, slot.unit);
        else doubts.push('unit');
      }
      Object.assign(limit, slot.origin, withDoubts(doubts));
    }
    for (const statement of slot.strength ? [...limits, ...comparisons, ...defects] : [])
      statement.strength ??= slot.strength;
  }

  /** 不得检出 forbids something, and sets no number. */
  private readAbsence(line: RowLine, text: string, slot: Slot): void {
    const setting = line.open(slot.keys);
    const object = (namesLimit(slot.property, this.cues) && slot.object) || slot.property;
    line.write(object);
    line.defects.push({
      object,
      name: '检出',
      strength: slot.strength ?? '应',
      ...setting,
      span: line.span(closeUp(text)),
    });
  }

  /** 不允许 in the row of a defect. */
  readForbidden(line: RowLine, name: string, { object, keys, strength = '应' }: Slot): void {
    const setting = line.open(keys.filter(({ text }) => text !== name));
    const own = object === name ? '' : object;
    line.write(`${own}不应有`);
    for (const [index, one] of name.split(/、(?![^(（]*[)）])/).entries()) {
      if (index > 0) line.write('、');
      line.defects.push({ ...(own && { object: own }), name: one, strength, ...setting, span: line.span(one) });
    }
  }

  /** The slot as one entry of the cell changes it. */
  private narrowed(given: Slot, { prefix: label = '', suffix, place }: Entry): Slot {
    const { cues } = this;
    const heading = readHeading(/\d/.test(label) ? '' : label, [], cues);
    const isUnitless = suffix === '无量纲';
    const slot = { ...given, unit: isUnitless ? NO_UNIT : (heading.unit ?? given.unit) };
    const prefix = cues.has(heading.name, 'generic') ? '' : heading.unit ? heading.name : label;
    const [keys, doubts]: [Key[], Doubt[]] = [[...slot.keys], [...slot.doubts]];
    // Under 允许偏差, it names what deviates.
    const isQuantity = namesQuantity(prefix, cues) && !EXTREME.test(prefix) && !cues.has(slot.property, 'tolerances');
    if (prefix && !isQuantity && !cues.has(prefix, 'ratings')) keys.push({ text: prefix });
    if (suffix && !isUnitless)
      keys.push(kindOf(suffix, cues) === 'value' ? numericKey(suffix, undefined, cues) : { text: suffix });
    const bracketed = place && this.bracketed[place];
    const bound = bracketed?.replace(/^当|时$/g, '') ?? '';
    if (bracketed) keys.push(isSelector(bound) ? numericKey(bound, undefined, cues) : { text: bracketed });
    else if (place === 'inside') doubts.push('note');
    const { plan } = slot.origin;
    if (plan) keys.push({ text: `限量${plan.level}（n=${plan.n}，c=${plan.c}）` });
    if (!isQuantity) return { ...slot, keys, doubts };
    // What the row or the column named is now what the quantity is of.
    const owner = namesLimit(slot.property, cues) || prefix.includes(slot.property) ? '' : slot.property;
    if (owner && slot.object) keys.push({ text: owner });
    return {
      ...slot,
      keys,
      doubts,
      object: slot.object || owner,
      property: prefix,
      op: cues.reader.impliedOperator(prefix) ?? slot.op,
    };
  }

  private readEntry(line: RowLine, entry: Entry, given: Slot): void {
    const slot = this.narrowed(given, entry);
    const { text, values, hasOthers } = entry;
    const { object, property } = slot;
    const setting = line.open(slot.keys);
    line.write(object && property ? `${object}的` : object);
    const propertySpan = line.span(property);
    const bounds = values.map((value) => boundOf(value, entry, slot, this.cues));
    const [first] = bounds;
    const strength = (/[应宜得]/.test(text) && this.cues.reader.strengthOf(text)) || slot.strength;
    const predicate = HAS_COMPARATOR.test(text) ? '' : predicateOf(first?.op ?? '=', strength);
    const unit = first && !values[0].unit && !first.of && /[\d⁰¹²³⁴-⁹]$/.test(text) ? first.unit : '';
    const phrase = line.write(predicate + (first?.of && !text.includes(first.of) ? `${first.of}的` : '') + text + unit);
    if (hasOthers) line.otherQuantities.push({ ...phrase, reason: 'not-understood' });
    const areOptions = /或|^[\d.、]+$/.test(text) || bounds.every(({ op }) => op === 'range');
    // +10，-5 beside 厚度 is no thickness.
    const isDeviation =
      DEVIATIONS.test(text) &&
      !this.cues.has(nameOf(slot), 'tolerances') &&
      namesQuantity(property, this.cues) &&
      !/[差移]/.test(property);
    const per = slot.keys.find((key) => RATE.test(key.text))?.text.slice(1);
    for (const [index, bound] of bounds.entries()) {
      const limit: Limit = {
        ...(object && { object }),
        property: isDeviation || (entry.isUneven && index === 1) ? `${property}偏差` : property,
        ...(per && { per }),
        ...bound,
        ...(bounds.length > 1 && areOptions && { option: index + 1 }),
        role: 'requirement',
        ...(strength && { strength }),
        ...setting,
        span: { start: phrase.start, end: phrase.end },
        ...(property && { propertySpan }),
        ...slot.origin,
      };
      // As in a sentence, a formula is a bound without a number.
      const { value, unit: _, normalUnit, of = '', ...comparison } = limit;
      if (SYMBOL_SHARE.test(of)) line.comparisons.push({ ...comparison, of });
      else line.limits.push(limit);
    }
  }
}
