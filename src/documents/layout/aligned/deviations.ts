// An upper deviation over a lower one is one value, though each has a line of its own.
import type { Line } from '../lines.js';
import { overlap } from './columns.js';

const [UPPER, LOWER] = [/^(?:\+ ?[\d.]+|0)$/, /^(?:[-−] ?[\d.]+|0)$/];

/** Makes each such pair one piece, on the line between the two if there is one. `lines` are the pieces of each line. */
export function withDeviations(lines: Line[][]): Line[][] {
  const joined: Line[][] = [];
  for (let at = 0; at < lines.length; at++) {
    const uppers = lines[at];
    const isUnder = (lowers: Line[]): boolean =>
      lowers.length === uppers.length &&
      lowers.every(({ text }, index) => LOWER.test(text) && overlap(lowers[index], uppers[index])) &&
      [...uppers, ...lowers].some(({ text }) => text !== '0');
    const depth = uppers.every(({ text }) => UPPER.test(text)) ? lines.slice(at + 1, at + 3).findIndex(isUnder) : -1;
    if (depth < 0) {
      joined.push(uppers);
      continue;
    }
    const [between, lowers] = [depth > 0 ? lines[at + 1] : [], lines[at + 1 + depth]];
    const baseline = between[0]?.baseline ?? (uppers[0].baseline + lowers[0].baseline) / 2;
    const pairs = uppers.map((upper, index) => {
      const text = `${upper.text} ${lowers[index].text}`;
      const glyph = { ...upper.glyphs[0], text, y: baseline, width: upper.right - upper.left };
      return { ...upper, text, baseline, glyphs: [glyph] };
    });
    joined.push([...between, ...pairs].sort((a, b) => a.left - b.left));
    at += 1 + depth;
  }
  return joined;
}
