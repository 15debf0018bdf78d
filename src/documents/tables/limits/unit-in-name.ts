// Finds the unit in a header or a row's name, and tells it from a symbol or a remark.
import type { Cues } from '../cues.js';
import { type Unit, unitOf } from './units.js';

/** Where a unit stands in a name, with the marks round it. */
interface Cut {
  start: number;
  end: number;
  unit: Unit;
  /** What stays of the name between `start` and `end`. */
  kept?: string;
}

const OPENS = '(（[';
const CLOSES = ')）]';
/** 总氮(N) names an element, 大(L) a size, ψ(h) is a function, and 维生素 A and 高度 h end in a symbol. */
const NOT_A_NAME = /[氮钾钒钨氢号型]$|^[α-ω][a-z]?$|^[大中小]$|系数[α-ωA-Za-z]{1,2}$/;
/** After any other name, （A） is a grade, an area or a weighting. */
const CURRENT = /流|量程|规格|容量|额定|整定|^[^\p{sc=Han}]*$/u;
/** The brackets of W/(m·K) are inside the unit. */
const ENDS_IN_DIVISOR = /^[^(（[]*[A-Za-z²³]\/[(（][^/]*[·∙•.*][^/]*[)）]$/;
export const LENGTH = /(?:[厚宽高深]|(?<!时)长)度?$|[径距]离?$|尺寸$/;
/** These letters are units elsewhere, but after these names they are symbols. */
const OWN_SYMBOL = /(?:电压U|时间t|温度[tT]|[体容]积V|质量m|面积[AS]|(?:系数|等级)[A-VX-Za-z])$/;
/** These letters are the units of their quantities, and not their symbols. */
const OWN_UNIT = /(?:(?:功率|[损功]耗) W|电压 V|电流 A|(?:功|能量) J|(?:力|载荷|荷载|负荷) N|温升 K|时间 [hs])$/;
const SYMBOL = /^[A-Za-ln-z]$/;
/** In 不透水性 30 min and 宽度大于2 mm, the unit is that of the number before it. */
const SETTING = /[\p{sc=Han}，, ]\d+ ?(?:min|[hds℃])$|[于过≤≥<>＜＞][\d. ]+[A-Za-z%℃][A-Za-z/²³]*$/u;

function isSymbolOf(name: string, letter: string): boolean {
  return (
    (/^(?![mNg])[A-Za-z]$/.test(letter) && LENGTH.test(name)) || (letter.length === 1 && OWN_SYMBOL.test(name + letter))
  );
}

/** The outermost brackets of a text, the last first. One that lost its closing sign runs to the end. */
function bracketsOf(text: string): [number, number][] {
  const found: [number, number][] = [];
  let [depth, start] = [0, 0];
  for (let i = 0; i < text.length; i++) {
    if (OPENS.includes(text[i]) && depth++ === 0) start = i;
    else if (CLOSES.includes(text[i]) && depth > 0 && --depth === 0) found.push([start, i + 1]);
  }
  if (depth > 0) found.push([start, text.length + 1]);
  return found.reverse();
}

/** A unit that fills a pair of brackets or ends what is in them: (mg/L), (林格曼，级), (均以CFU/g表示). */
function unitInBrackets(text: string, [start, end]: [number, number], cues: Cues): Cut | undefined {
  const inner = text.slice(start + 1, end - 1).trim();
  const before = text.slice(0, start).trimEnd();
  const isDivided = /[/／]$/.test(before);
  const cut = { start: before.length - +isDivided, end };
  const whole = unitOf(/以(.+?)表示$/.exec(inner)?.[1] ?? inner.replace(/^单位均?[:：为]?/, ''), cues);
  const level = /[/，,\s]*dB$/.exec(before);
  if (whole && level)
    return { start: level.index, end, unit: { unit: `dB(${inner})`, normalUnit: `dB(${whole.normalUnit})` } };
  const isSymbol =
    !isDivided &&
    inner.length === 1 &&
    (NOT_A_NAME.test(before) || (inner === 'A' && !CURRENT.test(before)) || isSymbolOf(before, inner));
  if (whole) return isSymbol ? undefined : { ...cut, unit: whole };
  // What is said to be the unit is, however it is spelt.
  const [, remark, said] = /^(.*?)[，,]?单位均?[:：为] ?(.{1,24})$/.exec(inner) ?? [];
  if (said)
    return { ...cut, unit: unitOf(said, cues) ?? { unit: said, normalUnit: said }, kept: remark && `（${remark}）` };
  const [, label, nested = ''] = /^(\p{sc=Han}+)[(（]([^()（）]+)[)）]$/u.exec(inner) ?? [];
  const own = unitOf(nested, cues);
  if (own) return { ...cut, unit: own, kept: `（${label}）` };
  for (const { index } of inner.matchAll(/[，,/ ]|(?=[%‰℃])/g)) {
    const last = inner.slice(index).replace(/^[，,/ ]/, '');
    const unit =
      (/[，,]/.test(inner[index]) || /\p{sc=Han}/u.test(inner.slice(0, index))) &&
      !/[\d<>≤≥] ?$/.test(inner.slice(0, index)) &&
      unitOf(last, cues);
    if (unit && (!SYMBOL.test(last) || inner[index] !== ' '))
      return { ...cut, unit, kept: `（${inner.slice(0, index).trim()}）` };
  }
  // GB/T 1.1 puts nothing but a unit after a slash, so it need not be a known one.
  const isUnknown =
    /^[A-Za-zμ°%(][^\p{sc=Han}+=<>≤≥]{0,16}$/u.test(inner) && (isDivided || /^[A-Za-z]{2,4}\/[a-z]/.test(inner));
  return isUnknown
    ? { ...cut, unit: { unit: inner, normalUnit: inner.replace(/[23]$/, (power) => '²³'[+power - 2]) } }
    : undefined;
}

/** A unit at the end of a line with no brackets round it: 厚度/mm, 导热系数 W/(m·K). */
function unitAtEnd(text: string, cues: Cues): Cut | undefined {
  for (let end = text.length; end > 0; end = text.lastIndexOf('\n', end - 1)) {
    const line = text.slice(0, end).replace(/(?<=^[^(（]*)[)）]$/, '');
    const { name, unit, normalUnit } = cues.reader.readLabel(line);
    const isSymbol =
      /^[A-Z]\d$/.test(unit) ||
      (SYMBOL.test(unit) &&
        !OWN_UNIT.test(line) &&
        /\S $/.test(line.slice(0, -1)) &&
        !/[，,/:：] $|[A-Za-z] $/.test(line.slice(0, -1)));
    // In 伸长率 A/% and 厚度 t/mm, the symbol is no part of the unit.
    const [, symbol, divisor = ''] = /^([A-Za-z])\d?\/([^/]+)$/.exec(unit) ?? [];
    const own =
      symbol &&
      (/^[%℃]$/.test(divisor) || (divisor === 'mm' && !/[NV]/.test(symbol)) || isSymbolOf(name, symbol)) &&
      unitOf(divisor, cues);
    if (own) return { start: line.lastIndexOf('/'), end, unit: own };
    // Brackets before the slash belong to the name: 直径(60℃)/μm, 尺寸(L)/mm.
    const [, named, after = ''] = /^(.*\p{sc=Han} ?[(（][^()（）]+[)）]) ?\/([^/()（）]+)$/su.exec(line) ?? [];
    const last = named && cues.isUnit(after) && unitOf(after, cues);
    if (last) return { start: named.length, end, unit: last };
    if (unit && !isSymbol && !SETTING.test(line) && !/[)）\]]$/.test(unit.includes('(') ? '' : line))
      return { start: name.length, end, unit: { unit, normalUnit } };
    if (/[A-Za-z\d]\/[%‰℃]$/.test(line))
      return { start: end - 2, end, unit: { unit: line[end - 1], normalUnit: line[end - 1] } };
    if (/[)）] ?%$/.test(line)) return { start: end - 1, end, unit: { unit: '%', normalUnit: '%' } };
    const tail = /(?<=[\p{sc=Han}）) ])[A-Za-zμ]+(?:·|\/[(（])[^\p{sc=Han}\s]+$/u.exec(line);
    const compound =
      tail &&
      !isSymbolOf(line.slice(0, tail.index).trim(), tail[0].split('/')[0]) &&
      /[·.∙]/.test(tail[0]) &&
      unitOf(tail[0], cues);
    if (compound) return { start: tail.index, end, unit: compound };
    const free = unitAfterMark(line, cues);
    if (free) return free;
  }
  return undefined;
}

