// Units and measure words: finding one after a number, and spelling it one way. A unit is read from its parts:
//
//     万 m³ / ( 100 kg · d )      an amount, then factors that multiply or divide; a divisor may have an amount
//     平方 毫 米    m g KOH ⁻¹     a factor is a base with its prefix, its power and what it is reckoned as
import type { CueName, Cues } from '../words/cues.js';
import { MAGNITUDE } from './numbers.js';

/** What a text spells from some offset up to `end`. `normal` is undefined if a part of it is unknown. */
interface Reading {
  end: number;
  normal: string | undefined;
}

export interface UnitLists {
  /** Each starts with the normal spelling of a unit. */
  spellings: readonly string[][];
  /** Each starts with a prefix's symbol. */
  prefixes: readonly string[][];
  /** Each has a base, and then the symbols of the prefixes that it takes. */
  scales: readonly string[][];
}

const SYMBOL = /[A-Za-zα-ωΑ-Ω㎀-㏿ℓ]{1,8}'?/y;
/** A power, or the index of a variable such as h0. Only a product makes sure that the -2 of m-2 starts no range. */
const POWER = /\^-?\d|_?\d(?!\.?\d)|[²³⁴]|⁻[¹²³]|-1(?![\d.A-Za-z])|(?:(?<=[·•⋅∙]\w+)-[23]|-[23](?=[·•⋅∙]))(?!\d)/y;
const RAISED = /[²³]|⁻[¹²³]/y;
const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
/** A weight of some substance: mg KOH, ng-TEQ, gI2. */
const RECKONED = /([pnμumk]?g|[μm]?mol)[ -]?((?:α-)?[A-Z][A-Za-z\d₀-₉]{0,5})/y;
const WEIGHTING = /\([A-Zμm][A-Za-zμ/]{0,5}\)/y;
const AMOUNT = /\d{1,5}(?:\.\d{1,3})?|[百千万亿]/y;
const ROUND_AMOUNT = /^(?:\d0{2,4}|10|25|50)$/;
const NAME = /\p{sc=Han}{1,4}(?=[·•⋅∙)])/uy;
const TIMES = '·•⋅∙';
/** These multiply only known units, since they also end sentences and stand in formulas. */
const LOOSE_TIMES = '.*';
const MOST_FACTORS = 5;
/** A shorter symbol in the wrong case is more likely a variable. */
const SHORTEST_MISCASED = 3;

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.test(text) ? text.slice(at, pattern.lastIndex) : '';
}

function isWritten(spelling: string): boolean {
  return spelling.charCodeAt(0) > 0x33ff;
}

function joined(left: Reading, link: string, right: Reading): Reading {
  return { end: right.end, normal: left.normal && right.normal && left.normal + link + right.normal };
}

export class Units {
  private readonly normal = new Map<string, string>();
  /** By the spelling in lower case. Undefined where that has two meanings, as mpa has. */
  private readonly caseless = new Map<string, string | undefined>();
  /** For each character, the length of the longest spelling that it starts. */
  private readonly longest = new Map<number, number>();

  constructor(
    { spellings, prefixes, scales }: UnitLists,
    private readonly cues: Cues,
  ) {
    const namesIn = (lists: readonly string[][], symbol: string): string[] => [
      symbol,
      ...lists.flatMap((list) => (list[0] === symbol ? list.slice(1) : [])),
    ];
    for (const [base, ...symbols] of scales) {
      const names = namesIn(spellings, base);
      for (const symbol of symbols) {
        for (const prefix of namesIn(prefixes, symbol))
          for (const name of names) if (isWritten(prefix) === isWritten(name)) this.add(prefix + name, symbol + base);
      }
    }
    for (const list of spellings) for (const spelling of list) this.add(spelling, list[0]);
  }

  /** Where a unit or variable that starts at an offset ends, or 0. */
  endAt(text: string, start: number): number {
    return this.read(text, start)?.end ?? 0;
  }

