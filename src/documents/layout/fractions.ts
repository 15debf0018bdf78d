// A fraction that is set on two levels would read as two numbers, in two lines.

import { groupBy } from '../../base/lists-by-key.js';
import { type Line, lineOf } from './lines.js';
import { type Glyph, middleOf } from './page.js';
import { type Rule, type Rules, touch } from './rules.js';

/** In sizes of the text. */
const LONGEST_BAR = 12;

/** The text on one side of a bar, if it is centred on the bar and does not go on past its ends. */
function termOf(near: Glyph[], bar: Rule, side: number, size: number): Line | undefined {
  const level = near.filter((glyph) => {
    const distance = (middleOf(glyph).y - bar.at) * side;
    return distance > size * 0.15 && distance < size * 1.05;
  });
  const inside = level.filter(
    ({ x, width }) => x > bar.from - size / 4 && x + Math.min(width, size / 2) < bar.to + size / 4,
  );
  if (inside.length === 0) return undefined;
  const term = lineOf(inside);
  const goesOn = level.some(
    (glyph) =>
      !inside.includes(glyph) &&
      Math.abs(glyph.y - term.baseline) < size / 10 &&
      glyph.x + glyph.width > bar.from - size / 2 &&
      glyph.x < bar.to + size / 2,
  );
  return goesOn || Math.abs(term.left + term.right - bar.from - bar.to) > size ? undefined : term;
}

/** Makes each fraction one glyph, such as `1/250`, on the line that it belongs to. */
export function withFractions(glyphs: Glyph[], { levels, uprights, slack }: Rules, size: number): Glyph[] {
  const bars = levels.filter(
    (level) =>
      level.to - level.from < size * LONGEST_BAR && !uprights.some((upright) => touch(level, upright, slack / 2)),
  );
  if (bars.length === 0) return glyphs;
  const bandOf = (y: number): number => Math.floor(y / size / 2);
  const bands = groupBy(glyphs, ({ y }) => bandOf(y));
  const replaced = new Map<Glyph, Glyph[]>();
  for (const bar of bars) {
    const near = [-1, 0, 1]
      .flatMap((step) => bands.get(bandOf(bar.at) + step) ?? [])
      .filter((glyph) => !replaced.has(glyph));
    const [above, below] = [termOf(near, bar, -1, size), termOf(near, bar, 1, size)];
    const width = bar.to - bar.from;
    if (!above || !below || Math.max(above.right - above.left, below.right - below.left) < width - size) continue;
    const text = [above, below].map(({ text }) => (/.[-+−×]/.test(text) ? `(${text})` : text)).join('/');
    for (const glyph of [...above.glyphs, ...below.glyphs]) replaced.set(glyph, []);
    replaced.set(above.glyphs[0], [{ ...above.glyphs[0], text, x: bar.from, y: bar.at + size * 0.3, width, size }]);
  }
  return glyphs.flatMap((glyph) => replaced.get(glyph) ?? glyph);
}
