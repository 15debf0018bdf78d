// Converters start a new line wherever a glyph overlaps the one before it, which in Founder's fonts is inside numbers:
//
//   不超过0.
//   1m。
import { type Block, joint, type Paragraph } from '../../blocks.js';
import { raise } from '../../characters.js';

const [DIGIT, LATIN] = ['[\\d０-９]', '[!-~！-～—±×·Ωμ℃\\ue010]'];
const AT_POINT = new RegExp(`^${DIGIT}[.．\\ue010]\\n${DIGIT}|^${DIGIT}\\n[.．\\ue010]|^\\n\\ue010`);
const IN_LATIN = new RegExp(`(?![，；：;:—])${LATIN}\\n${LATIN}`);
const ENOUGH = 8;
const LONGEST_LINE = 200;

const seamOf = (before: string, after: string): string => `${before.slice(-2)}\n${after[0]}`;
const isAtPoint = (before: string, after: string): boolean =>
  AT_POINT.test(seamOf(before, after)) || AT_POINT.test(seamOf(before, after).slice(1));

/** What no text has at the end of a line or the start of one, however it was made. */
function isBroken(before: string, after: string): boolean {
  return (
    /[(（［]$/.test(before) ||
    (/(?:^|\s)单位[：:]?$/.test(before) && /^[a-zμ]+\/\S+$/.test(after)) ||
    /^[)）］，。；]/.test(after) ||
    (/^—{1,2}$/.test(before.slice(-3).replace(/^[^—]+/, '')) && /^—\S/.test(after) && /\p{sc=Han}/u.test(after))
  );
}

/** The power of a unit that ends a line, as in 单位：mg/m, and then 3. */
const isPower = (before: string, after: string): boolean =>
  /^[23２３]$/.test(after) && /单位.{0,12}[/／] ?[mｍ]$|[(（][^)）]*[mｍ]$/.test(before.slice(-24));

export function joinShreds(source: Block[]): Block[] {
  const textAt = (at: number): string => (source[at]?.kind === 'paragraph' ? source[at].text : '');
  const isShredded = source.filter((_, at) => textAt(at) && isAtPoint(textAt(at - 1), textAt(at))).length >= ENOUGH;
  const blocks: Block[] = [];
  for (const [at, block] of source.entries()) {
    const [last, text] = [blocks.at(-1) as Paragraph, textAt(at)];
    const before = textAt(at - 1) && text && last.text.length < LONGEST_LINE && last.wraps !== false ? last.text : '';
    // An empty line parts two cells, and a number before a name may be the next row's.
    const isNext =
      block.kind === 'paragraph' && (block.place.line ?? 0) - ((source[at - 1] as Paragraph)?.place?.line ?? 0) <= 1;
    const isShred =
      isShredded &&
      before !== '' &&
      isNext &&
      IN_LATIN.test(seamOf(before, text).slice(-3)) &&
      !(/^.{1,3} \p{sc=Han}/u.test(text) && !/[.．\ue010]$/.test(before) && /[\d０-９]$/.test(before));
    if (block.kind === 'table' || !before || !(isShred || isBroken(before, text) || isPower(before, text))) {
      blocks.push(block);
      continue;
    }
    // Shreds may have been written out of order.
    const unreliable = last.unreliable || block.unreliable || (isShred && /[\d０-９]/.test(before.slice(-2) + text[0]));
    const rest = isPower(before, text) ? raise(text) : (isShred ? '' : joint(before, text)) + text;
    blocks[blocks.length - 1] = { ...last, text: before + rest, wraps: block.wraps, ...(unreliable && { unreliable }) };
  }
  return blocks;
}
