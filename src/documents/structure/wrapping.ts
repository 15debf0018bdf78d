// Joins lines that a page or an editor wrapped. A line with no full stop is often a whole clause, so it takes evidence.
import { MAX_CLAUSE_LENGTH } from '../../standards/pipeline.js';
import { type Block, joint, type Paragraph } from '../blocks.js';
import { captionOf, EQUATION_NUMBER, isLabel, isTitle, labelOf } from './labels.js';

const FINISHED = /[。！？；;：:∶.!?][”’）)]?$/;
const CANNOT_END =
  /(?:[，,、（(《“≤≥＜＞～]|[大小高低少等]于|超过|不[应宜得]|必须|应当|符合|[或及与且]|(?<![饱中总调缓拌掺之温柔亲平方])和)$/;
const AWAITS_NUMBER = /(?:[≤≥＜＞～~±]|[大小高低少等]于|超过|[应宜][为取]|达到|至少|控制在)$/;
const CANNOT_START = /^(?:[，,、。；）)》”％%℃]|的(?!确)|时[，,]|[为于] ?[\d±]|(?:[cm]?m|MPa|kN)[²³2]?[，。；,;的时])/;
/** Its subject is on the numbered line above. */
const STARTS_PREDICATE = /^(?:[均尚]?不[应宜得]|[均尚]?应(?![力变用急])|宜|必须|不?[大小高低少]于|不?超过)/;
/** Such as 检验方法：. */
const STARTS_FIELD = /^(?:式中|\[公式|\$\$|[图表] ?[A-Z\d]|条 ?文 ?说 ?明|[^，。,]{1,6}[：:])/;
/** Narrower text than this many columns is not taken to be wrapped. */
const LEAST_WIDTH = 30;
const LONGEST_TITLE = 32;
/** In the midst of a sentence: a caption and a header, a value that runs into its test method, or into the next value. */
const FUSED_TABLE = /表 ?[A-Z]?[\d.]+[^，。]{0,40}(?:项 ?目|序 ?号)|\d(?:GB|附录)|\.\d{3,}\.\d|\d{10}/;

function widthOf(text: string): number {
  let width = text.length;
  for (let i = 0; i < text.length; i++) if (text.charCodeAt(i) > 0x2000) width++;
  return width;
}

const isFinished = (text: string): boolean => FINISHED.test(text.slice(-2));

/**
 * The width from which a line is full, if the text is wrapped at a margin. Then its unfinished lines are the widest
 * and alike, and finished lines close them: a list of clauses without full stops has no such pattern.
 */
function marginOf(lines: Paragraph[]): number {
  const widths = lines.map(({ text }) => widthOf(text));
  const widest = widths.toSorted((a, b) => a - b)[Math.floor(widths.length * 0.95)];
  const margin = widest * 0.85;
  const full = lines.filter((_, index) => widths[index] >= margin);
  const unfinished = full.filter(({ text }) => !isFinished(text)).length;
  const finished = lines.filter(({ text }) => isFinished(text)).length;
  const wrapped = unfinished >= 2 && unfinished >= full.length * 0.6 && finished >= unfinished / 8;
  return wrapped && widest >= LEAST_WIDTH ? margin : Infinity;
}

/** `start` is the line that this one goes on from, or the line itself. */
function runsOn(line: Paragraph, next: Paragraph, start: Paragraph, margin: number, numbered: boolean): boolean {
  // A term's number stands alone above it, as any number may in converted text.
  if (isLabel(line.text) && labelOf(`${line.text} `)?.style === 'dotted' && !labelOf(next.text))
    return !captionOf(next.text);
  if (line.text.includes('=') && EQUATION_NUMBER.test(line.text.slice(-20))) return false;
  if (line.wraps === false || line.heading || next.heading || (captionOf(line.text) && !line.wraps)) return false;
  const label = labelOf(next.text);
  const dangles = CANNOT_END.test(line.text.slice(-2));
  // A line may break before a number in the text: 应符合本规范第|5.1.2 条.
  if (/[第表图式]$/.test(line.text) && ((label && line.wraps) || /^[A-Z]?[\d. ]+[条节章款的中]/.test(next.text)))
    return true;
  if (label?.isBare && !/^1 \p{sc=Han}{2}/u.test(next.text) && AWAITS_NUMBER.test(line.text.slice(-3))) return true;
  if (label && !label.doubtful) return false;
  if (isFinished(line.text)) return line.wraps === true && !label && !STARTS_FIELD.test(next.text);
  const isFull = line.wraps || widthOf(line.text) >= margin;
  // Lines that start alike are entries of a list.
  if (!isFull && line.text.length > 8 && next.text.startsWith(line.text.slice(0, 8))) return false;
  if (CANNOT_START.test(next.text)) return true;
  if (dangles) return isFull || !STARTS_FIELD.test(next.text) || /符合$/.test(line.text);
  if (isFull || (STARTS_PREDICATE.test(next.text) && labelOf(line.text)?.style === 'dotted')) return true;
  if (!numbered || label || STARTS_FIELD.test(next.text) || !/[。，；：]/.test(next.text)) return false;
  // Among numbered clauses, a sentence that stops short goes on. A term with its English name, or a formula, does not.
  const content = labelOf(line.text)?.rest ?? line.text;
  const stopsShort = /[\p{sc=Han}\d]$/u.test(content.slice(-2)) || /[，。][^=]*[A-ZⅠ-Ⅻ]$/.test(content.slice(-60));
  const isLong = content.length > LONGEST_TITLE && !/[a-z]/.test(content);
  const isMidSentence = start !== line && /[，,]/.test(start.text) && !next.text.includes('——');
  return (isMidSentence || (widthOf(line.text) >= LEAST_WIDTH && (!isTitle(content) || isLong))) && stopsShort;
}

export function joinWrapped(blocks: Block[]): Block[] {
  const lines = blocks.filter((block): block is Paragraph => block.kind === 'paragraph' && block.wraps === undefined);
  const margin = marginOf(lines);
  const joined: Block[] = [];
  let previous: Paragraph | undefined;
  let start: Paragraph | undefined;
  let numbered = false;
  for (const block of blocks) {
    if (block.kind === 'table') {
      joined.push(block);
      previous = undefined;
      continue;
    }
    if (previous && runsOn(previous, block, start ?? previous, margin, numbered)) {
      const open = joined.at(-1) as Paragraph;
      open.text += (isLabel(previous.text) ? ' ' : joint(previous.text, block.text)) + block.text;
      open.wraps = block.wraps;
      open.unreliable ||= block.unreliable;
    } else {
      joined.push({ ...block });
      start = block;
    }
    numbered ||= labelOf(block.text)?.kind === 'clause';
    previous = block;
  }
  return joined;
}

/**
 * A text that was saved with no line breaks is one paragraph, too long to be a clause. It is cut at its full stops. In
 * its tables nothing parts one cell's digits from the next's.
 */
export function splitRunOn(block: Block): Block[] {
  if (block.kind !== 'paragraph' || block.text.length <= MAX_CLAUSE_LENGTH) return [block];
  return block.text
    .split(/(?<=。) ?/)
    .map((text) => ({ ...block, text, wraps: false, ...(FUSED_TABLE.test(text) && { unreliable: true }) }));
}