  /** The unit's normal spelling, unless a part of it is unknown. */
  normalize(unit: string): string | undefined {
    const whole = this.normal.get(unit);
    if (whole !== undefined) return whole;
    const reading = this.read(unit, 0);
    return reading?.end === unit.length ? reading.normal : undefined;
  }

  private add(spelling: string, normal: string): void {
    const [first, lower] = [spelling.charCodeAt(0), spelling.toLowerCase()];
    this.normal.set(spelling, normal);
    this.longest.set(first, Math.max(this.longest.get(first) ?? 0, spelling.length));
    if (spelling.length < SHORTEST_MISCASED) return;
    this.caseless.set(lower, this.caseless.has(lower) && this.caseless.get(lower) !== normal ? undefined : normal);
  }

  private is(normal: string | undefined, cue: CueName): boolean {
    return this.cues.of(normal?.replace(/[²³]$/, '') ?? '').names.has(cue);
  }

  private read(text: string, start: number): Reading | undefined {
    let unit = this.factorAt(text, start) ?? this.multipleAt(text, start) ?? this.dividendAt(text, start);
    for (let count = 1; unit && count < MOST_FACTORS; count++) {
      const longer = this.extended(text, unit);
      if (!longer) break;
      unit = longer;
    }
    return unit;
  }

  /** 万t and 亿次, whose value stays as it is written. */
  private multipleAt(text: string, at: number): Reading | undefined {
    const magnitude = matchAt(MAGNITUDE, text, at);
    const factor = magnitude ? this.factorAt(text, at + magnitude.length) : undefined;
    return factor?.normal ? { end: factor.end, normal: magnitude + factor.normal } : undefined;
  }

  /** The brackets of (m²·K)/W. */
  private dividendAt(text: string, at: number): Reading | undefined {
    const product = text[at] === '(' && text[at + 1] < '\u2e80' ? this.bracketAt(text, at) : undefined;
    return product?.normal && text[product.end] === '/'
      ? { ...product, normal: product.normal.slice(1, -1) }
      : undefined;
  }

  /** A unit with the next factor that multiplies or divides it. */
  private extended(text: string, unit: Reading): Reading | undefined {
    const link = text[unit.end];
    const at = unit.end + 1;
    if (link === undefined) return undefined;
    if (link === '/') {
      const divisor = text[at] === '(' ? this.bracketAt(text, at) : this.divisorAt(text, at, unit);
      return divisor && joined(unit, '/', divisor);
    }
    const isPer = this.is(link, 'each');
    const isSure = TIMES.includes(link);
    const factor = isSure || isPer || LOOSE_TIMES.includes(link) ? this.factorAt(text, at) : undefined;
    if (!factor || isSure) return factor && joined(unit, '·', factor);
    // 毫克每升 is one unit, and 2次每天 or 5m每层 is not.
    const isSymbolic = ({ normal }: Reading): boolean => normal !== undefined && !isWritten(normal);
    if (!isSymbolic(unit) || !isSymbolic(factor)) return undefined;
    return !isPer ? joined(unit, '·', factor) : isWritten(text[at - 2]) ? joined(unit, '/', factor) : undefined;
  }

  /** An amount makes a divisor in N/15mm and g/100g, but a second value in 220V/50Hz and 4h/8h. */
  private divisorAt(text: string, at: number, dividend?: Reading): Reading | undefined {
    const plain = this.factorAt(text, at);
    const amount = plain ? '' : matchAt(AMOUNT, text, at);
    const factor = amount ? this.factorAt(text, at + amount.length) : undefined;
    if (!factor?.normal) return plain;
    const { normal } = factor;
    const isExtent =
      isWritten(normal) || this.is(normal, 'lengthUnit') || this.is(normal, 'timeUnit') || this.is(normal, 'bulkUnit');
    const isRate = isExtent && (normal !== dividend?.normal || ROUND_AMOUNT.test(amount));
    if (dividend && !isRate) return undefined;
    return { end: factor.end, normal: (amount === '百' && !isWritten(normal) ? '100' : amount) + normal };
  }

