// A printed page: glyphs and straight lines. Lengths are in points, from the top left.

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Point {
  x: number;
  y: number;
}

/** A straight piece of a drawing. */
export type Stroke = [from: Point, to: Point];

/** How a run of glyphs is printed. */
export interface Ink {
  font: string;
  /** Quarter turns clockwise of the direction of writing. It is not whole for slanted text. */
  turn: number;
  /** Light or translucent. */
  faint: boolean;
  /** Neither black nor white. */
  tinted: boolean;
  /** Not painted, as is the text that OCR lays over a scan. */
  invisible: boolean;
  /** The file says that it is no part of the content, which is not always true. */
  artifact: boolean;
}

/** `x` and `y` are where its baseline starts. */
export interface Glyph extends Point {
  text: string;
  width: number;
  size: number;
  ink: Ink;
  /** A space was printed before it. */
  spaced?: boolean;
}

/** A shape of a glyph's size, which may be a character that is not text. */
export interface Speck extends Box {
  /** Its painted dots if it is a picture, and the width of each in points. */
  picture?: { dots: Point[]; dotSize: number };
}

export interface Page {
  number: number;
  width: number;
  height: number;
  glyphs: Glyph[];
  strokes: Stroke[];
  specks: Speck[];
}

export function boundsOf(points: Point[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

export function contains({ left, top, right, bottom }: Box, { x, y }: Point, slack = 0): boolean {
  return x >= left - slack && x <= right + slack && y >= top - slack && y <= bottom + slack;
}

export function intersection(a: Box, b: Box): Box {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return { left, top, right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom) };
}

export function lengthOf([from, to]: Stroke): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The size of the body text among these glyphs. */
export function sizeOf(glyphs: Glyph[]): number {
  return quantile(
    glyphs.map(({ size }) => size),
    0.5,
  );
}

/** A point in the body of a glyph, clear of the rules round it. */
export function middleOf({ x, y, width, size, ink }: Glyph): Point {
  const [along, up] = [Math.min(width, size / 2) / 2, size * 0.35];
  if (ink.turn === 0) return { x: x + along, y: y - up };
  const [cos, sin] = [Math.cos((ink.turn * Math.PI) / 2), Math.sin((ink.turn * Math.PI) / 2)];
  return { x: x + along * cos + up * sin, y: y + along * sin - up * cos };
}

/** The page as it is held to read the text that has this turn. */
export function turned(page: Page, turn: number): Page {
  if (turn === 0) return page;
  const move = ({ x, y }: Point): Point => ({ x: y, y: page.width - x });
  const glyphs = page.glyphs.map((glyph) => ({
    ...glyph,
    ...move(glyph),
    ink: { ...glyph.ink, turn: (glyph.ink.turn + 3) % 4 },
  }));
  const strokes = page.strokes.map(([from, to]): Stroke => [move(from), move(to)]);
  return turned({ ...page, width: page.height, height: page.width, glyphs, strokes, specks: [] }, turn - 1);
}

/** The value below which this share of the values lie. */
export function quantile(values: number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(values.length * share)] ?? 0;
}

/** Sorts items by position, and starts a new group wherever two neighbours are further apart than `gap`. */
export function cluster<Item>(items: Item[], positionOf: (item: Item) => number, gap: number): Item[][] {
  const groups: Item[][] = [];
  let last = -Infinity;
  for (const item of items.toSorted((a, b) => positionOf(a) - positionOf(b))) {
    if (positionOf(item) - last > gap) groups.push([]);
    groups[groups.length - 1].push(item);
    last = positionOf(item);
  }
  return groups;
}
