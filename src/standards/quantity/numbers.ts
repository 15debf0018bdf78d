// Numbers as standards write them: 1,200.5, -15, 1/3, 1∶3, 10⁻⁶, 一半, 三分之二, 百分之十五.

const DECIMAL = '\\d{1,15}(?:\\.\\d{1,15})?';
const NUMERAL = '[零〇一二两三四五六七八九十百千万]{1,12}(?:点[零一二三四五六七八九]{1,4})?';
/** A wide comma groups thousands only where it cannot be parting a list such as 50，100，150. */
const WIDE_THOUSANDS = '(?<!\\d，)[1-9]\\d?，\\d{3}(?:，000)*(?!，\\d)';

export const DIGITS = new RegExp(
  `(?:\\d{1,3}(?:,\\d{3}){1,4}|${WIDE_THOUSANDS})(?:\\.\\d+)?(?!\\d)|${DECIMAL}(?:/${DECIMAL}|(?:[:∶]${DECIMAL}){1,5}|\\^[-+]?\\d{1,2}|⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,2}|[eE][-+]\\d{1,2})?(?!\\d)|\\d+|[½¼¾⅓⅔]`,
  'y',
);
/** Deviations that are stacked after a size: 220⁺²²₋₃₃, 40⁺⁰˙² and 40₋₀.₁. A raised minus alone is a power's. */
export const DEVIATIONS = /(?:⁺[⁰¹²³⁴-⁹]+(?:[˙.][⁰¹²³⁴-⁹]+)?[₊₋]?|[₊₋](?=[₀-₉]))(?:[₀-₉]+(?:\.[₀-₉]+)?)?/y;
export const MAGNITUDE = /[百千]?万|亿|千/y;
export const NUMERALS = new RegExp(`(?:${NUMERAL}分之)?${NUMERAL}(?<!^万)半?|半`, 'y');

const DIGIT_VALUES = '零一二三四五六七八九';
const PLACES: Record<string, number> = { 十: 10, 百: 100, 千: 1000 };

function numeralValue(numeral: string): number {
  const [whole, decimals = ''] = numeral.replaceAll('两', '二').replaceAll('〇', '零').split('点');
  // 三四 is "three or four", and 一百五 is speech for 150.
  if (/[一二三四五六七八九]{2}|[百千万][一二三四五六七八九]$/.test(whole)) return Number.NaN;
  let total = 0;
  let digit = 0;
  for (const character of whole) {
    if (character === '万') total = (total + digit || 1) * 10_000;
    else if (character in PLACES) total += (digit || 1) * PLACES[character];
    digit = Math.max(DIGIT_VALUES.indexOf(character), 0);
  }
  return Number(`${total + digit}.${[...decimals].map((character) => DIGIT_VALUES.indexOf(character)).join('')}`);
}

/** To four places. Under a tenth those would be too coarse for a limit such as 1/550, so five digits are kept. */
function quotient(dividend: number, divisor: number): number {
  const exact = dividend / divisor;
  return Number(Math.abs(exact) < 0.1 ? exact.toPrecision(5) : exact.toFixed(4));
}

/** The lower and the upper of stacked deviations. One that is not written is 0. */
export function deviationsOf(stacked: string): [number, number] {
  const [first, second = 0] = (stacked.replaceAll('˙', '.').match(/[⁺⁻⁰-⁹¹²³][^₊₋₀-₉]*|[₊₋₀-₉].*/g) ?? []).map((part) =>
    Number(part.normalize('NFKC').replace('−', '-')),
  );
  return [Math.min(first, second), Math.max(first, second)];
}

export function isFraction(number: string): boolean {
  return /[/½¼¾⅓⅔]|分之|一半/.test(number);
}

/** The unit that 百分之十 and 千分之三 spell, or `''`. */
export function shareSignOf(number: string): string {
  return number.startsWith('百分之') ? '%' : number.startsWith('千分之') ? '‰' : '';
}

/** Whether a slash parts two values, as in 220/380 and 192/216.5. A fraction is small over large, in whole numbers. */
function isPair(first: number, second: number): boolean {
  const isRound = Number.isInteger(Math.log10(second)) && second >= 100;
  return first !== 1 && !(first < second && (isRound || (first < 10 && Number.isInteger(first + second))));
}

/** The value of a number word, which is not finite if it has none. 百分之十 is 10, as 10% is. */
export function numberValue(number: string): number {
  const plain = Number(number);
  if (!Number.isNaN(plain)) return plain;
  if (number === '半' || number === '一半') return 0.5;
  if (/^[-—–]/.test(number)) return -numberValue(number.slice(1));
  if (number.endsWith('半')) return Number.NaN;
  const [divisor, dividend] = number.split('分之');
  if (dividend)
    return shareSignOf(number) ? numeralValue(dividend) : quotient(numeralValue(dividend), numeralValue(divisor));
  if (number[0] > '\u3000') return numeralValue(number);
  const spelled = number.replace(/[⁻⁰¹²³⁴-⁹]+/, '^$&').normalize('NFKC');
  const [first, sign, second, more] = spelled
    .replaceAll(',', '')
    .replace('−', '-')
    .split(/([/⁄:∶^])/);
  if (!sign) return Number(first);
  // 1:2:4 has no one value.
  if (more) return Number.NaN;
  if (sign === '/' && isPair(Number(first), Number(second))) return Number.NaN;
  if (sign !== '^') return quotient(Number(first), Number(second));
  return first === '10' ? Number(`1e${second}`) : Number(first) ** Number(second);
}
