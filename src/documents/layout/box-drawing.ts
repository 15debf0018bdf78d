// Tables whose rules are characters, such as ┌─┬─┐, as databases of laws and standards write them.
import type { Glyph, Stroke } from './page.js';

export const REACHES_DOWN = /[│┃║┆┇┊┋┌-┓├-┳┼-╋╒-╗╞-╦╪-╮]/;
/** The characters that have an arm to the left, to the right, up and down. */
const ARMS = [
  [-1, 0, /[─━═┄┅┈┉┐-┓┘-┛┤-╋╕-╗╛-╝╡-╬╮╯]/],
  [1, 0, /[─━═┄┅┈┉┌-┏└-┗├-┣┬-╋╒-╔╘-╚╞-╠╤-╭╰]/],
  [0, -1, /[│┃║┆┇┊┋└-┫┴-╋╘-╣╧-╬╯╰]/],
  [0, 1, REACHES_DOWN],
] as const;
const BOX_SIGN = /[─-╰]/;
const BOX_CORNER = /[┌-╋╒-╰]/;
/** In sizes of the text. Upright arms must meet across the room between lines. */
const REACH = 1.1;

/** Takes such characters out of a page that has a table of them, and adds the lines that they draw. */
export function withBoxRules(glyphs: Glyph[], strokes: Stroke[]): { glyphs: Glyph[]; strokes: Stroke[] } {
  const signs = glyphs.filter(({ text, ink }) => BOX_SIGN.test(text) && ink.turn === 0);
  if (signs.filter(({ text }) => BOX_CORNER.test(text)).length < 3) return { glyphs, strokes };
  const arms = signs.flatMap(({ text, x, y, width, size }) => {
    const middle = { x: x + width / 2, y: y - size * 0.35 };
    return ARMS.filter(([, , has]) => has.test(text)).map(
      ([right, down]): Stroke => [middle, { x: middle.x + (right * width) / 2, y: middle.y + down * size * REACH }],
    );
  });
  const drawn = new Set(signs);
  return { glyphs: glyphs.filter((glyph) => !drawn.has(glyph)), strokes: [...strokes, ...arms] };
}
