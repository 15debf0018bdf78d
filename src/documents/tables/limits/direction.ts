// Which way a bare number in a cell bounds. The nearest thing that says so decides.
import type { Operator } from '../../../standards/types.js';
import type { Cues } from '../cues.js';
import type { Context } from './context.js';
import { type Keys, withoutOwnExtreme } from './keys.js';

type Side = '<=' | '>=' | undefined;

/** A row that is one end of its quantity's range. */
export const EXTREME = /^(?:最[大小高低]|[上下]限)值?$/;
/** Beside the least and the most, a nominal or a typical value bounds nothing. */
const NOMINAL = /^(?:[公标]称|典型)值?$/;
/** A value to calculate with, whatever its quantity. */
const DESIGN_VALUE = /(?:设计|标准|特征)值/;

/** The last two characters of a name say what kind of quantity it is: 照度 in 平均水平照度Eh. */
function headOf(name: string): string {
  return /\p{sc=Han}{2}(?=\P{sc=Han}*$)/u.exec(name.replace(/[(（].*|[限数]?值$/, ''))?.[0] ?? name;
}

export class Directions {
  /** The citing sentence bounds only the quantities that it names, if it names any of the table's. */
  private readonly namesSome: boolean;
  /** All the table's values are of one quantity. */
  private readonly isAlone: boolean;

  constructor(
    private readonly context: Context,
    measures: string[],
    private readonly cues: Cues,
  ) {
    this.namesSome = measures.some((measure) => this.isCited(measure));
    this.isAlone = new Set(measures.filter(Boolean)).size <= 1;
  }

  /** `undefined` if nothing gives a direction. */
  of(row: Keys, column: Keys): Operator | undefined {
    const { context } = this;
    const own = [column.measure, row.measure];
    const cases = [...column.cases, ...row.cases.filter(({ text }) => EXTREME.test(text))];
    const near = [...own, column.generic, row.generic, ...cases.map(({ text }) => text)];
    const isOwnDerived = own.some((name) => this.isDerived(name));
    const kind = isOwnDerived ? undefined : this.first(own, 'kinds');
    const isCited = !this.namesSome || column.measure === '' || this.isCited(column.measure);
    // 不得超过表1的限值 does not make a ceiling of the table's one 去除率.
    const cited = isCited && !(kind && !this.namesSome && kind[0] !== context.op?.[0]) ? context.op : undefined;
    // Under 允许偏差, a row such as 最小厚度 names what deviates.
    const deviates = this.cues.has(column.measure || context.quantity, 'tolerances');
    // Under 规定值或允许偏差, a row such as 压实度 has the first.
    const tolerance = deviates ? (column.measure.includes('或') && kind) || '<=' : undefined;
    // What the title says of one quantity, it does not say of another in the same table.
    const isTitled = column.measure === '' || context.title.name.includes(headOf(column.measure));
    const [title, subject] = [isTitled ? context.title.name : '', isCited && isTitled ? context.subject : ''];
    const measure = column.measure || row.measure;
    const phrase = measure ? context.phrases.find(({ text }) => text.includes(headOf(measure))) : undefined;
    const stated = row.op ?? column.op ?? phrase?.op ?? context.title.op ?? tolerance;
    const isNominal = [...row.cases, ...column.cases].some(({ text }) => NOMINAL.test(text));
    if (stated || isNominal || this.isContradicted(column.measure)) return stated;
    // Where performance must reach the table, 最高车速 is a floor, though 最大功耗 is not.
    if (cited === '>=' && this.first([row.measure], 'extremes') === '<=') return kind ?? cited;
    return (
      this.first(near, 'extremes') ??
      context.noted ??
      cited ??
      (context.isPrescribed && DESIGN_VALUE.test(column.measure || context.title.name) ? '=' : undefined) ??
      kind ??
      this.first([this.isAlone ? context.title.name : title], 'extremes') ??
      this.first(isOwnDerived ? [] : [title, subject].filter((name) => !this.isDerived(name)), 'kinds') ??
      this.first([subject], 'extremes') ??
      this.first([...near, context.title.name, context.subject], 'limits') ??
      (context.isPrescribed && context.strength ? '=' : undefined) ??
      (context.binds && this.cues.has(title, 'harms') ? '<=' : undefined)
    );
  }

  /** 性能不应低于表1 means no worse, which is less for some quantities. Only a known kind, or a sign, tells. */
  isGuess(row: Keys, column: Keys): boolean {
    const { op, subject, title } = this.context;
    const names = [column.measure, row.measure];
    if (row.op ?? column.op) return false;
    if (!op)
      return this.cues.has(title.name + subject, 'specifications') && names.some((name) => this.mayBeRating(name));
    if (op !== '>=' || !/(?:性能|指标)$/.test(subject)) return false;
    const isOwn = row.measure !== '' || !this.isAlone;
    return isOwn && !this.first(names, 'kinds') && !names.some((name) => /最[大小高低]/.test(name));
  }

  /** Among a product's parameters, 最大开度 may be what it must reach. */
  private mayBeRating(name: string): boolean {
    const side = this.first([name], 'extremes');
    const isNamed = /最.(?!值)\p{sc=Han}{2}/u.test(name) && !this.first([name], 'limits');
    return isNamed && side !== undefined && side !== this.first([name], 'kinds');
  }

  /** The header of the one quantity says 最大 and the title 最小, or the reverse. */
  private isContradicted(measure: string): boolean {
    const [header, title] = [measure, this.context.title.name].map((name) => this.first([name], 'extremes'));
    return (this.isAlone || this.context.op === title) && Boolean(header && title) && header !== title;
  }

  /** 能耗 is a ceiling, but 能耗下降率 is not, nor is 不合格率 a floor. 强度损失率 is a kind of its own. */
  private isDerived(name: string): boolean {
    const plain = name.replace(/[(（].*|\P{sc=Han}+$/u, '');
    const stem = plain.replace(/[率量值比]$/, '');
    const source = this.cues.withoutEnd(stem, 'changes');
    const kindOf = (text: string): Side => this.first([text], 'kinds');
    if (source !== stem) return kindOf(plain) === kindOf(source);
    return this.cues.has(plain, 'inverses');
  }

  private isCited(measure: string): boolean {
    return measure !== '' && this.context.subject.includes(headOf(measure));
  }

  /** From the first name that has a word of a category. A name with both 最大 and 最小 says nothing. */
  private first(names: string[], category: 'extremes' | 'kinds' | 'limits'): Side {
    for (const name of names) {
      const sides = withoutOwnExtreme(name, this.cues)
        .split(/[或和及与、]/)
        .flatMap(
          (part) =>
            this.cues.reader.impliedOperator(part, category === 'extremes' ? ['extremes', 'adverbs'] : [category]) ??
            [],
        );
      // Of 最高允许排水量或最低重复利用率, the first is the rule and the second the exception.
      if (sides.length > 0 && (sides.every((side) => side === sides[0]) || name.includes('或'))) return sides[0];
    }
    return undefined;
  }
}
