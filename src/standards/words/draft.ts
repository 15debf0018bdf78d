// The draft of a clause: the general tagger's words, cut again wherever a rule settles a word.
import { Char, classOf, codeAt, isHan, widthOf } from '../../text/characters.js';
import { DEVIATIONS, DIGITS, MAGNITUDE, NUMERALS } from '../quantity/numbers.js';
import type { CueName } from './cues.js';
import type { GeneralWords } from './general.js';
import type { PlainText } from './plain-text.js';
import type { Keyword, Rules } from './rules.js';
import { EDGE, NO_CUES, NO_MEANING, type Word, type WordKind, wordAt } from './word.js';

const LATIN_WORD = /(?:(?!\p{sc=Han})\p{L}|[\p{M}\d_'′Ⅰ-ⅿ]|\.(?=\d)|\/(?=[A-Za-z])){1,64}/uy;
const LEAD = /\D{1,3}(?=\d)/y;
const NUMERAL_STARTS = new Set([...'零一二两三四五六七八九十百千万半'].map((numeral) => numeral.charCodeAt(0)));
const ITEM_MARKS = new Set(['', ';', ':', '。']);
/** Words such as 两个 and 三年 are in the dictionary, and are still a number and its unit. */
const COMMONEST_UNITS = '个根倍条日年万元';
const LONGEST_SUFFIX = 3;

function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

function isDigit(unit: number): boolean {
  return unit >= 0x30 && unit <= 0x39;
}

function isAlphanumeric(unit: number): boolean {
  return isDigit(unit) || classOf(unit) === Char.Letter;
}

class Drafter {
  readonly words: Word[] = [];
  private readonly text: string;
  private at = 0;
  /** The general word that `at` is in. */
  private current = 0;
  /** The next match of each of the rules' patterns. */
  private readonly matches: { start: number; end: number }[];

  constructor(
    private readonly plain: PlainText,
    private readonly general: GeneralWords,
    private readonly rules: Rules,
    standardize: boolean,
  ) {
    this.text = plain.text;
    this.matches = rules.patterns.map(() => ({ start: -1, end: 0 }));
    while (this.at < this.text.length) {
      while (general.ends[this.current] <= this.at) this.current++;
      const keyword = rules.keywordAt(this.text, this.at, this.isOutsideAtom);
      if (keyword?.kind === 'term') this.add('term', keyword.end);
      else if (
        !standardize ||
        !(this.readPattern() || this.readKeyword(keyword) || this.readUnit() || this.readNumber())
      )
        this.readPiece();
    }
    for (const word of this.words) {
      word.text = this.text.slice(word.start, word.end);
      word.cues = rules.cues.of(word.text);
      if (standardize && word.kind !== 'term') word.meaning = rules.meaningOf(word.text);
    }
  }

  private back(distance: number): Word {
    return wordAt(this.words, this.words.length - distance);
  }

  private textOf({ start, end }: Word): string {
    return this.text.slice(start, end);
  }

  private is(word: string, cue: CueName): boolean {
    return this.rules.cues.of(word).names.has(cue);
  }

  private add(kind: WordKind, end: number): true {
    const { at: start } = this;
    const tag = kind === 'word' ? this.general.tags[this.current] : kind;
    this.words.push({
      text: '',
      kind,
      start,
      end,
      tag,
      headStart: start,
      meaning: NO_MEANING,
      cues: NO_CUES,
    });
    this.at = end;
    return true;
  }

  private isGeneralEnd(offset: number): boolean {
    let index = Math.max(this.current - 1, 0);
    while (this.general.ends[index] < offset) index++;
    return offset === 0 || this.general.ends[index] === offset;
  }

  private readonly isOutsideAtom = (end: number): boolean =>
    end === this.text.length ||
    !isAlphanumeric(this.text.charCodeAt(end - 1)) ||
    !isAlphanumeric(this.text.charCodeAt(end));

  private readPattern(): boolean {
    const { text, at, matches, rules } = this;
    for (let i = 0; i < matches.length; i++) {
      const { kind, pattern } = rules.patterns[i];
      const next = matches[i];
      if (next.start < at) {
        pattern.lastIndex = at;
        next.start = pattern.exec(text)?.index ?? text.length;
        next.end = pattern.lastIndex;
      }
      if (next.start === at && next.end > at) return this.add(kind, next.end);
    }
    return false;
  }

  /** A comparator or a prohibition. */
  private readKeyword(keyword: Keyword | undefined): boolean {
    if (!keyword) return false;
    // 不可 and 不准 also start 不可燃 and 不准确.
    return (keyword.kind === 'comparator' || this.isWholeModal(keyword.end)) && this.add(keyword.kind, keyword.end);
  }

  private isWholeModal(end: number): boolean {
    return this.isGeneralEnd(end) || (/[应得宜]/.test(this.text[end - 1]) && this.text[end] !== '不');
  }

  private readUnit(): boolean {
    const { text, at } = this;
    const before = this.back(1);
    const sign = before.kind === 'punctuation' ? text[before.start] : '';
    const followsNumber = (sign === ')' || sign === ']' ? this.back(2) : before).kind === 'number';
    if (!followsNumber && sign !== '(') return false;
    const { units } = this.rules;
    const end = units.endAt(text, at);
    const magnitudeEnd = end === 0 && followsNumber ? endOf(MAGNITUDE, text, at) : 0;
    if (end === 0) return magnitudeEnd > 0 && this.add('word', magnitudeEnd);
    const isKnown = units.normalize(text.slice(at, end)) !== undefined;
    if (!followsNumber) return isKnown && text[end] === ')' && !isHan(text.charCodeAt(at)) && this.add('unit', end);
    if (!isHan(text.charCodeAt(at))) return this.isOutsideAtom(end) && this.add(isKnown ? 'unit' : 'variable', end);
    // The 对 of 满足3.7对… counts no pairs.
    if (this.general.tags[this.current] === 'p' && this.textOf(before).includes('.')) return false;
    // The number of a list item has no unit: 2 层高不应低于….
    const opener = this.textOf(this.back(2));
    const isItem =
      (ITEM_MARKS.has(opener) || this.is(opener, 'remark')) && this.plain.isSpacedAt(at) && isHan(text.charCodeAt(end));
    const isExpected =
      this.back(2).kind === 'comparator' ||
      (this.is(opener, 'each') && (this.is(text[at], 'standalone') || this.is(text[at], 'period')));
    return (isExpected || ((end > at + 1 || this.isGeneralEnd(end)) && !isItem)) && this.add('unit', end);
  }

  private readNumber(): boolean {
    const { text, at } = this;
    const unit = text.charCodeAt(at);
    if (isHan(unit)) return NUMERAL_STARTS.has(unit) && this.readNumeral();

    const before = this.back(1);
    const stacked = unit > 0x2070 && before.kind === 'number' ? endOf(DEVIATIONS, text, at) : 0;
    if (stacked > 0) return this.add('number', stacked);
    const isDash = '—–'.includes(text[at]) && this.expectsValue(before);
    const isSigned = (text[at] === '-' || isDash) && isDigit(text.charCodeAt(at + 1)) && this.canPrecedeMinus(before);
    const end = endOf(DIGITS, text, isSigned ? at + 1 : at);
    return end > 0 && this.add('number', end);
  }

  /** Whether only a value can follow a word. */
  private expectsValue(word: Word): boolean {
    const last = this.text.charAt(word.end - 1);
    return word.kind === 'comparator' || last === '~' || this.is(last, 'copula') || this.is(last, 'range');
  }

  private canPrecedeMinus(word: Word): boolean {
    if (word.kind === 'word') return isHan(this.text.charCodeAt(word.end - 1));
    return (
      word.kind === 'comparator' || (word.kind === 'punctuation' && (word === EDGE || this.text[word.start] !== ')'))
    );
  }

  /** Numerals are mostly parts of words (一般, 三角形), so they are numbers only where the words round them say so. */
  private readNumeral(): boolean {
    const { text, at } = this;
    const { units } = this.rules;
    let end = endOf(NUMERALS, text, at);
    if (end === 0 || this.is(text.charAt(at - 1), 'ordinal')) return false;
    const numeral = text.slice(at, end);
    if (numeral.includes('分之') || numeral === '一半' || (numeral === '半' && text[at - 1] === '之'))
      return this.add('number', end);
    if (end - at > 1 && text.startsWith('万元', end - 1)) end--;
    const before = this.back(1);
    // The a of 二a类 is no unit.
    const unitEnd = isHan(text.charCodeAt(end)) || text[end] === '%' ? units.endAt(text, end) : 0;
    if (unitEnd === 0) {
      const isAlone = /^[,，;。时]?$/.test(text.charAt(end)) && (before.kind === 'comparator' || numeral === '零');
      return ((isAlone && this.expectsValue(before)) || this.opensRange(end)) && this.add('number', end);
    }
    // 零件 and 一部分 count nothing.
    const isMeasureWord = units.normalize(text.slice(end, unitEnd)) === text.slice(end, unitEnd);
    const isNoun =
      isMeasureWord && this.general.tags[this.current] === 'n' && this.general.ends[this.current] >= unitEnd;
    const isBounded = (before.kind === 'comparator' && !isNoun) || this.startsSuffix(unitEnd);
    const isCounted =
      (this.isGeneralEnd(at) || before.kind === 'unit') &&
      !/[上下]/.test(text[at - 1] ?? '') &&
      (numeral !== '半' ||
        this.expectsValue(before) ||
        text[at - 1] === '的' ||
        this.is(this.textOf(before), 'adverbs'));
    const isWhole =
      this.isGeneralEnd(unitEnd) &&
      (this.isGeneralEnd(end) || COMMONEST_UNITS.includes(text[end])) &&
      !text.startsWith('二次', at);
    if (!isBounded && !(isCounted && isWhole) && !(this.back(2).kind === 'number' && this.expectsValue(before)))
      return false;
    this.add('number', end);
    return this.add('unit', unitEnd);
  }

  /** Whether a numeral with a unit ends the range that goes on at an offset: 七至十七人. */
  private opensRange(offset: number): boolean {
    const end = this.is(this.text.charAt(offset), 'range') ? endOf(NUMERALS, this.text, offset + 1) : 0;
    return end > 0 && isHan(this.text.charCodeAt(end)) && this.rules.units.endAt(this.text, end) > 0;
  }

  /** 以上, or 及以上. */
  private startsSuffix(offset: number): boolean {
    const start = offset + +this.is(this.text.charAt(offset), 'list');
    for (let end = start + 1; end <= start + LONGEST_SUFFIX; end++)
      if (this.is(this.text.slice(start, end), 'suffixes')) return true;
    return false;
  }

  /** The 内 of 1小时内向… is no part of 内向, as that of 5mm内径 is of 内径. */
  private closesSpan(word: Word): boolean {
    return this.back(2).kind === 'unit' && this.textOf(word) === '内' && !this.is(this.text[this.at], 'inner');
  }

  /** Where the letters end that stand before a value, as in AC220V, HRC58 and 不小于φ12; or 0. φ1 alone is a symbol. */
  private leadEnd(): number {
    const { text, at } = this;
    const end = endOf(LEAD, text, at);
    if (end === 0 || !this.is(text.slice(at, end), 'lead')) return 0;
    const numberEnd = endOf(DIGITS, text, end);
    const unit = text.slice(numberEnd, this.rules.units.endAt(text, numberEnd) || numberEnd);
    const isSize = this.back(1).kind === 'comparator' || this.is(unit, 'lengthUnit');
    return end > at + 1 || isSize ? end : 0;
  }

  /** A Han character, a Latin word or a sign. */
  private readPiece(): void {
    const { text, at } = this;
    const code = codeAt(text, at);
    const kind = classOf(code);
    const latinEnd =
      kind === Char.Han || (kind === Char.Punctuation && code > 0x2fff)
        ? 0
        : endOf(kind === Char.Digit ? DIGITS : LATIN_WORD, text, at);
    let end = latinEnd || at + widthOf(code);
    if (latinEnd > at + 1 && kind !== Char.Digit) end = this.leadEnd() || end;
    // Ra 3 is a word and a number.
    for (let i = at + 1; i < latinEnd && end === latinEnd; i++)
      if (kind !== Char.Digit && this.plain.isSpacedAt(i)) end = i;
    while (end < text.length && classOf(codeAt(text, end)) === Char.Mark) end += widthOf(codeAt(text, end));
    const before = this.back(1);
    if (kind !== Char.Han && (latinEnd === 0 || kind === Char.Punctuation)) {
      this.add(kind === Char.Space ? 'space' : 'punctuation', end);
    } else if (
      kind === Char.Han &&
      before.kind === 'word' &&
      isHan(text.charCodeAt(at - 1)) &&
      !this.isGeneralEnd(at) &&
      !this.closesSpan(before)
    ) {
      before.end = end;
      this.at = end;
    } else {
      this.add('word', end);
    }
  }
}

/** Without `standardize`, only punctuation and users' terms are settled. */
export function draftOf(plain: PlainText, general: GeneralWords, rules: Rules, standardize: boolean): Word[] {
  return new Drafter(plain, general, rules, standardize).words;
}
