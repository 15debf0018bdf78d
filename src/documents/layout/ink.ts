// Chooses the glyphs that a reader would read: no watermarks, no hidden or struck text, and each glyph once.
import { addTo, groupBy } from '../../base/lists-by-key.js';
import { decodeFonts } from './fonts.js';
import { blankGarbledFonts } from './legibility.js';
import { withMarks } from './marks.js';
import { contains, type Glyph, middleOf, type Page, type Stroke, sizeOf } from './page.js';

const LONGEST_STAMP = 120;

/** Drops the spaces, and marks the glyph that follows each. */
function withoutSpaces(glyphs: Glyph[]): Glyph[] {
  return glyphs.filter((glyph, index) => {
    const space = glyphs[index - 1];
    glyph.spaced = space?.text === ' ' && Math.hypot(glyph.x - space.x, glyph.y - space.y) > glyph.size / 8;
    return glyph.text !== ' ';
  });
}

/** Bold is often faked by printing a glyph several times, a hair apart. */
function withoutOverprints(glyphs: Glyph[], size: number): Glyph[] {
  const printed = new Map<string, Glyph[]>();
  return glyphs.filter((glyph) => {
    const slack = glyph.size / 7;
    const keyAt = (y: number): string => glyph.text + Math.floor(y / size);
    const isTwin = ({ x, y }: Glyph): boolean => Math.abs(x - glyph.x) < slack && Math.abs(y - glyph.y) < slack;
    if ([glyph.y - slack, glyph.y + slack].some((y) => printed.get(keyAt(y))?.some(isTwin))) return false;
    addTo(printed, keyAt(glyph.y), glyph);
    return true;
  });
}

/** A level watermark is set apart from the body by its ink or size, and is printed over it. */
function withoutWatermarks(glyphs: Glyph[], size: number): Glyph[] {
  const isMostlyBlack = glyphs.filter(({ ink }) => ink.tinted).length < glyphs.length / 2;
  const isSuspect = (glyph: Glyph): boolean =>
    (glyph.ink.tinted && isMostlyBlack) || glyph.ink.faint || glyph.size > size * 1.9;
  const body = glyphs.filter((glyph) => !isSuspect(glyph));
  if (body.length === glyphs.length || body.length === 0) return glyphs;
  const bands = groupBy(body.map(middleOf), ({ y }) => Math.floor(y / size));
  const coversText = ({ x, y, width, size: height }: Glyph): boolean => {
    const box = { left: x, right: x + width * 0.8, top: y - height * 0.8, bottom: y };
    for (let band = Math.floor(Math.max(0, box.top) / size); band * size <= y; band++) {
      if (bands.get(band)?.some((point) => contains(box, point))) return true;
    }
    return false;
  };
  const marks = [...groupBy(glyphs.filter(isSuspect), ({ size, ink }) => `${ink.font} ${size} ${ink.faint}`).values()];
  const isWatermark = (mark: Glyph[]): boolean => {
    const [{ ink, size: own }] = mark;
    return (
      (ink.artifact && (ink.faint || own > size * 1.9)) ||
      (ink.faint && own > size * 1.3) ||
      mark.filter(coversText).length > mark.length / 5
    );
  };
  const dropped = new Set(marks.filter(isWatermark).flat());
  return glyphs.filter((glyph) => !dropped.has(glyph));
}

/** A site's address that is stamped across a line of the text is drawn apart from it, in a font of its own. */
function withoutStamps(glyphs: Glyph[]): Glyph[] {
  const styles = [...groupBy(glyphs, ({ ink, size }) => ink.font + size).values()];
  const isStamp = (own: Glyph[]): boolean =>
    own.length < LONGEST_STAMP &&
    own.every(({ y }) => Math.abs(y - own[0].y) < 1) &&
    /^[^。，；]*www\.[^。，；]*$/i.test(own.map(({ text }) => text).join(''));
  const stamps = styles.filter(isStamp);
  const dropped = new Set(stamps.flat());
  return dropped.size === 0 ? glyphs : glyphs.filter((glyph) => !dropped.has(glyph));
}

/** A line through the middle of some glyphs, and no longer than they are, strikes them out. */
function withoutStruck(glyphs: Glyph[], strokes: Stroke[], size: number): Glyph[] {
  const bands = groupBy(
    glyphs.filter(({ ink, text }) => ink.turn === 0 && text !== '—'),
    ({ y }) => Math.round(y / size),
  );
  const struck = new Set<Glyph>();
  for (const [from, to] of strokes) {
    const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
    if (from.y !== to.y || right - left < size / 3) continue;
    const isCrossed = ({ x, y, width, size: own }: Glyph): boolean =>
      x > left - own / 8 && x + width < right + own / 8 && y - from.y > own * 0.18 && y - from.y < own * 0.45;
    const crossed = [0, 1].flatMap((step) => bands.get(Math.round(from.y / size) + step)?.filter(isCrossed) ?? []);
    const fits =
      crossed.some(({ x }) => x < left + size / 3) && crossed.some(({ x, width }) => x + width > right - size / 3);
    if (fits) for (const glyph of crossed) struck.add(glyph);
  }
  return struck.size === 0 ? glyphs : glyphs.filter((glyph) => !struck.has(glyph));
}

export function readableGlyphs(page: Page): Glyph[] {
  const { glyphs, width, height } = page;
  const paper = { left: 0, top: 0, right: width, bottom: height };
  const level = glyphs.filter((glyph) => Number.isInteger(glyph.ink.turn) && contains(paper, middleOf(glyph)));
  decodeFonts(level);
  const printed = withoutSpaces(level);
  const visible = printed.filter(({ ink }) => !ink.invisible);
  // On a scan, the text that cannot be seen is all that there is, but for a stamp. OCR reads rules as bars.
  const shown = visible.length < printed.length / 2 ? printed.filter(({ text }) => text !== '|') : visible;
  const size = sizeOf(shown);
  const chosen = withoutWatermarks(withoutStamps(shown.filter((glyph) => glyph.size > size / 4)), size);
  blankGarbledFonts(chosen);
  return withoutStruck(withoutOverprints(withMarks(chosen, page, size), size), page.strokes, size);
}
