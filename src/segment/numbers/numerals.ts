// A model sees a few characters at a time, so it may break a long numeral (六万|七千二百零四) or give it half of a unit
// (两万千|帕). A grammar mends both. It joins only words that lie wholly inside a numeral, so those that the model
// found to reach out of one stay as they are: 唯一|十二, 第一|百货, 二十|一起.
import { FIRST, pieces } from '../../text/pieces.js';
import { type Decoder, knowsPieces } from '../decoders/decoder.js';
import { partFromName } from './digits.js';
import { inEverydayCharacters, NUMERAL_CHARACTERS, numeralEnd } from './grammar.js';
import { cutAt, joinAt, spell, wordStartAt } from './words.js';

/** In 一万三千米 the 千 is the numeral's, as 一万三 would be an odd way to count kilometres. */
const PREFIXED_UNIT =
  /(?<=[0零一二两三四五六七八九十百千万亿])(?:(?<![万亿][0一二两三四五六七八九])千(?:克(?!拉)|卡(?!车)|[米瓦帕焦伏赫])|兆[瓦帕焦赫])|(?<=[0十百万亿])千[吨升牛欧安]|(?<=[0十]|[十零][一二三四五六七八九])百帕/g;
const [KILO, HECTO, MEGA] = Array.from('千百兆', (prefix) => prefix.charCodeAt(0));
const UNIT_ENDS = '克卡米瓦帕焦伏赫吨升牛欧安';
/** A shorter numeral may be part of a name or a date: 山本五十六, 腊月二十三. */
const MIN_SURE_LENGTH = 4;
/** These may share a word with a numeral. */
const QUALIFIERS = '0第数几上近约负多余之年月日点分';
/** How far the patterns look past a run of numerals. */
const LOOKAHEAD = 2;

enum Role {
  /** Only links numerals: 分之 and 点. */
  Link = 1,
  Numeral = 2,
}

const roles = new Uint8Array(0x10000);
for (const [role, characters] of [
  [Role.Link, '分之点點'],
  // With the traditional forms and the radicals that fold to these.
  [Role.Numeral, `${NUMERAL_CHARACTERS}兆兩萬億貳參陸○⼀⼆⼋⼗`],
] as const) {
  for (const character of characters) roles[character.charCodeAt(0)] = role;
}

const { next, units, numbers } = pieces;

/** Whether a gap has numerals on both sides. */
export function isBetweenNumerals(gap: number): boolean {
  return roles[units[gap - 1]] === Role.Numeral && roles[units[gap]] === Role.Numeral;
}

/** Cuts a numeral from a word that the decoder made up out of its end and the characters beside it: 海贼|王二|百一十九. */
function freeNumeral(decoder: Decoder, first: number, end: number, from: number): void {
  const start = wordStartAt(first, from);
  if (start < first && !QUALIFIERS.includes(spell(first - 1, first)) && !knowsPieces(decoder, start, next[start])) {
    cutAt(knowsPieces(decoder, start, first + 1) ? first + 1 : first, start);
  }
  const last = wordStartAt(end - 1, start);
  if (last >= first && next[last] > end && !knowsPieces(decoder, last, next[last])) {
    if (!QUALIFIERS.includes(spell(end, end + 1))) cutAt(end, last);
  }
}

/** Joins the words inside a numeral that starts at `first`. `from` starts a word at or before it. */
function joinNumeral(numeral: string, first: number, from: number): void {
  const end = first + numeral.length;
  // A numeral cannot end in 零 or 之, so the word after one gives up its numerals: 一千零|一个.
  const last = wordStartAt(end - 1, from);
  if (last > first && next[last] > end && '零之'.includes(numeral[last - first - 1])) cutAt(end, last);
  let start = wordStartAt(first, from);
  if (start < first && spell(start, first) !== '第') start = next[start];
  while (start < end && next[start] < end && next[next[start]] <= end) {
    const gap = next[start];
    joinAt(gap, start);
    if (next[start] === gap) start = gap;
  }
}

/** Mends the run of numerals from `first` to `end`. `from` starts a word before it. */
function mendRun(decoder: Decoder, first: number, end: number, from: number): void {
  const origin = first - 1;
  const written = inEverydayCharacters(spell(origin, Math.min(end + LOOKAHEAD, pieces.end)));
  // A unit is then written as one that has no numeral in it.
  const spelling = written.replace(PREFIXED_UNIT, (unit, offset: number) => {
    const prefix = origin + offset;
    if (prefix >= end) return unit;
    const word = wordStartAt(prefix + 1, from);
    // The unit's second character may start a longer word, as in 三千|瓦房.
    if (word === prefix + 1 && next[word] > word + 1 && !/^.[时安耳兹特顿]$/.test(spell(word, next[word]))) return unit;
    cutAt(prefix, from);
    joinAt(prefix + 1, from);
    // The model may have taken 万 from its digits too: 3|万千|焦.
    if (/^0[万亿]+$/.test(written.slice(0, offset))) joinAt(first, from);
    return '米'.repeat(unit.length);
  });
  for (let start = first, word = from; start < end; ) {
    const numeral = spelling.slice(start - origin, numeralEnd(spelling, start - origin));
    if (numeral.length > 1) {
      word = wordStartAt(start, word);
      if (numeral.length >= MIN_SURE_LENGTH) freeNumeral(decoder, start, start + numeral.length, word);
      joinNumeral(numeral, start, word);
    }
    start += numeral.length || 1;
  }
}

/** Whether a piece may be the 千, 百 or 兆 of a unit. */
function mayStartUnit(piece: number): boolean {
  const unit = units[piece];
  return (unit === KILO || unit === HECTO || unit === MEGA) && UNIT_ENDS.includes(spell(piece + 1, piece + 2));
}

/** Whether a run ends in half of a unit, has a cut between two numerals, or is long and does not start a word. */
function isSuspect(first: number, end: number, from: number): boolean {
  if (mayStartUnit(end - 1)) return true;
  let start = first;
  let last = end - 1;
  while (start < last && roles[units[start]] !== Role.Numeral) start++;
  while (start < last && roles[units[last]] !== Role.Numeral) last--;
  if (start === last) return false;
  const word = wordStartAt(start, from);
  return next[word] <= last || (word < first && end - first >= MIN_SURE_LENGTH);
}

/** Makes each numeral in the decoded window one word, apart from its unit, and keeps each number out of names. */
export function mendNumbers(decoder: Decoder): void {
  // A word starts at `from`, and the runs before `reached` are done.
  for (let k = 0, from = FIRST, reached = FIRST; k < pieces.numberCount; k++) {
    const piece = numbers[k];
    if (piece < reached) continue;
    if (roles[units[piece]] === 0) {
      from = partFromName(decoder, piece, from);
      continue;
    }
    let first = piece;
    while (roles[units[first - 1]] !== 0) first--;
    for (reached = piece + 1; roles[units[reached]] !== 0; ) reached++;
    if (reached - first === 1 && !mayStartUnit(first)) continue;
    from = wordStartAt(Math.max(first - 1, from), from);
    if (isSuspect(first, reached, from)) mendRun(decoder, first, reached, from);
  }
}
