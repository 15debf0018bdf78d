// Each line of a labelled corpus is a document, and each of its words of two Han characters or more is a query.
// A document is returned if it has every term of the query. Scores are means over the queries.

import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { indexTerms, queryTerms } from 'qieci/search';
import { type Corpora, MEASURING_SETS } from '../corpora.js';
import { printTable } from '../measure.js';
import { CUTTERS, jieba, PEER } from '../peers.js';

type Terms = (text: string) => string[];

const wordsBy =
  (cut: Terms): Terms =>
  (text) =>
    cut(text).filter((word) => /[\p{L}\p{N}]/u.test(word));
const jiebaSearch = wordsBy((text) => jieba.cutForSearch(text, true));
const intl = wordsBy(CUTTERS['Intl.Segmenter']);
const SYSTEMS: Record<string, { index: Terms; query: Terms }> = {
  qieci: {
    index: (text) => indexTerms(text).map(({ term }) => term),
    query: (text) => queryTerms(text).map(({ term }) => term),
  },
  'jieba, queries by cut': { index: jiebaSearch, query: wordsBy(CUTTERS[PEER]) },
  'jieba, queries by cutForSearch': { index: jiebaSearch, query: jiebaSearch },
  'Intl.Segmenter': { index: intl, query: intl },
};

function invert(documents: string[][]): Map<string, Set<number>> {
  const postings = new Map<string, Set<number>>();
  for (const [id, terms] of documents.entries()) {
    for (const term of terms) postings.set(term, (postings.get(term) ?? new Set<number>()).add(id));
  }
  return postings;
}

function fts5Kilobytes(documents: string[][]): number {
  // `npm run install:sqlite` puts it there, where the bundled suite would not look.
  const Database = createRequire(resolve('test/sqlite/package.json'))('better-sqlite3');
  const db = new Database();
  db.exec("CREATE VIRTUAL TABLE docs USING fts5(body, content='')");
  const insert = db.prepare('INSERT INTO docs (body) VALUES (?)');
  db.transaction(() => documents.map((terms) => insert.run(terms.join(' '))))();
  db.exec("INSERT INTO docs (docs) VALUES ('optimize'); VACUUM");
  return db.serialize().length / 1000;
}

/** Recall, precision by word and precision by text, as percentages, and the index's size. */
function measure(gold: string[][], { index, query }: { index: Terms; query: Terms }): number[] {
  const texts = gold.map((words) => words.join(''));
  const documents = texts.map(index);
  const postings = invert(documents);
  const [recalls, byWord, byText]: number[][] = [[], [], []];
  for (const [word, relevant] of invert(gold)) {
    if (!/^\p{sc=Han}{2,}$/u.test(word)) continue;
    const [rarest = [], ...others] = query(word)
      .map((term) => postings.get(term) ?? new Set<number>())
      .sort((a, b) => a.size - b.size);
    const found = [...rarest].filter((id) => others.every((ids) => ids.has(id)));
    const right = found.filter((id) => relevant.has(id)).length;
    recalls.push(right / relevant.size);
    if (found.length === 0) continue;
    byWord.push(right / found.length);
    byText.push(found.filter((id) => texts[id].includes(word)).length / found.length);
  }
  const percent = (shares: number[]): number => (100 * shares.reduce((sum, share) => sum + share)) / shares.length;
  return [...[recalls, byWord, byText].map(percent), fts5Kilobytes(documents)];
}

export function run(corpora: Corpora): void {
  const sets = ['pku', ...MEASURING_SETS];
  if (!corpora.have(...sets.map((set) => `${set}/test.txt`))) return;
  const rows = Object.entries(SYSTEMS).flatMap(([name, system]) => {
    const results = sets.map((set) => measure(corpora.gold(`${set}/test.txt`), system));
    const mean = results[0].map((_, i) => results.reduce((sum, result) => sum + result[i], 0) / sets.length);
    return [...results, mean].map((result, i) => [name, sets[i] ?? 'mean', ...result]);
  });
  printTable(['system', 'corpus', 'recall', 'precision by word', 'precision by text', 'FTS5 index, kB'], rows);
}
