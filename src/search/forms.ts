// The two forms of a text in search: the one that is cut, and the one that terms are read from.
import type { Cutter } from '../segment/cutter.js';
import { ProtectedSpans } from '../segment/patterns.js';
import { isSurrogate } from '../text/characters.js';
import { fold, foldTable } from '../text/fold.js';
import { stringOfUnits } from '../text/slices.js';

/** Full-width marks of Chinese prose keep their form, or 100，200 would become one number. */
const BETWEEN_MARKS = /[^，：；！？（）]+/g;
/** 5G and 3D are words only in capitals. */
const DIGIT_AND_LETTER = /\b\d[a-z]\b/g;
const VARIATION_SELECTORS = /\p{Variation_Selector}/gu;
const MARK = /[\p{M}\uf900-\ufaff]/u;

/** What a unit may call for. Most text calls for nothing, and one pass over it finds that out. */
enum Need {
  Nothing = 1,
  Folding = 2,
  Capitals = 4,
  Normalising = 8,
}

const unitNeeds = new Uint8Array(0x10000);

function describeUnit(unit: number): number {
  const character = String.fromCharCode(unit);
  const folded = character.replace(BETWEEN_MARKS, fold);
  return (
    Need.Nothing |
    (folded !== character ? Need.Folding : 0) |
    (folded >= 'a' && folded <= 'z' ? Need.Capitals : 0) |
    (isSurrogate(unit) || MARK.test(character) ? Need.Normalising : 0)
  );
}

function needsOf(text: string): number {
  let needs = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unitNeeds[unit] === 0) unitNeeds[unit] = describeUnit(unit);
    needs |= unitNeeds[unit];
  }
  return needs;
}

export class TextForms {
  private readonly needs: number;
  private readonly hasMarks: boolean;
  private readonly folds = foldTable();

  constructor(readonly source: string) {
    this.needs = needsOf(source);
    this.hasMarks = (this.needs & Need.Normalising) !== 0 && MARK.test(source);
  }

  /** The text to cut, at the same length, so that variants are cut alike. Matches of users' patterns stay as they are. */
  canonical({ patterns }: Cutter): string {
    const { source, needs } = this;
    let folded = needs & Need.Folding ? source.replace(BETWEEN_MARKS, fold) : source;
    if (needs & Need.Capitals) folded = folded.replace(DIGIT_AND_LETTER, (code) => code.toUpperCase());
    if (patterns.length === 0) return folded;
    let result = '';
    for (const [start, end] of new ProtectedSpans(patterns, source).ends) {
      result += folded.slice(result.length, start) + source.slice(start, end);
    }
    return result + folded.slice(result.length);
  }

  termAt(start: number, end: number): string {
    const { source, folds } = this;
    if (this.hasMarks) return fold(source.slice(start, end).replace(VARIATION_SELECTORS, '').normalize());
    if (end - start > 2 || end === start) return fold(source.substring(start, end));
    return stringOfUnits(folds[source.charCodeAt(start)], folds[source.charCodeAt(end - 1)], end - start);
  }
}
