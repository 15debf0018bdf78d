// The numbers and units of a draft. Each reader adds the word that starts at the draft's place, if it is one of its kind.
import { isHan } from '../../text/characters.js';
import { DEVIATIONS, DIGITS, MAGNITUDE, NUMERALS } from '../quantity/numbers.js';
import { type Drafting, endOf, isDigit } from './drafting.js';
import { EDGE, type Word } from './word.js';

const LEAD = /\D{1,3}(?=\d)/y;
const NUMERAL_STARTS = new Uint8Array(0x10000);
for (const numeral of '零一二两三四五六七八九十百千万半') NUMERAL_STARTS[numeral.charCodeAt(0)] = 1;
/** Plain text is in half width, so no digit, fraction or dash comes after this. */
const LAST_NUMERIC = 0x2fff;
const ITEM_MARKS = new Set(['', ';', ':', '。']);
const LONGEST_SUFFIX = 3;

export function readUnit(draft: Drafting): boolean {
  const { text, at } = draft;
  const before = draft.back(1);
  const sign = before.kind === 'punctuation' ? text[before.start] : '';
  const followsNumber = (sign === ')' || sign === ']' ? draft.back(2) : before).kind === 'number';
  if (!followsNumber && sign !== '(') return false;
  const { units } = draft.rules;
  const end = units.endAt(text, at);
  const magnitudeEnd = end === 0 && followsNumber ? endOf(MAGNITUDE, text, at) : 0;
  if (end === 0) return magnitudeEnd > 0 && draft.add('word', magnitudeEnd);
  const isKnown = units.normalize(text.slice(at, end)) !== undefined;
  if (!followsNumber) return isKnown && text[end] === ')' && !isHan(text.charCodeAt(at)) && draft.add('unit', end);
  if (!isHan(text.charCodeAt(at))) return draft.isOutsideAtom(end) && draft.add(isKnown ? 'unit' : 'variable', end);
  // The 对 of 满足3.7对… counts no pairs.
  if (draft.general.tags[draft.current] === 'p' && draft.textOf(before).includes('.')) return false;
  // The number of a list item has no unit: 2 层高不应低于….
  const opener = draft.textOf(draft.back(2));
  const isItem =
    (ITEM_MARKS.has(opener) || draft.is(opener, 'remark')) && draft.plain.isSpacedAt(at) && isHan(text.charCodeAt(end));
  const isExpected =
    draft.back(2).kind === 'comparator' ||
    (draft.is(opener, 'each') && (draft.is(text[at], 'standalone') || draft.is(text[at], 'period')));
  return (isExpected || ((end > at + 1 || draft.isGeneralEnd(end)) && !isItem)) && draft.add('unit', end);
}

export function readNumber(draft: Drafting): boolean {
  const { text, at } = draft;
  const unit = text.charCodeAt(at);
  if (isHan(unit)) return NUMERAL_STARTS[unit] === 1 && readNumeral(draft);
  if (unit > LAST_NUMERIC) return false;

  const before = draft.back(1);
  const stacked = unit > 0x2070 && before.kind === 'number' ? endOf(DEVIATIONS, text, at) : 0;
  if (stacked > 0) return draft.add('number', stacked);
  const isDash = '—–'.includes(text[at]) && expectsValue(draft, before);
  const isSigned = (text[at] === '-' || isDash) && isDigit(text.charCodeAt(at + 1)) && canPrecedeMinus(draft, before);
  const end = endOf(DIGITS, text, isSigned ? at + 1 : at);
  return end > 0 && draft.add('number', end);
}

/** Whether only a value can follow a word. */
function expectsValue(draft: Drafting, word: Word): boolean {
  const last = draft.text.charAt(word.end - 1);
  return word.kind === 'comparator' || last === '~' || draft.is(last, 'copula') || draft.is(last, 'range');
}

function canPrecedeMinus(draft: Drafting, word: Word): boolean {
  if (word.kind === 'word' || word.kind === 'term' || word.kind === 'grade')
    return isHan(draft.text.charCodeAt(word.end - 1));
  return (
    word.kind === 'comparator' || (word.kind === 'punctuation' && (word === EDGE || draft.text[word.start] !== ')'))
  );
}

