// The parts that GB/T 1.1 gives a standard. Only its provisions, normative annexes included, state requirements.
import type { Block, DocumentWarning } from '../blocks.js';
import { BINDING, findCommentary } from './commentary.js';
import { isTitle, type Label, labelOf } from './labels.js';

/** `front` is the cover, the contents and the foreword, and `informative` is an annex that binds no one. */
export type Part = 'front' | 'scope' | 'references' | 'definitions' | 'provision' | 'informative' | 'commentary';

const TITLES: [Part, RegExp][] = [
  ['front', /^(?:前言|引言|目次|目录|(?:制定|修订|编制)说明)$/],
  ['scope', /^(?:(?:主题内容[与和及])?(?:适用)?范围|主题内容)$/],
  ['references', /^(?:(?:规范性)?引用(?:文件|标准)(?:名录)?|参考文献)$/],
  ['definitions', /^(?:(?:名词|术语|定义|符号|代号|缩略语|主要符号)[、和与及]?){1,4}$|^本?.{0,4}用[词语].{0,3}说明$/],
];
/** These have no number, and follow the last annex. */
const CLOSING = /^参考文献|名录$|说明$/;
const CHAPTER = /^[^，。：；]{0,10}(?:要求|规定|总则|分类|方法|规则|指标|设计)$/;
/** A foreword quotes limits too, where it says what has changed. */
const SETS_LIMIT =
  /^(?!.*(?:修改|改为|调整为|增加了|删除了|年版))[^“”"]*(?:不[应宜得](?:[大小高低少]于|超过) ?\d|[应宜]符合表)/;
const INFORMATIVE = /资料性|提示的附录|参考件/;
/** How many paragraphs under an annex's heading may say what kind it is. */
const ANNEX_HEADING_LINES = 3;

const textOf = (block: Block | undefined): string => (block?.kind === 'paragraph' ? block.text : '');
const chapterOf = ({ number }: Label): number => Number.parseInt(number, 10);

/** A part that is one chapter or section, and its number if it has one. */
interface Section {
  part: Part;
  number?: string;
}

function sectionOpenedBy(block: Block, label: Label | undefined, open: Section | undefined): Section | undefined {
  const text = label?.rest ?? textOf(block);
  if (text.length > 30 || (label?.kind === 'item' && label.style !== '1')) return undefined;
  const title = text.replaceAll(' ', '');
  const [part] = TITLES.find(([, pattern]) => pattern.test(title)) ?? [];
  if (!part) return undefined;
  if (part === 'front' || CLOSING.test(title)) return label && part === 'front' ? undefined : { part };
  // Elsewhere, 范围 is a quantity's range or a column's name.
  if (label) return part === 'scope' && chapterOf(label) > 1 ? undefined : { part, number: label.number };
  // A converter may lose the chapters' numbers, and leave their titles as plain lines.
  return (block.kind === 'paragraph' && block.heading) || (open && open.number === undefined) ? { part } : undefined;
}

function closes({ part, number }: Section, block: Block, label: Label | undefined): boolean {
  const isHeading = block.kind === 'paragraph' && block.heading === true;
  if (
    number === undefined &&
    (SETS_LIMIT.test(textOf(block)) || (!label && (isHeading || CHAPTER.test(textOf(block)))))
  )
    return true;
  if (!label) return false;
  if (label.kind === 'division') return isTitle(label.rest);
  if (label.kind === 'clause') {
    // A foreword cites the clauses that it changed, and a chapter such as 第二章 holds any that follow.
    if (label.doubtful || number?.startsWith('第')) return false;
    return number === undefined || !label.number.startsWith(`${number}.`);
  }
  if (label.style !== '1' || !isTitle(label.rest)) return false;
  if (number === undefined) return isHeading || (part === 'front' && label.number === '1');
  return chapterOf(label) > Number.parseInt(number, 10);
}

/** For each block, the part that it is in. */
export function findParts(blocks: Block[], warnings: DocumentWarning[]): Part[] {
  const commentary = findCommentary(blocks, warnings);
  const parts: Part[] = [];
  let section: Section | undefined;
  let body: Part = 'provision';
  let hasBegun = false;
  let hasClauses = false;
  for (const [index, block] of blocks.entries()) {
    const label = labelOf(textOf(block));
    const isClause =
      label?.style === 'dotted' && !label.doubtful && /^\d/.test(label.number) && /[。：]/.test(label.rest);
    const opened = sectionOpenedBy(block, label, section);
    if (opened || (section && closes(section, block, label))) section = opened;
    if (opened && !hasBegun && (opened.part === 'front' || opened.part === 'scope')) parts.fill('front');
    if (label?.style === 'appendix' && isTitle(label.rest.replace(/[(（].{0,8}[)）]/, ''))) {
      const heading = blocks.slice(index, index + ANNEX_HEADING_LINES).map(textOf);
      body = INFORMATIVE.test(heading.join('').replaceAll(' ', '')) ? 'informative' : 'provision';
    } else if (
      label &&
      /^\d/.test(label.number) &&
      (opened?.part === 'scope' || (!hasClauses && (isClause || (!hasBegun && chapterOf(label) === 1))))
    ) {
      // The annexes so far were lines of the contents, or belong to an earlier standard in the same file.
      body = 'provision';
    }
    hasBegun ||= section?.part === 'scope' || (!section && BINDING.test(textOf(block)));
    hasClauses ||= isClause;
    parts.push(commentary[index] ? 'commentary' : body === 'informative' ? body : (section?.part ?? body));
  }
  return parts;
}
