// Grapheme clusters after Unicode's annex 29. Where the annex is intricate these rules join more, never less.
// Intl.Segmenter would do, but it is not linear in time and its results vary with the runtime.
import { Char, classOf, codeAt, widthOf } from './characters.js';

const ZERO_WIDTH_JOINER = 0x200d;
const FIRST_INDIC_LETTER = 0x900;

function isControl(code: number): boolean {
  return code < 0x20 || code === 0x2028 || code === 0x2029 || code === 0xfeff;
}

/** The end of the marks at `offset`, and of whatever they tie on: emoji after a joiner, a consonant after a virama. */
export function marksEnd(text: string, offset: number): number {
  let end = offset;
  let lastMark = 0;
  for (;;) {
    const code = codeAt(text, end);
    const characterClass = classOf(code);
    const tied =
      (characterClass === Char.Pictograph && lastMark === ZERO_WIDTH_JOINER) ||
      (characterClass === Char.Letter && lastMark !== 0 && code >= FIRST_INDIC_LETTER);
    if (characterClass !== Char.Mark && !tied) return end;
    lastMark = tied ? 0 : code;
    end += widthOf(code);
  }
}

/** The end of the grapheme that starts at `start`. */
export function graphemeEnd(text: string, start: number): number {
  let code = codeAt(text, start);
  if (isControl(code)) return code === 0x0d && text.charCodeAt(start + 1) === 0x0a ? start + 2 : start + 1;
  let end = start + widthOf(code);
  while (classOf(code) === Char.Prepend && !isControl(codeAt(text, end))) {
    code = codeAt(text, end);
    end += widthOf(code);
  }
  if (classOf(code) === Char.Flag && classOf(codeAt(text, end)) === Char.Flag) end += 2;
  return marksEnd(text, end);
}
