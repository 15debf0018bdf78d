// Puts the cells of a header in the order of its rows. In text from a PDF they come as they were drawn, or by their height:
//
//   项目              指标              指标
//   指标              项目 检验方法      项目
//   甲类 乙类         甲类 乙类          甲类
//   检验方法                            乙类
//                                       检验方法
import { isSelector } from '../../cell-text.js';
import type { Cues } from '../../cues.js';
import { rises } from './rows.js';
import type { Word } from './word.js';

export interface Header {
  rows: string[][];
  /** How much counts against this reading. */
  oddity: number;
}

/** What the rows of a table hold. Its numbers may name the rows too. */
export interface Shape {
  names: number;
  numbers: number;
}

export const ODDITY = { slight: 0.3, unusual: 0.7, odd: 1.5, wrong: 3 };
const MAX_KEYS = 4;

const nameOf = ({ text }: Word, cues: Cues): string => cues.reader.readLabel(text).name;

export const isTailHeader = (word: Word, cues: Cues): boolean =>
  cues.has(word.text, 'methods', 'remarks', 'counts') || /(?:监控位置|监控点|取值时间)$/.test(word.text);

/** The headers of the columns after the values. Units, and cases, are there if they follow the header of a limit. */
export function tailOf(words: Word[], cues: Cues): Word[] {
  const limit = words.findIndex(
    (word, at) => at > 0 && cues.has(word.text, 'limits') && !cues.has(word.text, 'items', 'dimensions'),
  );
  return words.filter((word, at) =>
    cues.has(word.text, 'units') || word.text.endsWith('范围')
      ? ((limit > 0 && at > limit) || (at > 3 && at === words.length - 1)) && cues.has(word.text, 'units', 'dimensions')
      : at > 0 && isTailHeader(word, cues),
  );
}

const isKey = (word: Word, cues: Cues): boolean =>
  cues.has(nameOf(word, cues), 'codes', 'dimensions', 'keys', 'items') && !cues.has(nameOf(word, cues), 'limits');

