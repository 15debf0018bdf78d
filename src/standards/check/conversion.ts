// Converts between units, exactly. The conversion libraries work in floating point, where 9 mm is not 0.009 m, and they
// cancel units, so that mg/kg would convert to mL/L.

import type Fraction from 'fraction.js';
import { numberValue } from '../quantity/numbers.js';
import type { QuantityReader } from '../quantity/reader.js';
import type { CheckWords } from '../words/check-words.js';
import { exact, ONE, ZERO } from './exact.js';

interface Unit {
  size: Fraction;
  /** The power of each base. Any symbol that is not defined below is a base of its own: dB, dB(A), CFU, 人. */
  powers: Record<string, number>;
  /** What a pure number is a share of: mass for mg/kg, and nothing for %. */
  shareOf?: string;
}

/** Each as a dividend, a divisor and the unit that they count. */
const DEFINITIONS: Record<string, [number, number, string] | undefined> = {
  ...{ '%': [1, 100, ''], '‰': [1, 1000, ''], ppm: [1, 1e6, ''], ppb: [1, 1e9, ''], 倍: [1, 1, ''] },
  ...{ L: [1, 1000, 'm³'], 亩: [2000, 3, 'm²'], 海里: [1852, 1, 'm'], t: [1000, 1, 'kg'] },
  ...{ min: [60, 1, 's'], h: [60, 1, 'min'], d: [24, 1, 'h'], 周: [7, 1, 'd'], 星期: [7, 1, 'd'] },
  // Months and years have no fixed number of days.
  ...{ 季度: [3, 1, '月'], 年: [12, 1, '月'], a: [1, 1, '年'] },
  ...{ N: [1, 1, 'kg·m/s²'], Pa: [1, 1, 'N/m²'], bar: [1e5, 1, 'Pa'], atm: [101_325, 1, 'Pa'], Nm: [1, 1, 'N·m'] },
  ...{ J: [1, 1, 'N·m'], W: [1, 1, 'J/s'], Wh: [1, 1, 'W·h'], Ah: [1, 1, 'A·h'], rpm: [1, 1, 'r/min'] },
  ...{ '℃': [1, 1, 'K'], '℉': [5, 9, 'K'], '°F': [5, 9, 'K'], '′': [1, 60, '°'], '″': [1, 60, '′'] },
  ...{ bps: [1, 1, 'bit/s'], 名: [1, 1, '人'] },
};
/** How far each scale's zero is above absolute zero, in its own degrees. */
const ZEROS: Record<string, number | undefined> = { K: 0, '℃': 273.15, '℉': 459.67, '°F': 459.67 };
const PREFIXES: Record<string, number> = {
  ...{ p: 1e-12, n: 1e-9, μ: 1e-6, m: 1e-3, c: 0.01, d: 0.1 },
  ...{ da: 10, h: 100, k: 1e3, M: 1e6, G: 1e9 },
};
/** Mg and ML are slips for mg and mL far more often than they are meant, so they are not converted. */
const PREFIXED =
  /^(?!M[gLm]$)(da|[pnμmcdhkMG])(m|g|s|L|N|Pa|bar|J|cal|Wh?|V|Ah?|VA|var|Ω|S|F|H|T|Hz|mol|Sv|Gy|Bq|cd|bit|bps|gTEQ)$/;
/** An amount, a symbol and a power: 100g, 万m³, ×10⁴CFU, L⁻¹. */
const PART = /^(?:×?(10[³⁴-⁹]|[1-9]\d{0,5}|百万|[百万亿]|千(?=[人户tm])) ?)?(.*?)(?:\^?([⁻−-]?[1-4¹²³⁴]))?$/s;
/** Typed in capitals, these can still mean only one thing. */
const SHOUTED = /^(?:[MCK]?M[23²³]?|MG\/(?:L|KG|M[3³]))$/;
const LONGEST = 40;
const MOST_REMEMBERED = 10_000;

const NUMBER: Unit = { size: ONE, powers: {} };

function times(a: Unit, b: Unit, power: number): Unit {
  const powers = { ...a.powers };
  for (const [base, own] of Object.entries(b.powers)) powers[base] = (powers[base] ?? 0) + own * power;
  return { size: a.size.mul(b.size.pow(power)), powers };
}

function dimensionOf({ powers }: Unit): string {
  return String(
    Object.entries(powers)
      .filter(([, power]) => power !== 0)
      .sort(),
  );
}

/** A program that runs for long may be sent any number of misspelt units. */
function remember<Value>(cache: Map<string, Value>, key: string, value: Value): void {
  if (cache.size >= MOST_REMEMBERED) cache.clear();
  cache.set(key, value);
}

export class Converter {
  private readonly spellings = new Map<string, string>();
  private readonly factors = new Map<string, Fraction | undefined>();

  readonly words: CheckWords;

