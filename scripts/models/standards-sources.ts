// The clauses that the model of the standards pipeline learns from.
import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { DataCredit } from '../../src/model/file.js';
import type { ClauseClass, Limit } from '../../src/standards/types.js';
import type { LabelledClause } from '../../src/train/standards/clause-model.js';
import { type Excerpt, withText } from './excerpts.js';
import { ROOT } from './sources.js';

export interface CorpusClause extends LabelledClause {
  source: string;
  text: string;
  words: string[];
  limits?: Pick<Limit, 'property' | 'op' | 'value' | 'unit' | 'of' | 'role'>[];
}

export const CLAUSE_CREDITS: DataCredit[] = [
  {
    name: 'clauses of Chinese standards and laws, from unofficial copies, labelled by a language model',
    terms: 'no right to pass the text on is stated; the model holds hashed weights and none of the text',
  },
  { name: "qieci's clauses, written and labelled by a language model", terms: 'MIT' },
];

export function readJsonLines<T = CorpusClause>(path: string): T[] {
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** standards-data/clauses: a class and then the words, on each line. */
export function readOwnClauses(): CorpusClause[] {
  const folder = join(ROOT, 'standards-data/clauses');
  return readdirSync(folder)
    .sort()
    .flatMap((source) =>
      readFileSync(join(folder, source), 'utf8')
        .trim()
        .split('\n')
        .map((line) => {
          const [label, ...words] = line.split(' ');
          return { source, class: label as ClauseClass, text: words.join(''), words };
        }),
    );
}

/** standards-data/corpus-clauses.jsonl: the class of a real clause, and the length of each word. */
export async function readCorpusClauses(corpus: string): Promise<CorpusClause[]> {
  type Stored = Excerpt & { class: ClauseClass; lengths: number[] };
  const clauses = await withText(corpus, readJsonLines<Stored>(join(ROOT, 'standards-data/corpus-clauses.jsonl')));
  return clauses.map(({ source, class: label, text, lengths }) => {
    let end = 0;
    const words = lengths.map((length) => {
      end += length;
      return text.slice(end - length, end);
    });
    return { source: parse(source).name, class: label, text, words };
  });
}
