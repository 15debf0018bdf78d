import { assertList, assertString, excerpt, lineError } from '../base/errors.js';
import { cellsOf } from '../corpus/separators.js';
import { contentLines } from '../keywords/list-files.js';
import { fold } from '../text/fold.js';
import type { Term } from './term-list.js';
import type { Range } from './units.js';

/** A word in a text, and the words that mean the same. */
export interface SynonymMatch extends Range {
  others: ReadonlySet<string>;
}

const SEPARATOR = /=>|[,，、;；|=：]/;
const HEADER = /^(?:synonyms?|words?|terms?|(?:[同近][义義]|[标標][准準]|主|原|关键)[词詞]|[词詞][语語]?|别名)\s?\d*$/i;
/** The header of a column that holds no words. */
const ASIDE = /^(?:id|notes?|remarks?|category|[序编]号|备注|说明|类别|分类|词性|来源|.{0,2}(?:时间|日期))$/i;
/** A bullet, a list's number, a fence, or the rule of a Markdown table. */
const MARKUP = /^(?:[-*•] |\d{1,6}\. |```.*|[-|: ]+$)/;
const QUOTES = /^["“” ]{1,4}|["“” ]{1,4}$/g;
/** A line of 同义词词林 starts with a code. After it, = marks synonyms, # words of one kind, and @ a word that has none. */
const THESAURUS_LINE = /^[A-L][a-z]\d\d[A-Z]\d\d([=#@])(.*)/;

function withoutMarkup(written: string): string {
  const [, relation, words] = THESAURUS_LINE.exec(written) ?? [];
  if (relation) return relation === '=' ? words.replaceAll(' ', ',') : '';
  const line = written.replace(MARKUP, '');
  return line.startsWith('|') ? line.slice(1).replaceAll('|', ',') : line;
}

/** Empties a header and the title above it, and drops the columns that it names as holding no words. */
function withoutHeader(lines: string[]): string[] {
  for (const [header, line] of lines.slice(0, 8).entries()) {
    const delimiter = [...',;，'].find((mark) => line.includes(mark)) ?? ' ';
    const names = cellsOf(line.replaceAll(' ,', ','), delimiter).map((name) => name.trim());
    const given = names.filter(Boolean);
    if (given.length < 2 || !given.some((name) => HEADER.test(name))) continue;
    if (!given.every((name) => HEADER.test(name) || ASIDE.test(name))) continue;
    const wordCells = (row: string): string[] =>
      cellsOf(row.replaceAll(' ,', ','), delimiter).filter((_, k) => !ASIDE.test(names[k] ?? ''));
    return lines.map((row, index) => (index <= header ? '' : wordCells(row).join(delimiter)));
  }
  return lines;
}

/**
 * Reads groups of synonyms, one a line. Commas or tabs part the words; in a file with neither, spaces do.
 * `source` names the file in errors.
 *
 * @example parseSynonyms('番茄,西红柿\n电脑,计算机,PC\n') // [['番茄', '西红柿'], ['电脑', '计算机', 'PC']]
 */
export function parseSynonyms(text: string, source = 'synonyms'): string[][] {
  assertString(text, 'text');
  assertString(source, 'source');
  const written = contentLines(text.replaceAll('\t', ', '));
  if (/^[[{] ?["[]/.test(written.slice(0, 8).join(''))) {
    throw lineError(source, 1, 'this is JSON: parse it, and pass an array of groups as synonyms');
  }
  const lines = withoutHeader(written.map(withoutMarkup));
  const wordsBy = (separator: RegExp): string[][] =>
    lines.map((line) => line.split(separator).flatMap((word) => word.replace(QUOTES, '') || []));
  const parted = wordsBy(SEPARATOR);
  const rows = parted.some((words) => words.length > 1) ? parted : wordsBy(/[ ,]/);
  // A line above the first group is a title, unless spaces may part it into a group.
  const first = rows.findIndex((words) => words.length > 1);
  const isTitle = (index: number): boolean =>
    index < first && (!lines[index].includes(' ') || lines[index].endsWith(','));
  const groups = rows.filter((words, index) => {
    if (words.length === 0 || isTitle(index)) return false;
    if (words.length > 1) return true;
    throw lineError(source, index + 1, `expected two or more words with commas between them: ${excerpt(lines[index])}`);
  });
  const isNumbered = groups.every((words, k) => words.length > 2 && words[0] === String(Number(groups[0][0]) + k));
  return isNumbered && groups.length > 1 ? groups.map((words) => words.slice(1)) : groups;
}

export class Synonyms {
  /** The groups, checked and folded. */
  readonly groups: string[][];
  private readonly others = new Map<string, Set<string>>();
  /** The lengths of the words that start with each UTF-16 unit. */
  private readonly lengths = new Map<string, Set<number>>();

  constructor(groups: Iterable<Iterable<string>>) {
    this.groups = Array.from(groups, (group) => {
      assertList(group, 'each of synonyms');
      return Array.from(group, (word) => {
        assertString(word, 'each synonym');
        return fold(word.trim());
      }).filter(Boolean);
    });
    for (const group of this.groups) {
      for (const word of group) {
        const others = this.others.get(word) ?? new Set();
        for (const other of group) if (other !== word) others.add(other);
        this.others.set(word, others);
        this.lengths.set(word[0], (this.lengths.get(word[0]) ?? new Set<number>()).add(word.length));
      }
    }
  }

  /** The words of the groups that stand in a text, from the start of one of its index terms to the end of one. */
  find(text: string, terms: readonly Term[]): SynonymMatch[] {
    const folded = fold(text);
    const ends = new Set(terms.map(({ end }) => end));
    const matches: SynonymMatch[] = [];
    for (const start of new Set(terms.map((term) => term.start))) {
      for (const length of this.lengths.get(folded[start]) ?? []) {
        const end = start + length;
        const others = ends.has(end) && this.others.get(folded.slice(start, end));
        if (others) matches.push({ start, end, others });
      }
    }
    return matches;
  }
}
