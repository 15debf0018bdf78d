// What the glyphs of a font stand for, and how wide they are, where the file says otherwise.

import { groupBy } from '../../base/lists-by-key.js';
import { narrow } from '../../text/fold.js';
import { fromSymbolFont, isSymbolFont, UNREADABLE } from '../characters.js';
import { decodeFounder, FOUNDER_SIGNS } from './founder.js';
import { blankFalseLatin } from './legibility.js';
import type { Glyph } from './page.js';

/** Full-width signs that belong to numbers and units. Those that belong to sentences keep their width. */
const WIDE = /[０-９Ａ-Ｚａ-ｚ．／％＋－]/;
const HAN = /[\u4e00-\u9fff]/;
/** Founder's older Latin fonts, which claim to be full-width. */
const OVERSTATED = /(?:^|\+)E-[A-Z]{2}/;
const BRACKET_PIECE = /[\uf8e5-\uf8fe\u239b-\u23ad]/;
/** What the Symbol font's codes rightly stand for, where pdf.js has decoded them. */
const DECODED_SYMBOL = /[°±×÷·¬µ]/;
const NO_CHARACTER = /[\p{Co}\p{Cc}\p{Cn}]/u;

function textOf({ text, ink: { font } }: Glyph): string {
  if (HAN.test(text)) return text;
  if (BRACKET_PIECE.test(text) || text.trim() === '') return ' ';
  if (text === '〜') return '～';
  if (WIDE.test(text)) return String.fromCharCode(narrow(text.charCodeAt(0)));
  if (/[\ufb00-\ufb04\ufe10-\ufe19\ufe35-\ufe44]/.test(text)) return text.normalize('NFKC');
  const shown =
    FOUNDER_SIGNS.get(text) ?? (DECODED_SYMBOL.test(text) && isSymbolFont(font) ? text : fromSymbolFont(text, font));
  return NO_CHARACTER.test(shown) ? UNREADABLE : shown;
}

/** Whether glyphs that claim to be a full size wide are set closer than that. */
function overstatesWidths(glyphs: Glyph[]): boolean {
  const isNarrow = ({ text }: Glyph): boolean => /^[\w.]$/.test(text);
  if (glyphs.some((glyph) => isNarrow(glyph) && glyph.width < glyph.size * 0.9)) return false;
  return glyphs.some((glyph, index) => {
    const step = Math.hypot(glyphs[index + 1]?.x - glyph.x, glyphs[index + 1]?.y - glyph.y) / glyph.size;
    return isNarrow(glyph) && step > 0.2 && step < 0.8;
  });
}

/** In sizes, as in Times. */
function usualWidth(text: string): number {
  return /[MWm%]/.test(text) ? 0.9 : /[A-Zw]/.test(text) ? 0.72 : 0.54;
}

/** Gives a glyph of such a font the room that it really takes. Its origin may even lie past that of the next glyph. */
function fitWidth(glyph: Glyph, next: Glyph | undefined): void {
  glyph.width = Math.min(glyph.width, glyph.size * usualWidth(glyph.text));
  if (!next || glyph.ink.turn !== 0 || Math.abs(next.y - glyph.y) > glyph.size / 4) return;
  const step = next.x - glyph.x;
  if (step <= 0 && step > -glyph.size / 2) glyph.x = next.x - glyph.size / 100;
  // Digits are alike in width, so only between two of them does a little room mean a space.
  const isClose = step > 0 && step < glyph.width + glyph.size * 0.3;
  if (isClose && !/^\d\d$/.test(glyph.text + next.text)) glyph.width = step;
}

/** A Chinese character is square, so a font in which it is half as wide as its size is drawn at half the size. */
function fitSizes(members: Glyph[]): void {
  const sample = members.find(({ text, ink }) => HAN.test(text) && !ink.invisible);
  const scale = sample ? sample.width / sample.size : 1;
  if (scale > 0.3 && scale < 0.6) for (const glyph of members) glyph.size *= scale;
}

export function decodeFonts(glyphs: Glyph[]): void {
  const overstated = new Set<string>();
  const fonts = groupBy(glyphs, ({ ink }) => ink.font);
  decodeFounder(fonts);
  for (const [font, members] of fonts) {
    blankFalseLatin(members);
    for (const glyph of members) glyph.text = textOf(glyph);
    fitSizes(members);
    if (OVERSTATED.test(font) || overstatesWidths(members)) overstated.add(font);
  }
  for (const [index, glyph] of glyphs.entries()) {
    if (glyph.text < '\x7f' && overstated.has(glyph.ink.font)) fitWidth(glyph, glyphs[index + 1]);
  }
}
