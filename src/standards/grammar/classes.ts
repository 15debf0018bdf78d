// The classes of tokens that a pattern can name, besides the cues of the rule files and literal signs.
import type { Quantity } from '../quantity/single.js';
import type { CueName } from '../words/cues.js';
import { isSymbol } from '../words/symbols.js';
import type { Token, Tokens } from '../words/tokens.js';
import { isContent } from '../words/word.js';
import { isForbidding } from './negation.js';

export type TokenTest = (token: Token, at: number, tokens: Tokens) => unknown;

const YEARS = { first: 1900, last: 2100 };
const LARGEST_SERIAL = 40;
const STOP = /^[,，;。:!?]?$/;

export function hasUnit(tokens: Tokens, quantity: Quantity | undefined, cue: CueName): boolean {
  return tokens.rules.cues.of(quantity?.normalUnit ?? '').names.has(cue);
}

function quantityThat(test: (quantity: Quantity, token: Token, tokens: Tokens) => unknown): TokenTest {
  return (token, _, tokens) => token.quantity && test(token.quantity, token, tokens);
}

function unitThatIs(cue: CueName): TokenTest {
  return quantityThat((quantity, _, tokens) => hasUnit(tokens, quantity, cue));
}

/** Whether its unit is a measure word. */
export function isCount(tokens: Tokens, quantity: Quantity): boolean {
  return /^\p{sc=Han}+$/u.test(quantity.normalUnit) && !hasUnit(tokens, quantity, 'timeUnit') && !quantity.isRelative;
}

function isPlain({ unit, value, isRelative, isTolerance }: Quantity): boolean {
  return !unit && !isRelative && !isTolerance && !((value as number) < 0);
}

export const CLASSES: Record<string, TokenTest | undefined> = {
  edge: ({ text }) => text === '',
  /** A mark that ends a part, or the edge of the clause. */
  stop: ({ text, kind }) => kind === 'punctuation' && STOP.test(text),
  comparator: ({ kind }) => kind === 'comparator',
  sign: ({ kind, text }) => kind === 'comparator' && text.length === 1,
  modal: ({ kind, meaning }) => kind !== 'comparator' && meaning.strength,
  permission: ({ kind, meaning }) => kind !== 'comparator' && meaning.strength === '可',
  prohibition: (_, at, tokens) => isForbidding(tokens, at),
  space: ({ kind }) => kind === 'space',
  content: isContent,
  symbol: isSymbol,
  property: (_, at, tokens) => tokens.isProperty(at),
  identifier: ({ kind }) => kind === 'standard' || kind === 'reference',
  /** What a catalogue number follows: 书号, 邮编. */
  catalogue: ({ text }, _, { rules }) => rules.cues.ends(text, 'numbering'),
  thing: (token, _, { rules }) => isContent(token) && rules.cues.ends(token.text, 'thing'),
  /** A face or an edge, from which a distance is taken. */
  face: ({ text }, _, { rules }) => rules.cues.ends(text, 'side'),
  /** 比 as a word of its own. */
  contrast: (_, at, tokens) => tokens.is(at, 'than') && tokens.at(at - 1).endsWord && !tokens.isProperty(at),
  /** A slash, alone or with the symbol after it. */
  slash: ({ text }) => text[0] === '/',
  note: ({ kind }) => kind === 'note',
  /** It is worded as a comparator is, and is demanded as one would be, but no rule file lists it. */
  unlisted: ({ text, tag, cues }, at, tokens) => {
    const isSplit = text === '于' && tokens.textAt(at - 1).length === 1 && isContent(tokens.at(at - 1));
    const isWhole = /.[于过]$/.test(text) && tag !== 'p' && cues.names.size === 0;
    const before = at - (isSplit ? 2 : 1);
    return (isSplit || isWhole) && (tokens.at(before).meaning.strength || tokens.is(before, 'negation'));
  },
  /** A copula that can stand before a base, as 在 cannot. */
  stating: ({ text, cues }) => cues.names.has('copula') && text !== '在' && text !== '用',
  /** Anything that can stand inside a phrase. */
  gap: ({ kind, text, meaning, cues }, at, tokens) =>
    kind !== 'comparator' &&
    (!meaning.strength || (cues.names.has('permitting') && tokens.is(at - 1, 'extremes'))) &&
    !cues.names.has('and') &&
    !cues.names.has('when') &&
    !(kind === 'punctuation' && STOP.test(text)),

  quantity: ({ quantity }) => quantity,
  single: quantityThat(({ value, isTolerance }) => typeof value === 'number' && !isTolerance),
  span: quantityThat(({ value }) => typeof value !== 'number'),
  tolerance: quantityThat(({ isTolerance, isDeviation }) => isTolerance || isDeviation),
  signed: quantityThat(({ isDeviation }, { text }) => text[0] === '+' && !isDeviation),
  /** It is said again after a link. */
  repeated: ({ quantity, text }, at, tokens) => quantity && tokens.textAt(at + 2) === text,
  relative: quantityThat(({ isRelative }) => isRelative),
  unitless: quantityThat(isPlain),
  /** It has a unit that is no measure word. */
  measured: quantityThat((quantity, _, tokens) => quantity.unit && !quantity.isRelative && !isCount(tokens, quantity)),
  count: quantityThat((quantity, _, tokens) => isCount(tokens, quantity)),
  time: unitThatIs('timeUnit'),
  distance: unitThatIs('lengthUnit'),
  times: unitThatIs('occasion'),
  once: quantityThat((quantity, _, tokens) => quantity.value === 1 && hasUnit(tokens, quantity, 'occasion')),
  storeys: unitThatIs('storey'),
  article: quantityThat(
    (quantity, { text }, tokens) => text[0] === '一' && quantity.value === 1 && isCount(tokens, quantity),
  ),
  /** A count in Chinese numerals, which mostly only describes: 两个出口之间. */
  spelled: quantityThat(
    (quantity, { text }, tokens) => text > '\u3000' && text < '\uff00' && isCount(tokens, quantity),
  ),
  serial: quantityThat(
    (quantity, { text }) => isPlain(quantity) && /^\d+$/.test(text) && Number(text) <= LARGEST_SERIAL,
  ),
  dotted: quantityThat((quantity, { text }) => isPlain(quantity) && /^[1-9]\d?\.[1-9]/.test(text)),
  /** 9.4条 counts nothing. */
  section: quantityThat((quantity, { text }, tokens) => hasUnit(tokens, quantity, 'division') && text.includes('.')),
  year: quantityThat(
    ({ unit, value }) => unit === '年' && [value].flat().every((year) => year >= YEARS.first && year <= YEARS.last),
  ),
  /** A month of some year, or a day of some month. */
  calendar: ({ quantity }, at, tokens) =>
    quantity && ['年月', '月日'].includes(tokens.textAt(at - 1).slice(-1) + quantity.unit),
  dated: quantityThat(({ unit }, { text }) => !unit && /^(?:19|20)\d\d[-/](?:0?[1-9]|1[0-2])$/.test(text)),
  month: quantityThat(({ unit }) => unit === '月'),
  day: quantityThat(({ unit }) => unit === '日'),
  clock: quantityThat((_, { text }) => /^\d\d?[:∶](?:00|30)(?!\d)/.test(text) && !/^1[:∶]30/.test(text)),
};
