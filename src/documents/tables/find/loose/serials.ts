// Tells a table's serial numbers from its values. They rise by one, in each panel if several stand side by side.
import { isWholeNumber } from '../../cell-text.js';
import { isValue, type Word } from './word.js';

/** How many cells ahead a better serial number is looked for. */
const REACH = 4;
/** Serial numbers may skip, where a part of a table is left out. */
const MAX_SKIP = 10;

export function markSerials(words: Word[], panels: number, isByRow: boolean): void {
  const startsLine = (at: number): boolean => panels > 1 || words[at - 1]?.lastLine !== words[at]?.line;
  const mayBe = (at: number): boolean =>
    isWholeNumber(words[at]?.text) &&
    startsLine(at) &&
    (words[at + 1]?.kind === 'text' || (isByRow && !startsLine(at + 1)));
  const comesSoon = (text: string, at: number): boolean =>
    words.slice(at + 1, at + REACH).some((word, step) => word.text === text && mayBe(at + 1 + step));
  const startsWholeRow = (at: number): boolean =>
    isByRow &&
    words[at + 1].kind === 'text' &&
    words.slice(at + 1, at + MAX_SKIP).some((word) => word.line === words[at].line && isValue(word));
  /** The latest of each panel. */
  const latest: number[] = [];
  let hasValue = true;
  const panelOf = (at: number): number => {
    const { text } = words[at];
    const number = Number.parseInt(text, 10);
    // A value may be the next serial number by chance, or stand above a first one that is merged.
    if (!hasValue && comesSoon(text, at)) return -1;
    if (latest.length === 0) return number > 1 && comesSoon('1', at) ? -1 : 0;
    if (latest.includes(number - 1)) return latest.indexOf(number - 1);
    if (!hasValue) return -1;
    if (latest.length < panels) return latest.length;
    return number > latest[0] && number < latest[0] + MAX_SKIP && startsWholeRow(at) ? 0 : -1;
  };
  for (const [at, word] of words.entries()) {
    const panel = mayBe(at) ? panelOf(at) : -1;
    if (panel >= 0) [latest[panel], word.kind] = [Number.parseInt(word.text, 10), 'serial'];
    hasValue = panel < 0 && (hasValue || isValue(word));
  }
}
