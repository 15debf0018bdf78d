// Converters start a new line wherever a glyph is raised or overlaps the one before it. In Founder's fonts, that is inside
// numbers:
//
//   不超过0.
//   1m。
import { type Block, joint, type Paragraph } from '../../blocks.js';
import { raise } from '../../characters.js';

/** How a line ends and how the next starts, where the two are one line in any text. */
const SEAMS: [end: RegExp, start: RegExp][] = [
  [/[(（［]$/, /^/],
  [/$/, /^[)）］，。；]/],
  [/(?<!—)—{1,2}$/, /^—{1,2}\p{sc=Han}/u],
  [/(?:^|\s)单位[：:]?$/, /^[a-zμ]+\/\S+$/],
  // A number in a sentence, and its unit.
  [/[，为于过]\D{0,20}[\d.×−-]*\d$/, /^(?:[a-zμ]{1,3}(?:\/[a-zA-Z]{1,3})?[，。；]|年 ?\d)/],
  // An annex in the contents would pass for the annex itself, without its title and dots.
  [/^附 ?录 ?[A-Z][^.…。]{0,12}$/, /\.{6}|…{3}/],
];
/** 单位：mg/m, and then 3. */
const POWER: [RegExp, RegExp] = [/单位.{0,12}[/／] ?[mｍ]$|[(（][^)）]*[mｍ]$/, /^[23２３]$/];
/** A lower deviation of 0 has joined the digits of its size, and the upper one follows. */
const DEVIATION: [RegExp, RegExp] = [/\p{sc=Han} ?\d+0$/u, /^\+ ?\d[\d.]*(?: ?mm|$)/];
const POINTS: [RegExp, RegExp][] = [
  [/[\d０-９][.．\ue010]$/, /^[\d０-９]/],
  [/[\d０-９]$/, /^[.．\ue010]/],
];
/** Where many numbers are broken at their points, so is any run of digits and letters. */
const LATIN: [RegExp, RegExp] = [/(?![，；：;:])[!-~！-～±×·Ωμ℃]$/, /^[!-~！-～—±×·Ωμ℃]/];
/** A number before a name may be that of the next row. */
const NEXT_ROW: [RegExp, RegExp] = [/[\d０-９]$/, /^.{1,3} \p{sc=Han}/u];
const ENOUGH = 8;
/** Only so much of a line's end is looked at, and a line grows no longer than the second. */
const [END_LENGTH, LONGEST_LINE] = [40, 200];

const meets = ([end, start]: [RegExp, RegExp], before: Paragraph, after: Paragraph): boolean =>
  start.test(after.text) && end.test(before.text.slice(-END_LENGTH));

/** The two as one, or undefined if they are not. Shreds may have been written out of order, so their numbers are doubted. */
function joined(before: Paragraph, after: Paragraph, mayBeShred: boolean): Paragraph | undefined {
  if (before.text.length >= LONGEST_LINE || before.wraps === false) return undefined;
  const is = (seam: [RegExp, RegExp]): boolean => meets(seam, before, after);
  const isShred = mayBeShred && is(LATIN) && !is(NEXT_ROW);
  if (!isShred && ![...SEAMS, POWER, DEVIATION].some(is)) return undefined;
  const isDoubted = is(DEVIATION) || (isShred && /[\d０-９]/.test(before.text.slice(-2) + after.text[0]));
  const unreliable = before.unreliable || after.unreliable || isDoubted;
  const rest = is(POWER) ? raise(after.text) : (isShred ? '' : joint(before.text, after.text)) + after.text;
  return { ...before, text: before.text + rest, wraps: after.wraps, ...(unreliable && { unreliable }) };
}

export function joinShreds(source: Block[]): Block[] {
  const isAtPoint = (block: Block, at: number): boolean => {
    const above = source[at - 1];
    return (
      block.kind === 'paragraph' && above?.kind === 'paragraph' && POINTS.some((seam) => meets(seam, above, block))
    );
  };
  const isShredded = source.filter(isAtPoint).length >= ENOUGH;
  const blocks: Block[] = [];
  let lastLine = 0;
  for (const block of source) {
    const last = blocks.at(-1);
    const line = block.kind === 'paragraph' ? (block.place.line ?? 0) : 0;
    // An empty line parts two cells.
    const whole =
      last?.kind === 'paragraph' &&
      block.kind === 'paragraph' &&
      joined(last, block, isShredded && line - lastLine <= 1);
    if (whole) blocks[blocks.length - 1] = whole;
    else blocks.push(block);
    lastLine = line;
  }
  return blocks;
}
