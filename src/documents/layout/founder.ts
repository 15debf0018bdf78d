// Most national standards are set with Founder's (方正) system. Its Latin fonts keep digits, letters and signs at codes
// that mean something else, in a different way in each release.
import { UNREADABLE } from '../characters.js';
import type { Glyph } from './page.js';

/** The Latin fonts are named E-BZ, EU-HZ and so on. */
const FOUNDER_LATIN = /(?:^|\+)EU?-[A-Z][A-Z\d]/;

const HAN = /^[\u4e00-\u9fff]$/;
const pairs = (from: string, to: string): [string, string][] => [...from].map((code, i) => [code, to[i]]);

/** Codes that no other font uses, so that they need no evidence. */
export const FOUNDER_SIGNS = new Map([
  ['\ue010', '.'],
  ['\ue011', '-'],
  ['\u{1001b0}', '.'],
  ['\u{1001bc}', '-'],
  ['\u{1001b3}', "'"],
  ['\u{100170}', '·'],
  ['\u{1001ba}', '…'],
  // GB 18030's full-width space.
  ['\ue5e5', ' '],
  // GBK's codes, passed off as Unicode.
  ['\ua3ac', '，'],
  ['\ua3ae', '。'],
  ['\ua3ba', '：'],
  ['\ua3bb', '；'],
]);
export const ITALICS = new Map(
  pairs(
    '犃犅犆犇犈犉犌犎犐犑犓犔犕犖犗犘犙犚犛犜犝犞犠犡犢犣犪犫犮犱犲犳犵犺犻犼犽犾犿狀狅狆狇狉狊狋狌狏狑狓狔狕',
    'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz',
  ),
);
/** Signs that pass for phonetic letters and circled numerals. */
export const DISGUISED = new Map(pairs('ɤȡʃˑħʎɢʒưƺ㊀㊁㊂', '≤≥±×℃°‰∶.… 、。'));

/** The rows of GB 2312 with punctuation, numerals, Latin and Greek, and how far down among the Chinese they are moved. */
const [SIGN_ROWS, SHIFT] = [[0xa1, 0xa2, 0xa3, 0xa6], 0x31];
/** Founder's own row of signs is moved likewise. No standard has a use for these characters. */
const OWN_SIGNS = new Map(pairs('郾鄄', '.-'));
const OWN_ROW = 0xaa;
/** Real text does not keep to five rows for this many different characters. */
const CONVINCING_KINDS = 8;

/** 园员圆 stand for 012, and 臆 for ≤. */
function shiftedRows(): Map<string, string> {
  const decoder = new TextDecoder('gbk');
  const rowAt = (row: number): string =>
    decoder.decode(Uint8Array.from(Array.from({ length: 94 }, (_, cell) => [row, 0xa1 + cell]).flat()));
  return new Map([
    ...SIGN_ROWS.flatMap((row) => pairs(rowAt(row + SHIFT), rowAt(row))),
    ...pairs(rowAt(OWN_ROW + SHIFT), UNREADABLE.repeat(94)),
    ...OWN_SIGNS,
  ]);
}

let shifted: Map<string, string> | undefined;

/** Whether the Chinese characters of a font with no telling name are all of the moved rows, and not by chance. */
function isShifted(characters: Glyph[], rows: Map<string, string>): boolean {
  const kinds = [...new Set(characters.map(({ text }) => text))];
  if (!kinds.every((text) => rows.has(text))) return false;
  // Real ones are all as wide as each other.
  const widths = characters.map(({ width, size }) => width / size).sort((a, b) => a - b);
  const isProportional = widths[0] < widths[widths.length - 1] * 0.7;
  return isProportional || kinds.length >= CONVINCING_KINDS || kinds.some((text) => OWN_SIGNS.has(text));
}

/** A font of punctuation or of signs has too few characters to tell by, unless its comma and full stop are among them. */
function hasOnlySigns(characters: Glyph[], rows: Map<string, string>, isSuspect: boolean): boolean {
  const shown = characters.map(({ text }) => rows.get(text) ?? text).join('');
  return !/\p{L}/u.test(shown) && (isSuspect || (shown.includes('，') && shown.includes('。')));
}

/** Gives the glyphs of a page's fonts the characters that they show, in those that are Founder's. */
export function decodeFounder(fonts: Map<string, Glyph[]>): void {
  shifted ??= shiftedRows();
  const rows = shifted;
  const sets = [...fonts].map(([font, glyphs]) => {
    const isNamed = FOUNDER_LATIN.test(font);
    if (isNamed) for (const glyph of glyphs) glyph.text = DISGUISED.get(glyph.text) ?? glyph.text;
    const characters = glyphs.filter(({ text }) => HAN.test(text));
    const isItalic = characters.every(({ text }) => ITALICS.has(text));
    return { characters, isItalic, isMoved: !isItalic && (isNamed || isShifted(characters, rows)) };
  });
  const isSuspect = sets.some(({ isMoved }) => isMoved);
  for (const { characters, isItalic, isMoved } of sets) {
    if (!isItalic && !isMoved && !hasOnlySigns(characters, rows, isSuspect)) continue;
    for (const glyph of characters) glyph.text = ITALICS.get(glyph.text) ?? rows.get(glyph.text) ?? UNREADABLE;
  }
}