  constructor(readonly reader: QuantityReader) {
    this.words = reader.checkWords;
  }

  /** The normal spelling of a unit, or the unit as it is. */
  spelling(unit: string): string {
    let normal = this.spellings.get(unit);
    if (normal === undefined) {
      const text = unit
        .trim()
        .replace(/^(?:[-—–/1]|无|无量纲)$|^个(?=[月小星季工])|\.$/, '')
        .replace(SHOUTED, (capitals) => capitals.toLowerCase());
      normal = (text && this.reader.normalUnit(text)) || text.replace(/(?<=.)每|／/, '/');
      remember(this.spellings, unit, normal);
    }
    return normal;
  }

  isTemperature(unit: string): boolean {
    return Object.hasOwn(ZEROS, this.spelling(unit));
  }

  /** Whether it is a measure word for single things. 个 and 处 can stand for any of them. */
  isCount(unit: string): boolean {
    return this.words.has(this.spelling(unit), 'count');
  }

  /** Whether an amount can be measured out in it, as in m² or 100人 but not in 防火分区. */
  isMeasure(unit: string): boolean {
    return /^[\d百千万]|^[A-Za-zμ]/.test(this.spelling(unit));
  }

  /** How many of `to` make one of `from`. Undefined if they measure different things. */
  factor(from: string, to: string): Fraction | undefined {
    const key = `${from}\n${to}`;
    if (!this.factors.has(key)) remember(this.factors, key, this.findFactor(this.spelling(from), this.spelling(to)));
    return this.factors.get(key);
  }

  /** What to add to a temperature after `factor` has been applied. A difference of temperatures needs nothing. */
  offset(from: string, to: string): Fraction {
    if (!this.isTemperature(from) || !this.isTemperature(to)) return ZERO;
    const [own, other] = [from, to].map((unit) => exact(ZEROS[this.spelling(unit)] ?? 0));
    return own.mul(this.factor(from, to) ?? ONE).sub(other);
  }

  private findFactor(from: string, to: string): Fraction | undefined {
    if (from === to) return ONE;
    // A bare 0.5 may be 0.5% or 50%.
    if (from === '') return this.isCount(to) || this.words.has(to, 'tally') || to === '倍' ? ONE : undefined;
    if (to === '' && this.isCount(from)) return ONE;
    if (from.length > LONGEST || to.length > LONGEST) return undefined;
    const heads = [from, to].map((unit) => unit.split('/')[0]);
    const isLoose = heads.every((head) => this.isCount(head)) && heads.some((head) => '个处'.includes(head));
    const [a, b] = [this.parse(isLoose ? heads[1] + from.slice(heads[0].length) : from), this.parse(to)];
    const isApart = dimensionOf(a) !== dimensionOf(b) || (a.shareOf && b.shareOf && a.shareOf !== b.shareOf);
    return isApart ? undefined : a.size.div(b.size);
  }

  /** All that follows the first slash divides, as people mean it in W/m²·K. */
  private parse(unit: string): Unit {
    const whole = { above: NUMBER, below: NUMBER };
    for (const [index, product] of unit.split('/').entries()) {
      for (const part of product.replace(/^\((.*)\)$/, '$1').split(/[·•⋅*]/)) {
        const [, count = '1', symbol = part, power = '1'] = PART.exec(part) ?? [];
        const exponent = Number(power.normalize('NFKC').replace('−', '-'));
        const side = index > 0 === exponent > 0 ? 'below' : 'above';
        // Nm³ is a cubic metre of gas at standard conditions.
        const one = part === 'Nm³' ? baseUnit('Nm³') : times(NUMBER, this.lookUp(symbol), Math.abs(exponent));
        whole[side] = times(whole[side], scaled(one, exact(numberValue(count === '亿' ? '1e8' : count))), 1);
      }
    }
    const quotient = times(whole.above, whole.below, -1);
    return { ...quotient, shareOf: dimensionOf(quotient) === '' ? dimensionOf(whole.above) : '' };
  }

  private lookUp(written: string): Unit {
    const symbol = this.spelling(written);
    if (symbol === '') return NUMBER;
    if (/[²³]$/.test(symbol) && !/[²³]/.test(written)) return this.parse(symbol);
    const [dividend, divisor, counted] = (Object.hasOwn(DEFINITIONS, symbol) && DEFINITIONS[symbol]) || [];
    if (dividend && divisor) return scaled(this.parse(counted ?? ''), exact(dividend).div(divisor));
    const [, prefix, rest] = PREFIXED.exec(symbol) ?? [];
    return prefix ? scaled(this.lookUp(rest), exact(PREFIXES[prefix])) : baseUnit(symbol);
  }
}

const baseUnit = (symbol: string): Unit => ({ size: ONE, powers: { [`(${symbol})`]: 1 } });
const scaled = ({ size, powers }: Unit, factor: Fraction): Unit => ({ size: size.mul(factor), powers });
