// The headings above a clause. They often name what it is about: under 绝缘电阻, it says only 应不小于20MΩ.
import type { Block } from '../blocks.js';
import { closeUp } from '../tables/cell-text.js';
import { type Label, labelOf } from './labels.js';
import { LeadIn, MAX_CONTEXT, NO_LEAD_IN } from './lead-in.js';

export interface Heading {
  number: string;
  /** As it is written, with its number. */
  text: string;
  title: string;
  /** The thing or the quantity in its title, or `''` if there is none, as in 一般规定. */
  name: string;
  /** It is one of several alike, which are cases of one thing: 向汽车发油 and 向铁路发油. Known when the next is read. */
  isCase: boolean;
}

export interface Topic {
  /** The headings above a clause, outermost first. */
  headings: Heading[];
  /** It is in a chapter or an annex on how to test or to classify, where most numbers are not requirements. */
  isProcedure: boolean;
  /** It is in a chapter or a section of requirements, whose tables bind even if no sentence says so. */
  isRequired: boolean;
}

const GENERAL =
  /^(?:一般|基本|通用|其[他它]|技术|性能|总体)?(?:总则|通则|概述|规定|要求|其他|特性|原则|指标|条件|附则)?$|检验项目$|^(?:主控|一般)项目$/;
const PROCEDURE =
  /(?<!要求[和与及、])(?:试验|检验|检测|测定|测试|测量|分析|监测|检定|校准)(?:方法|步骤|程序)|的(?:测定|测试)|[谱度定]法$|^(?:试剂|培养基|精密度|方法原理|步骤$|(?:产品)?分类(?:$|[和与及、]))/;
const REQUIREMENTS = /^(?:技术|性能|质量)?要求|(?:指标|限值)$/;
const NO_SUBJECT =
  /^(?:不?[应宜得]?不?(?:[大小高低少]于|超过)|[应宜][为在]|[≤≥<>＜＞±]|[-+(（]?[\d.]+[^\p{sc=Han}]{0,24}$)/u;
export const LONGEST_NAME = 20;
export const ANNEX_KIND = /^[(（]?(?:(?:资料性|规范性|标准的|提示的)(?:附录)?|参考件|补充件)[)）]?/;

function nameOf(title: string): string {
  if (GENERAL.test(title) || title.length > LONGEST_NAME || title.includes('，')) return '';
  return title.replace(/的?(?:技术|基本|一般)?(?:要求|规定)$/, '');
}

/** Whether two names differ only in a word or two before a common end. */
function areParallel(a: string, b: string): boolean {
  return (
    a !== b && Math.min(a.length, b.length) > 2 && a.slice(-2) === b.slice(-2) && Math.abs(a.length - b.length) <= 3
  );
}

export class Headings {
  /** The nearest heading, as it is written. */
  section = '';
  topic: Topic | undefined;
  /** An annex has its kind and its title on lines of their own. */
  awaitsTitle = false;
  /** Outermost first. */
  private path: Heading[] = [];

  open(text: string, label: Label | undefined): void {
    const title = closeUp(label?.rest ?? text)
      .replace(ANNEX_KIND, '')
      .replace(/(?<=\p{sc=Han})[a-z][a-z -]{3,}$/u, '');
    const own = { title: title.slice(0, MAX_CONTEXT), name: nameOf(title) };
    if (!label && this.awaitsTitle) {
      Object.assign(this.path[0], own, { text: `${this.path[0].text} ${text}`.slice(0, MAX_CONTEXT) });
    } else {
      const number =
        label?.style === 'appendix' ? label.number.slice(-1) : label?.kind === 'division' ? '' : (label?.number ?? '');
      const above = this.above(number);
      const sibling = this.path[above.length];
      const isCase = /\d/.test(number) && sibling !== undefined && areParallel(sibling.name, own.name);
      if (isCase) sibling.isCase = true;
      this.path = [...above, { number, text: text.slice(0, MAX_CONTEXT), ...own, isCase }];
    }
    this.awaitsTitle = title === '' && (label ? label.style === 'appendix' : this.awaitsTitle);
    this.update();
  }

  /** The heading as a lead-in, for a paragraph that starts without a subject. */
  leadInFor(text: string): LeadIn {
    const name = this.path.at(-1)?.name;
    return name && !name.includes('、') && NO_SUBJECT.test(text) ? new LeadIn(`${name}：`) : NO_LEAD_IN;
  }

  /** A clause is not about the headings that are numbered beside it. */
  closeBefore(number: string): void {
    const last = this.path.at(-1)?.number;
    if (!last || !number || number === last || number.startsWith(`${last}.`)) return;
    this.path = this.above(number);
    this.update();
  }

  /** An old annex numbers its clauses A1 and A1.1. */
  private above(number: string): Heading[] {
    return this.path.filter(
      (heading) =>
        heading.number && number.startsWith(/\d$/.test(heading.number) ? `${heading.number}.` : heading.number),
    );
  }

  private update(): void {
    this.section = this.path.at(-1)?.text ?? '';
    const isUnder = (pattern: RegExp): boolean => this.path.some(({ title }) => pattern.test(title));
    this.topic = { headings: this.path, isProcedure: isUnder(PROCEDURE), isRequired: isUnder(REQUIREMENTS) };
  }
}

/** Whether the next paragraph is numbered under this one, as 3.1 is under 3. */
export function headsNext(label: Label, next: Block | undefined): boolean {
  return next?.kind === 'paragraph' && labelOf(next.text)?.number.startsWith(`${label.number}.`) === true;
}

/** A short line with a clause's number and nothing under it is a clause: 5.1.2 表面平整. */
export function headsNothing({ number }: Label, next: Block | undefined): boolean {
  const isClosed = !next || (next.kind === 'paragraph' && labelOf(next.text)?.style === 'dotted');
  return isClosed && number.split('.').length > 2;
}