/** Numerals are mostly parts of words (一般, 三角形), so they are numbers only where the words round them say so. */
function readNumeral(draft: Drafting): boolean {
  const { text, at } = draft;
  const { units, cues } = draft.rules;
  let end = endOf(NUMERALS, text, at);
  if (end === 0 || draft.is(text.charAt(at - 1), 'ordinal')) return false;
  const numeral = text.slice(at, end);
  if (numeral.includes('分之') || numeral === '一半' || (numeral === '半' && text[at - 1] === '之'))
    return draft.add('number', end);
  if (end - at > 1 && text.startsWith('万元', end - 1)) end--;
  const before = draft.back(1);
  // The a of 二a类 is no unit.
  const unitEnd = isHan(text.charCodeAt(end)) || text[end] === '%' ? units.endAt(text, end) : 0;
  if (unitEnd === 0) {
    const isAlone = /^[,，;。时]?$/.test(text.charAt(end)) && (before.kind === 'comparator' || numeral === '零');
    return ((isAlone && expectsValue(draft, before)) || opensRange(draft, end)) && draft.add('number', end);
  }
  // 零件 and 一部分 count nothing.
  const isMeasureWord = units.normalize(text.slice(end, unitEnd)) === text.slice(end, unitEnd);
  const isNoun =
    isMeasureWord && draft.general.tags[draft.current] === 'n' && draft.general.ends[draft.current] >= unitEnd;
  const isBounded = (before.kind === 'comparator' && !isNoun) || startsSuffix(draft, unitEnd);
  const isCounted =
    (draft.isGeneralEnd(at) || before.kind === 'unit') &&
    !/[上下]/.test(text[at - 1] ?? '') &&
    (numeral !== '半' ||
      expectsValue(draft, before) ||
      text[at - 1] === '的' ||
      draft.is(draft.textOf(before), 'adverbs'));
  // 两个 and 三年 are in the dictionary, and are still a number and its unit.
  const isWhole =
    draft.isGeneralEnd(unitEnd) &&
    (draft.isGeneralEnd(end) || cues.isListed(text.slice(end, unitEnd), 'counting')) &&
    !cues.isListed(text.slice(at, unitEnd), 'notNumber');
  if (!isBounded && !(isCounted && isWhole) && !(draft.back(2).kind === 'number' && expectsValue(draft, before)))
    return false;
  draft.add('number', end);
  return draft.add('unit', unitEnd);
}

/** Whether a numeral with a unit ends the range that goes on at an offset: 七至十七人. */
function opensRange(draft: Drafting, offset: number): boolean {
  const end = draft.is(draft.text.charAt(offset), 'range') ? endOf(NUMERALS, draft.text, offset + 1) : 0;
  return end > 0 && isHan(draft.text.charCodeAt(end)) && draft.rules.units.endAt(draft.text, end) > 0;
}

/** 以上, or 及以上. */
function startsSuffix(draft: Drafting, offset: number): boolean {
  const start = offset + +draft.is(draft.text.charAt(offset), 'list');
  for (let end = start + 1; end <= start + LONGEST_SUFFIX; end++)
    if (draft.is(draft.text.slice(start, end), 'suffixes')) return true;
  return false;
}

/** Where the letters end that stand before a value, as in AC220V, HRC58 and 不小于φ12; or 0. φ1 alone is a symbol. */
export function leadEnd(draft: Drafting): number {
  const { text, at } = draft;
  const end = endOf(LEAD, text, at);
  if (end === 0 || !draft.is(text.slice(at, end), 'lead')) return 0;
  const numberEnd = endOf(DIGITS, text, end);
  const unit = text.slice(numberEnd, draft.rules.units.endAt(text, numberEnd) || numberEnd);
  const isSize = draft.back(1).kind === 'comparator' || draft.is(unit, 'lengthUnit');
  return end > at + 1 || isSize ? end : 0;
}
