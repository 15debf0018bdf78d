// Whether a page's text layer says what the page shows. A font need not record which character each glyph is, and then
// its text comes out as other characters.
import { groupBy } from '../../base/lists-by-key.js';
import { UNREADABLE } from '../characters.js';
import type { Glyph } from './page.js';

/** Signs that the first codes of a font fall on, and letters and scripts that a Chinese standard has no use for. */
const ODD = /[!"#$&'@^`¡-¦¨-¯´¶¸»¿-ÖÙ-öù-\u02af\u0400-\u1cff\u3400-\u4dbf\ua000-\ud7ff\ufffd]/;
const HAN = /[\u4e00-\u9fff]/;
const LATIN = /^[!-~À-ÖØ-öø-ſ]$/;
/** A font is garbled if this share of its glyphs are odd, and they are of several kinds. */
const [ODD_SHARE, ODD_KINDS] = [0.25, 3];

/** The characters of GB 2312 and the common ones of Big5. They are a third of all, and 99% of any real text. */
function commonCharacters(): Set<string> {
  const decode = (encoding: string, first: number, last: number, lowest: number): string => {
    const bytes: number[] = [];
    for (let high = first; high <= last; high++) for (let low = lowest; low < 0xff; low++) bytes.push(high, low);
    return new TextDecoder(encoding).decode(Uint8Array.from(bytes));
  };
  return new Set(decode('gbk', 0xb0, 0xf7, 0xa1) + decode('big5', 0xa4, 0xc5, 0x40));
}

let common: Set<string> | undefined;

function isOdd(text: string): boolean {
  common ??= commonCharacters();
  return HAN.test(text) ? !common.has(text[0]) : ODD.test(text);
}

/** Makes each glyph of a garbled font unreadable, since those that look like digits are as wrong as the rest. */
export function blankGarbledFonts(glyphs: Glyph[]): void {
  for (const members of groupBy(glyphs, ({ ink }) => ink.font).values()) {
    const odd = members.map(({ text }) => text).filter(isOdd);
    if (odd.length < members.length * ODD_SHARE || new Set(odd).size < ODD_KINDS) continue;
    for (const glyph of members) glyph.text = UNREADABLE;
  }
}

/**
 * A faulty table of codes, as some releases of Ghostscript write, turns some of a font's Chinese into Latin letters and
 * digits. They keep the width of Chinese.
 */
export function blankFalseLatin(members: Glyph[]): void {
  const sample = members.find(({ text }) => HAN.test(text));
  const isWide = ({ text, width, size }: Glyph): boolean =>
    sample !== undefined && LATIN.test(text) && Math.abs(width / size - sample.width / sample.size) < 0.05;
  const wide = members.filter(isWide);
  const accented = new Set(wide.map(({ text }) => text).filter((text) => text > '~'));
  if (accented.size >= ODD_KINDS) for (const glyph of wide) glyph.text = UNREADABLE;
}

/** `garbled` and `incomplete` pages are of no use. On the others, some characters may be wrong. */
export type Fault = 'garbled' | 'incomplete' | 'patchy' | 'recognised';

export function faultOf(glyphs: Glyph[], specks: number): Fault | undefined {
  const count = (pattern: RegExp): number => glyphs.filter(({ text }) => pattern.test(text)).length;
  const unreadable = count(/\ufffd/);
  if (unreadable > glyphs.length * 0.3) return 'garbled';
  const content = glyphs.filter(({ ink }) => !ink.artifact);
  const characters = content.filter(({ text }) => HAN.test(text)).length;
  // The digits and punctuation are there to see, but as drawings.
  if (specks >= 20 && characters >= 30 && content.length - characters < characters / 30) return 'incomplete';
  if (glyphs.some(({ ink }) => ink.invisible)) return 'recognised';
  return unreadable >= 5 ? 'patchy' : undefined;
}