const isGeneric = ({ text }: Word, cues: Cues): boolean => cues.has(text.replace(/[(（/].*/, ''), 'generic');

/** It names no case, so it is alone or has others under it. */
const isGeneral = (word: Word, cues: Cues): boolean =>
  isGeneric(word, cues) || (cues.has(word.text, 'limits') && !/^.{0,8}(?:最[大小高低]值?|[上下]限)$/.test(word.text));

/** Names of cases are alike: 一级 and 二级, 直接排放 and 间接排放, 50 and 63. */
function areAlike({ text: a, kind }: Word, { text: b, kind: other }: Word): boolean {
  if (isSelector(a) && isSelector(b)) return true;
  if (kind === 'value' || other === 'value') return kind === other;
  const shape = (text: string): string => text.replace(/[a-z]/gi, 'a');
  return a.at(-1) === b.at(-1) || a[0] === b[0] || shape(a) === shape(b);
}

const differByOne = (a: string, b: string): boolean =>
  a.length === b.length && [...a].filter((character, at) => character !== b[at]).length <= 1;

function oddityOfSiblings(words: Word[], cues: Cues): number {
  const period = words.findIndex(({ text }, at) => at > 0 && text === words[0].text);
  if (period > 0 && words.every(({ text }, at) => text === words[at % period].text)) return 0;
  const unlike = words.filter((word, at) => at > 0 && !areAlike(word, words[at - 1])).length;
  const general = words.length > 1 ? words.filter((word) => isGeneric(word, cues)).length : 0;
  const numbers = words.filter(({ kind }) => kind === 'value');
  const isData = numbers.length > 0 && (numbers.length < words.length || !rises(numbers));
  const distant = words.filter((word, at) => at > 0 && !differByOne(word.text, words[at - 1].text)).length;
  const pairs = Math.max(1, words.length - 1);
  return (
    (unlike * ODDITY.slight + distant * ODDITY.slight) / pairs + general * ODDITY.odd + (isData ? ODDITY.wrong : 0)
  );
}

/** The levels of the headers of this many columns of values, from the top down. */
function levelsOf(words: Word[], width: number, cues: Cues): { levels: Word[][]; oddity: number } {
  const parents = words.length - width;
  let best = { levels: [words], oddity: Math.abs(parents) * ODDITY.wrong + oddityOfSiblings(words, cues) };
  const isSpaced = words.some((word, at) => word.line === words[at - 1]?.lastLine);
  for (let start = 1; start < words.length && parents > 0; start++) {
    for (let end = start + parents; end <= words.length; end++) {
      const [lower, top] = [words.slice(start, end), words.toSpliced(start, end - start)];
      if (top.length < parents) continue;
      const cutsLine = isSpaced && [start, end].some((at) => words[at]?.line === words[at - 1].lastLine);
      const cutsSeries = [start, end].filter(
        (at) => words[at] && differByOne(words[at].text, words[at - 1].text),
      ).length;
      const isHeaded = top.length > 2 && top.length === parents && isGeneral(top[0], cues) && !areAlike(top[0], top[1]);
      const oddity =
        ODDITY.slight +
        oddityOfSiblings(lower, cues) +
        (cutsLine ? ODDITY.unusual : 0) +
        (cutsSeries * ODDITY.slight) / 2 +
        (lower.length < (parents - Number(isHeaded)) * 2 && width > 1 ? ODDITY.odd : 0) +
        (top.length > parents ? ODDITY.slight / 2 : 0) +
        (lower.length > 2 && areAlike(lower[0], top[0]) && areAlike(lower[1], top[0]) ? ODDITY.unusual : 0) +
        oddityOfSiblings(top.slice(Number(isHeaded)), cues) / (top.length === parents ? 1 : 2) +
        (top.some((word) => isGeneral(word, cues)) || top.length > 1 ? 0 : ODDITY.slight) +
        top.filter(({ kind }) => kind === 'value').length * ODDITY.odd;
      if (oddity < best.oddity) best = { levels: isHeaded ? [[top[0]], top.slice(1), lower] : [top, lower], oddity };
    }
  }
  return best;
}

/** A unit or a sign on its own goes with the header before it. */
function withAffixes(given: Word[], cues: Cues): Word[] {
  const words: Word[] = [];
  for (const word of given) {
    const last = words.at(-1);
    if (last && word.kind === 'affix' && !cues.has(last.text, 'serials')) last.text += ` ${word.text}`;
    else words.push({ ...word });
  }
  // Panels side by side have the same header.
  const again = words.findIndex(({ text }, at) => at > 1 && text === words[0].text);
  return again > 0 && cues.has(words[0].text, 'serials') ? words.slice(0, again) : words;
}

export function headerOf(given: Word[], { names, numbers }: Shape, cues: Cues): Header {
  const words = withAffixes(given, cues);
  const serials = words.filter(({ text }) => cues.has(text, 'serials'));
  const tail = tailOf(words, cues);
  const units = words.filter((word) => cues.has(word.text, 'units') && !tail.includes(word));
  const rest = words.filter((word) => ![...serials, ...units, ...tail].includes(word));
  // The first cell is a key, unless it was drawn first because it is over others.
  const rank = (word: Word, at: number): number =>
    (isKey(word, cues) ? 0 : isGeneral(word, cues) ? MAX_KEYS : 2) + at / 2;
  const ranked = rest.map((word, at) => ({ word, rank: rank(word, at) })).sort((a, b) => a.rank - b.rank);
  let best: Header = { rows: [words.map(({ text }) => text)], oddity: Infinity };
  for (let count = 1; count <= Math.min(MAX_KEYS, rest.length - 1); count++) {
    const keys = rest.filter((word) => ranked.slice(0, count).some((own) => own.word === word));
    const width = numbers - Math.max(0, count - names);
    if (width < 1) break;
    const others = rest.filter((word) => !keys.includes(word));
    const { levels, oddity: own } = levelsOf(others, width, cues);
    const oddity =
      own +
      keys.filter((word, at) => !isKey(word, cues) && (at > 0 || word !== rest[0])).length * ODDITY.unusual +
      keys.filter((word) => word.kind === 'value' || (isGeneral(word, cues) && word !== rest[0])).length * ODDITY.odd +
      (names > 0 ? Math.abs(count - names) * ODDITY.slight : 0);
    const [top, ...lower] = levels;
    const rows = [[...serials, ...keys, ...units, ...top, ...tail], ...lower].map((row) => row.map(({ text }) => text));
    if (oddity < best.oddity) best = { rows, oddity };
  }
  return best;
}