/** A unit after a slash or a comma, which a remark may follow: 排水量，L/m²（镀层）, 硬度/HV，F≥98 N. */
function unitAfterMark(text: string, cues: Cues): Cut | undefined {
  const brackets = bracketsOf(text);
  const marks = [...text.matchAll(/[/，,]/g)]
    .map(({ index }) => index)
    .filter((at) => at > text.search(/\p{sc=Han}/u) && !brackets.some(([start, end]) => start < at && at < end));
  const [start = text.includes('\n') ? text.lastIndexOf('\n') : undefined] = marks;
  if (start === undefined || !/\p{sc=Han}/u.test(text)) return undefined;
  const remark = brackets.find(
    ([from]) => from > start + 1 && text[from - 1] !== '/' && /\p{sc=Han}/u.test(text.slice(from)),
  );
  for (const end of [remark?.[0], text.length, marks.find((at) => at > start && text[at] !== '/')]) {
    const written = text.slice(start + 1, end ?? 0).trim();
    const unit = !/^(?!级)\p{sc=Han}$/u.test(written) && unitOf(written, cues);
    if (unit && end) return { start, end, unit };
  }
  // Nor need one after a slash be known: 浊度/FTU.
  const [unknown] = /(?<=[\p{sc=Han}）]\/)[A-Z]{3,4}$/u.exec(text) ?? [];
  return unknown ? { start, end: text.length, unit: { unit: unknown, normalUnit: unknown } } : undefined;
}

export function unitInName(text: string, cues: Cues): Cut | undefined {
  const endsInBrackets = /[(（[].*[)）\]]$/s.test(text) && !ENDS_IN_DIVISOR.test(text);
  let cut = endsInBrackets ? undefined : unitAtEnd(text, cues);
  if (/^[A-Za-z]\/%$/.test(text)) cut = { start: 1, end: text.length, unit: { unit: '%', normalUnit: '%' } };
  if (cut?.start === 0) cut = undefined;
  for (const brackets of bracketsOf(text)) cut ??= unitInBrackets(text, brackets, cues);
  if (endsInBrackets) cut ??= unitAfterMark(text, cues);
  return cut;
}
