// Atoms that start with a digit: numbers, times, dates, versions, IPv4 addresses and codes such as 5G.
import { matchEnd } from './addresses.js';
import { type Atom, StandIn } from './atom.js';
import { Char, classAt, codeAt, widthOf } from './characters.js';
import { alphanumericEnd, foreignWordEnd, isAlphanumeric, isUpper, narrowAt } from './foreign-words.js';

/** Compiles a sticky pattern in which `\d` also matches full-width digits. */
function digitPattern(source: string): RegExp {
  return new RegExp(source.replaceAll('\\d', '[0-9０-９]'), 'y');
}

const DATE = digitPattern('\\d{4}([-/－／])\\d{1,2}\\1\\d{1,2}(?!\\d)');
const TIME = digitPattern('\\d{1,2}(?:[:：∶][0-5０-５]\\d){1,2}(?!\\d)');
const FRACTION_OR_SCORE = digitPattern('\\d{1,4}[/／∶]\\d{1,4}(?!\\d|[.．/／]\\d)');
// A full-width comma between half-width numbers is the sentence's own.
const THOUSANDS = /[1-9]\d{0,2}(?:,\d{3}){1,9}(?!\d)|[１-９][０-９]{0,2}(?:[,，][０-９]{3}){1,9}(?![０-９])/y;
const EXPONENT = /[eE][+-]?\d{1,3}(?!\w)/y;
const IPV4 = /(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d|1?\d?\d)(?!\.?\d)/y;
const PRERELEASE = /-[a-z]/iy;
const ORDINAL = /(?:st|nd|rd|th)(?![a-z])/y;
const LETTERS_THEN_DIGIT = /(?![ckdm]?m[23](?![\da-z])|x\d)[a-z]{1,16}\d/iy;
const UNIT_SIGNS = '%‰‱℃℉°';
const DECIMAL_POINTS = '.·';

function digitsEnd(text: string, start: number): number {
  let end = start;
  while (classAt(text, end) === Char.Digit) end += widthOf(codeAt(text, end));
  return end;
}

function startsDigits(text: string, offset: number, separators: string): boolean {
  return classAt(text, offset + 1) === Char.Digit && separators.includes(narrowAt(text, offset));
}

/** Whether letters after an integer make a code or an ordinal (5G, 3fa85f, 21st) rather than a unit (20mg). */
function continuesAsCode(text: string, start: number, end: number): boolean {
  if (end - start === 1 && isUpper(narrowAt(text, end)) && alphanumericEnd(text, end) === end + 1) return true;
  return matchEnd(ORDINAL, text, end) > 0 || matchEnd(LETTERS_THEN_DIGIT, text, end) > 0;
}

function readDotted(text: string, start: number, atom: Atom): true {
  const ip = matchEnd(IPV4, text, start);
  if (ip) return atom.set(ip, 'ip', StandIn.Quantity);
  let end = digitsEnd(text, start);
  while (startsDigits(text, end, '.')) end = digitsEnd(text, end + 1);
  if (matchEnd(PRERELEASE, text, end)) end = foreignWordEnd(text, end + 1);
  return atom.set(end, 'version', StandIn.Quantity);
}

/** Reads the atom whose first digit is at `start`. */
export function readNumber(text: string, start: number, atom: Atom): true {
  const integerEnd = digitsEnd(text, start);
  let end = integerEnd;
  if (classAt(text, end + 1) === Char.Digit && classAt(text, end) !== Char.Han) {
    const time = matchEnd(DATE, text, start) || matchEnd(TIME, text, start);
    if (time) return atom.set(time, 'time', StandIn.Quantity);
    const fraction = matchEnd(FRACTION_OR_SCORE, text, start);
    if (fraction) return atom.set(fraction, 'number', StandIn.Quantity);
    end = matchEnd(THOUSANDS, text, start) || end;
    if (startsDigits(text, end, DECIMAL_POINTS)) {
      end = digitsEnd(text, end + 1);
      if (narrowAt(text, integerEnd) === '.' && startsDigits(text, end, '.')) return readDotted(text, start, atom);
    }
  }
  if (classAt(text, end) === Char.Letter) {
    const exponent = matchEnd(EXPONENT, text, end);
    if (exponent) return atom.set(exponent, 'number', StandIn.Quantity);
    if (end === integerEnd && continuesAsCode(text, start, end)) {
      return atom.set(foreignWordEnd(text, start), 'foreign', StandIn.Foreign);
    }
  } else if (UNIT_SIGNS.includes(narrowAt(text, end))) {
    const hasScale = text[end] === '°' && 'CF'.includes(narrowAt(text, end + 1));
    return atom.set(end + (hasScale ? 2 : 1), 'number', StandIn.Quantity);
  }
  if (end > integerEnd) return atom.set(end, 'number', StandIn.Decimal);
  return setInteger(start, end, atom);
}

export function setInteger(start: number, end: number, atom: Atom): true {
  return atom.set(end, 'number', Math.min(StandIn.OneDigit + end - start - 1, StandIn.ManyDigits));
}

/** Whether a dash before a digit is a minus sign. After a number or its unit it marks a range: 3-5, 3天-5天, 5%-8%. */
export function isMinusSign(text: string, offset: number): boolean {
  if (classAt(text, offset + 1) !== Char.Digit || isAlphanumeric(classAt(text, offset - 1))) return false;
  const before = narrowAt(text, offset - 1);
  if ('-)]'.includes(before)) return false;
  const mayBeUnit = classAt(text, offset - 1) === Char.Han ? !'至到'.includes(before) : UNIT_SIGNS.includes(before);
  return !(mayBeUnit && classAt(text, offset - 2) === Char.Digit);
}
