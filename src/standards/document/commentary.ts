// Tells the commentary (条文说明), which binds no one, from the provisions. It follows them whole under the same
// numbers, or follows each clause; converters often lose its title.
import type { Block, DocumentWarning } from './blocks.js';
import { compareNumbers, isTitle, labelOf } from './labels.js';

const TITLE =
  /^(?:附[:：件]{0,2}|[一二三四五六七八九十]、|《[^》]+》[\w/.—-]*|.{2,30}(?:规范|标准|规程)[\w/.—-]*)?[【[（(]?条文(?:说明|解释)[】\]）)]?[:：]?$/;
const PREFIX = /^(?:[【[]条文说明[】\]]|条文说明[:：])/;
const BINDING = /应[当符按根为采设满]|不[应宜得]|必须/;
/** How many paragraphs on each side show whether the tone changes where the numbers start again. */
const SAMPLE = 150;

export function isCommentaryTitle(text: string): boolean {
  return text.length < 80 && text.includes('文') && TITLE.test(text.replaceAll(' ', ''));
}

function bindingShare(blocks: Block[]): number {
  const texts = blocks.flatMap((block) => (block.kind === 'paragraph' && block.text.includes('。') ? block.text : []));
  const characters = texts.reduce((sum, text) => sum + text.length, 1);
  return texts.reduce((sum, text) => sum + text.split(BINDING).length - 1, 0) / characters;
}

/** Commentary explains where provisions command. A second standard in the same file commands as much as the first. */
function readsAsCommentary(blocks: Block[], first: number, at: number): boolean {
  const after = blocks.slice(at, at + SAMPLE);
  const explaining = after.filter((block) => block.kind === 'paragraph' && /^.{0,16}本条(?!例)/.test(block.text));
  return (
    explaining.length > after.length / 10 ||
    bindingShare(after) < bindingShare(blocks.slice(first, Math.min(at, first + SAMPLE * 4))) * 0.6
  );
}

/** For each block, whether it is commentary. */
export function findCommentary(blocks: Block[], warnings: DocumentWarning[]): boolean[] {
  const flags = blocks.map(() => false);
  /** The latest number among the provisions, and the first with its index. */
  let latest: string | undefined;
  let first = { number: '', index: 0 };
  const articles = new Set<string>();
  let titled = false;
  /** Only headings so far: a table of contents names the commentary too. */
  let hasContents = false;
  for (const [index, block] of blocks.entries()) {
    if (block.kind === 'paragraph') {
      const label = labelOf(block.text);
      const number = label?.style === 'dotted' && !label.doubtful ? label.number : undefined;
      const heads = label !== undefined && isTitle(label.rest);
      if (isCommentaryTitle(block.text) || PREFIX.test(block.text)) titled = latest !== undefined || !hasContents;
      else if (label?.style === 'article') {
        // Articles are told apart by whether their number has been seen.
        titled &&= articles.size === 0 || articles.has(label.number);
        if (!titled) articles.add(label.number);
      } else if (number && latest && compareNumbers(number, latest) > 0) {
        titled = false;
        if (!heads) latest = number;
      } else if (number && latest && !heads) {
        const chapter = number.split('.')[0];
        const restarts = compareNumbers(chapter, first.number.split('.')[0]) <= 0 && chapter !== latest.split('.')[0];
        if (restarts && titled) return flags.fill(true, index);
        if (restarts && readsAsCommentary(blocks, first.index, index)) {
          const message = `the numbers start again at ${number} and the text explains, so the rest is taken as commentary`;
          warnings.push({ code: 'UNMARKED_COMMENTARY', message, ...block.place });
          return flags.fill(true, index);
        }
        if (!titled) latest = number;
        if (restarts) first = { number, index };
      } else if (number && !heads && !titled) {
        latest = number;
        first = { number, index };
      }
      hasContents ||= heads;
      if (latest === undefined && label && !heads) hasContents = false;
    }
    flags[index] = titled;
  }
  return flags;
}
