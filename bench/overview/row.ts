// Times one feature beside its peer, in Node or in a browser.
import { speeds } from '../measure.js';
import type { Run } from './features.js';

export interface Row {
  /** Million characters a second on a query, a page and a large text: the feature's, and the peer's. */
  own: number[];
  peer: number[];
  /** The time for the large text over the time for a tenth of it. */
  growth: number;
  megabytes: number;
}

export const QUERY = 10;
export const PAGE = 2000;

function slicesOf(text: string, length: number, count: number): string[] {
  const step = Math.floor((text.length - length) / count);
  return Array.from({ length: count }, (_, i) => [...text.slice(i * step, i * step + length)].join(''));
}

export function timeRow(own: Run, peer: Run, text: string): Omit<Row, 'megabytes'> {
  const inputs = [slicesOf(text.replaceAll('\n', ''), QUERY, 20_000), slicesOf(text, PAGE, 100), [text]];
  const results = inputs.map((texts) => speeds({ own, peer }, texts, 5));
  const tenths = speeds({ own }, slicesOf(text, Math.floor(text.length / 10), 10), 3);
  return {
    own: results.map((speed) => speed.own),
    peer: results.map((speed) => speed.peer),
    growth: (10 * tenths.own) / results[2].own,
  };
}
