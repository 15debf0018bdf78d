// Signs that are drawn and not written. Older PDFs made from Word have each punctuation mark as a tiny picture, and
// typesetters draw dashes as lines. Left out, they would run clauses together, and take the ≤ from a limit.

import { groupBy } from '../../base/lists-by-key.js';
import { UNREADABLE } from '../characters.js';
import { boundsOf, contains, type Glyph, middleOf, type Page, type Point, type Speck } from './page.js';

const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));
const keyOf = (x: number, y: number): number => y * 2 ** 16 + x;
const meanX = (dots: Point[]): number => dots.reduce((sum, { x }) => sum + x, 0) / dots.length;

/** The sets of dots that touch, from the top down. */
function blotsOf(dots: Point[]): Point[][] {
  const free = new Map(dots.map((dot) => [keyOf(dot.x, dot.y), dot]));
  const blots: Point[][] = [];
  for (const [key, first] of free) {
    const blot = [first];
    free.delete(key);
    for (const { x, y } of blot) {
      for (const step of STEPS) {
        const next = free.get(keyOf(x + step.x, y + step.y));
        if (next && free.delete(keyOf(next.x, next.y))) blot.push(next);
      }
    }
    blots.push(blot);
  }
  return blots;
}

/** A blot's size, in sizes of the text, and where its ink is in its top, middle and bottom. */
function shapeOf(dots: Point[], scale: number) {
  const box = boundsOf(dots);
  const [width, height] = [box.right - box.left + 1, box.bottom - box.top + 1];
  const band = (from: number, to: number): number =>
    (meanX(dots.filter(({ y }) => y - box.top + 1 > height * from && y - box.top < height * to)) - box.left) / width;
  const isHollow = !dots.some(({ x, y }) => x === (box.left + box.right) >> 1 && y === (box.top + box.bottom) >> 1);
  return {
    width: width * scale,
    height: height * scale,
    top: band(0, 0.15),
    middle: band(0.42, 0.58),
    bottom: band(0.85, 1),
    isHollow,
    fill: dots.length / width / height,
  };
}

type Shape = ReturnType<typeof shapeOf>;

/** The first of the pair if the shape points left, and the second if it points right. */
function pointing({ top, middle, bottom }: Shape, pair: string, least: number): string | undefined {
  if (Math.min(top, bottom) - middle > least) return pair[0];
  return middle - Math.max(top, bottom) > least ? pair[1] : undefined;
}

/** `height` is that of the sign's middle above the baseline. */
function signOf(shapes: Shape[], height: number): string | undefined {
  const [first, second] = shapes;
  const isSmall = shapes.every((shape) => shape.width < 0.4 && shape.height < 0.42);
  if (shapes.length === 1 && isSmall) {
    if (height > 0.5) return first.isHollow ? '°' : '′';
    if (first.isHollow && Math.abs(first.top - first.bottom) < 0.2 && first.height < first.width * 1.3) return '。';
    if (first.bottom - first.top > 0.3) return '、';
    return first.height > first.width * 1.3 ? '，' : height > 0.25 ? '·' : '.';
  }
  if (shapes.length === 1) {
    if (first.height < 0.35) return first.fill > 0.7 ? '—' : '～';
    return first.width < 0.42
      ? pointing(first, '（）', 0.25)
      : first.fill < 0.25
        ? pointing(first, '＜＞', 0.5)
        : undefined;
  }
  if (shapes.length > 2) return undefined;
  if (isSmall) return height > 0.5 ? '"' : second.height > first.height * 1.3 ? '；' : '：';
  if (first.width < 0.42) return second.height > 0.6 ? pointing(first, '《》', 0.3) : undefined;
  return first.fill < 0.3 && second.width > 0.42 ? pointing(first, '≤≥', 0.5) : undefined;
}

function textOf(speck: Speck, { y, size }: Glyph): string {
  if (!speck.picture) return UNREADABLE;
  const { dots, dotSize } = speck.picture;
  const shapes = blotsOf(dots).map((blot) => shapeOf(blot, dotSize / size));
  return signOf(shapes, (y - (speck.top + speck.bottom) / 2) / size) ?? UNREADABLE;
}

/** The page's glyphs, with one more for each sign that is drawn in a gap of a line. */
export function withMarks(glyphs: Glyph[], { specks, strokes }: Page, size: number): Glyph[] {
  const bandOf = (y: number): number => Math.round(y / size);
  const bands = groupBy(
    glyphs.filter(({ ink }) => ink.turn === 0 && !ink.invisible),
    ({ y }) => bandOf(y),
  );
  const added = new Map<Glyph, Glyph[]>();
  const add = (box: Speck, reach: number, textFor: (beside: Glyph, isBetween: boolean) => string | undefined): void => {
    const x = box.picture ? box.left + meanX(box.picture.dots) * box.picture.dotSize : (box.left + box.right) / 2;
    const y = (box.top + box.bottom) / 2;
    const line = [0, 1]
      .flatMap((step) => bands.get(bandOf(y) + step) ?? [])
      .filter((glyph) => Math.abs(middleOf(glyph).y - y) < glyph.size * reach);
    const gapTo = (glyph: Glyph): number => Math.max(glyph.x - box.right, box.left - glyph.x - glyph.width);
    const near = line.filter((glyph) => gapTo(glyph) < size * 2.2).sort((a, b) => gapTo(a) - gapTo(b));
    if (near.length === 0 || near.some((glyph) => glyph.x <= x && x < glyph.x + glyph.width * 0.9)) return;
    if (!box.picture && near.some((glyph) => contains(box, { x: middleOf(glyph).x, y }))) return;
    const [before, after] = [near.find((glyph) => glyph.x < x), near.find((glyph) => glyph.x >= x)];
    const beside = before ?? near[0];
    const text = textFor(
      beside,
      [before, after].every((glyph) => glyph && gapTo(glyph) < size * 0.7),
    );
    if (!text) return;
    const left = Math.max(box.left, before ? before.x + before.width / 2 : -Infinity);
    const mark = { ...beside, text, x: left, width: box.right - left, spaced: false };
    added.set(beside, [...(added.get(beside) ?? []), mark]);
  };
  for (const speck of specks) {
    const isLarge = Math.min(speck.right - speck.left, speck.bottom - speck.top) > size / 3;
    add(speck, 0.6, (beside, isBetween) =>
      speck.picture || (isBetween && isLarge) ? textOf(speck, beside) : undefined,
    );
  }
  for (const [from, to] of strokes) {
    const length = Math.abs(to.x - from.x) / size;
    if (from.y === to.y && length > 0.4 && length < 1.3)
      add(boundsOf([from, to]), 0.2, (_, isBetween) => (isBetween ? '—' : undefined));
  }
  return glyphs.flatMap((glyph) => [glyph, ...(added.get(glyph) ?? [])]);
}
