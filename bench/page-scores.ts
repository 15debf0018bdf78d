// How well the requirements on whole labelled pages come out. docs/standards-accuracy.md defines the three scores.
import type { ClauseRecord, TableLimit } from 'qieci/documents';
import type { Corpora } from './corpora.js';

type OneOrMore<T> = T | T[];

export interface Requirement {
  in: 'prose' | 'table';
  op: OneOrMore<string>;
  value: OneOrMore<number>;
  unit: OneOrMore<string>;
  /** Key words that must be said of it, each with any alternatives. */
  has: OneOrMore<string>[];
  /** Key words of its neighbours. */
  lacks?: string[];
  /** Reporting it and leaving it out are both right. */
  optional?: boolean;
}

export interface LabelledPage {
  file: string;
  page: number;
  requirements: Requirement[];
}

interface Given {
  limit: TableLimit;
  record: ClauseRecord;
}

/** A page counts for at most this many requirements, so that no big table decides a score. */
const PAGE_WEIGHT = 8;

const folded = (text = ''): string =>
  text
    .normalize('NFKC')
    .replace(/\s/g, '')
    .replace(/[～〜]/g, '~')
    .toLowerCase();

function hasValue({ limit }: Given, { value }: Requirement): boolean {
  const [given, wanted] = [[limit.value].flat(), [value].flat()];
  return given.length === wanted.length && wanted.every((x, i) => Math.abs(x - given[i]) <= 1e-4 * Math.abs(x));
}

function hasUnit({ limit: { unit, normalUnit, per } }: Given, label: Requirement): boolean {
  const spellings = [unit, normalUnit, `${unit}/${per}`, `${normalUnit}/${per}`].map(folded);
  return [label.unit].flat().some((wanted) => spellings.includes(folded(wanted)));
}

/** A caption may supply a key word, but is never held against a limit. */
function hasWords({ limit, record }: Given, { has, lacks = [] }: Requirement): boolean {
  const { object, property, alsoFor = [], of, per, when } = limit;
  const conditions = limit.conditions
    .map((index) => record.limits[index])
    .flatMap((condition) => [
      condition.object,
      condition.property,
      record.text.slice(condition.span.start, condition.span.end),
    ]);
  const own = [object, property, ...alsoFor, of, per, ...when.map(({ text }) => text), ...conditions]
    .map(folded)
    .join('|');
  const all = [own, folded(object) + folded(property), folded(record.table)].join('|');
  return (
    has.every((words) => [words].flat().some((word) => all.includes(folded(word)))) &&
    !lacks.some((word) => own.includes(folded(word)))
  );
}

function isRight(given: Given, label: Requirement): boolean {
  return (
    [label.op].flat().includes(given.limit.op) &&
    hasValue(given, label) &&
    hasUnit(given, label) &&
    hasWords(given, label)
  );
}

export class PageScores {
  private readonly weights = { labelled: 0, found: 0, sure: 0, given: 0, right: 0 };

  /** `records` are those of the page's whole document, since a clause may start on the page before. */
  add({ page, requirements }: LabelledPage, records: ClauseRecord[], place: Requirement['in']): void {
    const near = records
      .filter((record) => Math.abs((record.page ?? 0) - page) <= 1)
      .flatMap((record) => record.limits.flatMap((limit) => (limit.role === 'requirement' ? { limit, record } : [])));
    const sure = near.filter(({ limit }) => !limit.doubts);
    const needed = requirements.filter(({ optional }) => !optional);
    const labels = needed.filter((label) => label.in === place);
    const isNeeded = (given: Given): boolean => needed.some((label) => isRight(given, label));
    const isOptional = ({ limit }: Given): boolean =>
      requirements.some(
        ({ optional, value }) => optional && [value].flat().some((x) => [limit.value].flat().includes(x)),
      );
    const given = sure.filter(
      (one) =>
        one.record.page === page &&
        (one.record.kind === 'row') === (place === 'table') &&
        (isNeeded(one) || !isOptional(one)),
    );
    const weigh = <T>(all: T[], counts: (one: T) => boolean = () => true): number =>
      all.filter(counts).length * Math.min(1, PAGE_WEIGHT / all.length);
    this.weights.labelled += weigh(labels);
    this.weights.found += weigh(labels, (label) => near.some((one) => isRight(one, label)));
    this.weights.sure += weigh(labels, (label) => sure.some((one) => isRight(one, label)));
    this.weights.given += weigh(given);
    this.weights.right += weigh(given, isNeeded);
  }

  /** Found, sure and right, in per cent. */
  get shares(): number[] {
    const { labelled, found, sure, given, right } = this.weights;
    return [found / labelled, sure / labelled, right / given].map((share) => 100 * share);
  }
}

const FOLDER = 'standards/pages';

/**
 * The scores for prose, tables and both, or undefined if the corpus is missing. `read` gives the records of a PDF. The
 * requirements of a file that it refuses count as missed.
 */
export async function scorePages(
  corpora: Corpora,
  read: (path: string) => Promise<ClauseRecord[]>,
): Promise<{ title: string; rows: [place: string, ...shares: number[]][] } | undefined> {
  if (!corpora.have(`${FOLDER}/labels.jsonl`)) return undefined;
  const lines = corpora.read(`${FOLDER}/labels.jsonl`).trim().split('\n');
  const pages: LabelledPage[] = lines.map((line) => JSON.parse(line));
  const documents = new Map<string, ClauseRecord[]>();
  for (const file of new Set(pages.map((page) => page.file))) {
    const records = await read(corpora.path(`${FOLDER}/files/${file}`)).catch(({ message }) => console.log(message));
    documents.set(file, records ?? []);
  }
  const rows = Object.entries({ prose: ['prose'], tables: ['table'], all: ['prose', 'table'] } as const).map(
    ([name, places]): [string, ...number[]] => {
      const scores = new PageScores();
      for (const page of pages) for (const place of places) scores.add(page, documents.get(page.file) ?? [], place);
      return [name, ...scores.shares];
    },
  );
  return { title: `${pages.length} pages of ${documents.size} standards`, rows };
}
