// Units as tables write them, which is more freely than sentences do: 毫克每升, m³/t产品, g/(床位·d), CFU/g(mL).
import { oncePer } from '../../../base/once.js';
import { Converter } from '../../../standards/check/conversion.js';
import type { Cues } from '../cues.js';

export interface Unit {
  /** As written. It is `''` for a quantity that is said to have none. */
  unit: string;
  normalUnit: string;
}

export const NO_UNIT: Unit = { unit: '', normalUnit: '' };
const LONGEST_UNIT = 30;
/** GB/T 528 is no gigabyte per tesla. */
const STANDARD = /^[A-Z]{2,}\/[TZ]\d/;
const NONE = /^(?:无量纲|量纲为?[一1]|[—–\-/]{1,2})$/;

/** Units that only tables have: a grade, and a share such as 10⁻⁶. */
const OWN_SPELLING = /^(?:级|×?10⁻[²³⁶⁹])$/;

function respelled(unit: string): string {
  return unit
    .replace(/米([²³23])/g, 'm$1')
    .replace(/(?<=.)\/?每/g, '/')
    .replace(/^[。o0º]T$/, '°T')
    .replace(/^稀释倍数$/, '倍')
    .replace(/^[1I]x$/, 'lx')
    .replace(/^百分[比数率]$/, '%')
    .replace(/(?<=\/\w+)(?:[(（]或?\w+[)）]|或.+)$/, '');
}

/** The unit that a whole text is. What it is taken over may have any name, once its first part is a known unit. */
export function unitOf(text: string, { reader }: Cues): Unit | undefined {
  const unit = text.replace(/\s/g, '');
  if (unit === '' || unit.length > LONGEST_UNIT || STANDARD.test(unit)) return undefined;
  if (NONE.test(unit)) return NO_UNIT;
  const spelling = respelled(unit);
  const whole = OWN_SPELLING.test(unit) ? unit : reader.normalUnit(spelling);
  if (whole) return { unit, normalUnit: whole };
  const [, myriads, counted] = /^([万亿])(个?\/.+)$/.exec(spelling) ?? [];
  if (myriads && reader.normalUnit(`个${counted.replace('个', '')}`)) return { unit, normalUnit: spelling };
  // Per something, or in tenths of it.
  const base = /^(?:1?\/\d*|0\.0?1)(.+)/.exec(spelling)?.[1];
  if (base && reader.normalUnit(base)) return { unit, normalUnit: spelling };
  // W/O is an emulsion.
  if (/^[A-Z]\/[A-Z]$/.test(spelling)) return undefined;
  const slash = spelling.indexOf('/');
  const first = slash > 0 && !/[，,；;：:<>≤≥~～±×]/.test(spelling) && reader.normalUnit(spelling.slice(0, slash));
  if (!first) return undefined;
  for (let end = spelling.length - 1; end > slash + 1; end--) {
    const known = /^\p{sc=Han}/u.test(spelling.slice(end)) && reader.normalUnit(spelling.slice(0, end));
    if (known) return { unit, normalUnit: known };
  }
  return { unit, normalUnit: first + spelling.slice(slash) };
}

const converterOf = /* @__PURE__ */ oncePer(({ reader }: Cues) => new Converter(reader));

export function isConvertible(from: string, to: string, cues: Cues): boolean {
  return converterOf(cues).factor(from, to) !== undefined;
}