  /** A product in brackets, in which any short name may be a factor: (m²·24h), (床位·d). */
  private bracketAt(text: string, open: number): Reading | undefined {
    let product: Reading = { end: open, normal: '(' };
    for (let count = 0; count < MOST_FACTORS; count++) {
      const at = product.end + 1;
      const name = matchAt(NAME, text, at);
      const factor = name ? { end: at + name.length, normal: this.normalize(name) ?? name } : this.divisorAt(text, at);
      if (!factor) break;
      product = joined(product, count > 0 ? '·' : '', factor);
      if (text[product.end] === ')') return joined(product, '', { end: product.end + 1, normal: ')' });
      if (!(TIMES + LOOSE_TIMES).includes(text[product.end])) break;
    }
    return undefined;
  }

  private factorAt(text: string, at: number): Reading | undefined {
    const base = this.solidAt(text, at) ?? this.reckonedAt(text, at) ?? this.baseAt(text, at);
    if (!base) return undefined;
    const weighting = base.normal === 'dB' && matchAt(WEIGHTING, text, base.end);
    if (weighting) return { end: base.end + weighting.length, normal: `dB${weighting}` };
    const power = matchAt(matchAt(SYMBOL, text, base.end - 1) ? POWER : RAISED, text, base.end);
    if (!power) return base;
    // l0 and h1 are variables.
    const [, minus, digit] = /^\^?([−-]?)([1-4]?)/.exec(power.normalize('NFKC')) as string[];
    const raised = digit && (minus || digit !== '1') && `${minus && '⁻'}${SUPERSCRIPTS[Number(digit)]}`;
    return { end: base.end + power.length, normal: base.normal && raised ? base.normal + raised : undefined };
  }

  /** 平方毫米 and 立方分米. */
  private solidAt(text: string, at: number): Reading | undefined {
    const { names } = this.cues.of(text.slice(at, at + 2));
    const power = names.has('square') ? '²' : names.has('cubic') && '³';
    const side = power ? this.baseAt(text, at + 2) : undefined;
    return side?.normal ? { end: side.end, normal: side.normal + power } : undefined;
  }

  /** A substance must be a listed one, unless a divisor follows. */
  private reckonedAt(text: string, at: number): Reading | undefined {
    RECKONED.lastIndex = at;
    const [whole, weight, substance] = RECKONED.exec(text) ?? [];
    if (!whole || !(text[at + whole.length] === '/' || this.is(substance, 'basis'))) return undefined;
    return { end: at + whole.length, normal: (this.normal.get(weight) ?? weight) + substance };
  }

  /** The longest listed spelling, or else a run of letters. A stray space may part one: M Ω. */
  private baseAt(text: string, at: number): Reading | undefined {
    const symbol = matchAt(SYMBOL, text, at);
    const end = at + symbol.length;
    const rest = symbol && text[end] === ' ' && matchAt(SYMBOL, text, end + 1);
    const mended = rest && this.normal.get(symbol + rest);
    if (mended) return { end: end + 1 + rest.length, normal: mended };
    for (let last = Math.min(at + (this.longest.get(text.charCodeAt(at)) ?? 0), text.length); last > end; last--) {
      const normal = this.normal.get(text.slice(at, last));
      if (normal && matchAt(SYMBOL, text, last - 1).length <= 1) return { end: last, normal };
    }
    if (!symbol) return undefined;
    // A year is `a` only after a slash or a number: alone, it more often marks a note.
    if (symbol === 'a' && at > 0) return { end, normal: symbol };
    // ㎡ and ㎎ are each several characters in one.
    const normal = this.normal.get(symbol) ?? this.caseless.get(symbol.toLowerCase());
    const spelled = normal ? symbol : symbol.normalize('NFKC');
    return { end, normal: spelled === symbol ? normal : this.normalize(spelled) };
  }
}
