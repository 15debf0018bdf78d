// A watermark that is level, and as dark and small as the text, is known by coming again on the pages round its own.

import { groupBy } from '../../base/lists-by-key.js';
import { type Glyph, type Page, sizeOf } from './page.js';

/** How many pages are looked at on each side, and how many of them must have it. */
const [REACH, ENOUGH] = [2, 2];

interface Marked {
  page: Page;
  /** The glyphs of each style that is set apart by its colour or size, by all that they say and where. */
  marks: Map<string, Glyph[]>;
}

function marked(page: Page): Marked {
  const size = sizeOf(page.glyphs);
  const apart = page.glyphs.filter((glyph) => glyph.ink.tinted || glyph.size > size * 1.3);
  const styles = groupBy(apart, (glyph) => `${glyph.ink.tinted} ${glyph.size.toFixed(1)}`).values();
  const keyOf = (glyphs: Glyph[]): string =>
    glyphs.map(({ text, x, y }) => `${text}${Math.round(x)},${Math.round(y)}`).join();
  return {
    page,
    marks: new Map([...styles].filter(({ length }) => length < page.glyphs.length).map((own) => [keyOf(own), own])),
  };
}

function cleaned(pages: Marked[], at: number): Page {
  const { page, marks } = pages[at];
  const near = pages.slice(Math.max(0, at - REACH), at + REACH + 1);
  const repeated = [...marks].filter(([key]) => near.filter((other) => other.marks.has(key)).length > ENOUGH);
  const dropped = new Set(repeated.flatMap(([, glyphs]) => glyphs));
  return dropped.size === 0 ? page : { ...page, glyphs: page.glyphs.filter((glyph) => !dropped.has(glyph)) };
}

export async function* withoutOverlays(source: AsyncIterable<Page>): AsyncGenerator<Page> {
  const held: Marked[] = [];
  let next = 0;
  for await (const page of source) {
    held.push(marked(page));
    if (held.length - next > REACH) yield cleaned(held, next++);
    if (next <= REACH) continue;
    held.shift();
    next--;
  }
  while (next < held.length) yield cleaned(held, next++);
}
