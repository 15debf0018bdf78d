// Finds the sentence that cites each table. It says how binding the table is, and often which way its values bound.
import { TABLE_NUMBER, tableNumber } from './labels.js';
import { MAX_CONTEXT } from './lead-in.js';

/** A sentence in three pieces: 间距不应小于, 表5.2.2, 的规定. */
export interface Citation {
  before: string;
  mention: string;
  after: string;
}

interface Cited {
  number: string;
  citation?: Citation;
}

const ONE = `[附续]?表 ?${TABLE_NUMBER}`;
const MENTION = new RegExp(
  `${ONE}(?: ?[、和及与或~～至] ?(?:${ONE}|${TABLE_NUMBER}(?![\\d.]| ?[条章节]))){0,12}|下表|[如见]表`,
  'g',
);
const NUMBERS = new RegExp(`([~～至])?[ 附表]*(${TABLE_NUMBER})`, 'g');
const SENTENCE_END = /[。；;]/;
/** The table is cited in a condition, or as the base of another value. */
const INCIDENTAL = /^[^，,]{0,12}(?:时|[\d.] ?[倍%％]|增加|减少|降低|提高|乘以)/;
/** The phrase only refers to a table that another clause lays down: 直到浓度低于表2. */
const REFERS = /^(?:直[到至]|除(?![尘湿臭盐]))|无法|不能满足|未达到/;
const COMMANDS = /[应宜须得]|执行|达到/;
/** How many of a table's citations are kept. */
const MAX_CITATIONS = 8;
const MAX_RUN = 20;
/** The rank of a citation that says a table must be met. One that also says from which side is higher. */
const COMMANDING = 2;

/** The numbers in 表1、表3～表5. */
function numbersIn(mention: string): string[] {
  const numbers: string[] = [];
  for (const [, through, written] of mention.matchAll(NUMBERS)) {
    const number = tableNumber(written);
    const [, stem = '', last] = /^(.*\D)?(\d+)$/.exec(number) ?? [];
    const first = through ? Number(numbers.at(-1)?.slice(stem.length)) : Number.NaN;
    for (let n = first + 1; n < Math.min(Number(last), first + MAX_RUN); n++) numbers.push(stem + n);
    numbers.push(number);
  }
  return numbers;
}

function rank({ before, after }: Citation): number {
  const phrase = before.slice(before.search(/[^，,：:]*$/));
  if (INCIDENTAL.test(after) || REFERS.test(phrase)) return 0;
  if (/[于过][^，,]{0,4}$/.test(before)) return /[不应宜须]/.test(phrase) ? COMMANDING + 1 : 1;
  return COMMANDS.test(before + after) ? COMMANDING : 1;
}

/** The citations in one part of a document, which a commentary's tables must not share with the provisions'. */
export class Citations {
  private readonly byNumber = new Map<string, Citation[]>();
  private readonly uncited = new Map<string, Cited[]>();
  /** In the current clause: the last citation, or a lead-in that stands for one. */
  private latest: Citation | undefined;

  read(text: string): void {
    // A lead-in speaks only of what follows it at once.
    if (this.latest?.mention === '' && text.endsWith('。')) this.latest = undefined;
    if (/[：:]$/.test(text)) this.latest = { before: lastSentence(text.slice(0, -1)), mention: '', after: '' };
    for (const { 0: mention, index } of text.includes('表') ? text.matchAll(MENTION) : []) {
      const end = index + mention.length;
      const [after] = text.slice(end, end + MAX_CONTEXT).split(SENTENCE_END);
      this.latest = { before: lastSentence(text.slice(Math.max(0, index - MAX_CONTEXT), index)), mention, after };
      for (const number of numbersIn(mention)) {
        this.citeBack(number, this.latest);
        this.byNumber.set(number, [...(this.byNumber.get(number) ?? []).slice(1 - MAX_CITATIONS), this.latest]);
      }
    }
  }

  endClause(): void {
    this.latest = undefined;
  }

  /** Gives a table that stands here the citation that says most about it. It may be more of an `earlier` one. */
  cite(table: Cited, earlier: Cited | undefined): void {
    const citation = earlier?.citation ?? this.take(table.number);
    if (citation) table.citation = citation;
    else if (table.number)
      this.uncited.set(table.number, [...(earlier ? (this.uncited.get(table.number) ?? []) : []), table]);
  }

  /** A file may use the same number again later. */
  private take(number: string): Citation | undefined {
    const own = this.byNumber.get(number);
    this.byNumber.delete(number);
    // A clause that cites another table by its number says nothing of this one.
    const nearby = number && /\d/.test(this.latest?.mention ?? '') ? undefined : this.latest;
    if (number && this.latest?.mention === '') this.latest = undefined;
    const best = own?.reduce((a, b) => (rank(b) >= rank(a) ? b : a)) ?? nearby;
    return best && rank(best) > 0 ? best : undefined;
  }

  /** A table may have floated above the clause that commands it. */
  private citeBack(number: string, citation: Citation): void {
    if (rank(citation) < COMMANDING) return;
    for (const table of this.uncited.get(number) ?? []) table.citation = citation;
    this.uncited.delete(number);
  }
}

function lastSentence(text: string): string {
  return text.slice(-MAX_CONTEXT).split(SENTENCE_END).at(-1) ?? '';
}

/** The numbers of the tables that a text names. */
export function tablesIn(text: string): string[] {
  return (text.match(MENTION) ?? []).flatMap(numbersIn);
}
