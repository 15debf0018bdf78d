// Chooses the real sentences that the teacher labels.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Random } from '../../src/base/random.js';
import { fold } from '../../src/text/fold.js';
import { readZippedLines } from '../models/sources.js';

/** How many characters to take from a file, by the start of its name. */
const QUOTAS = Object.entries({
  news: 3_200_000,
  science: 1_300_000,
  law: 170_000,
  software: 90_000,
  cantonese: 70_000,
  apps: 150_000,
  court: 200_000,
  reviews: 300_000,
});
const QUOTA = 600_000;
/** Laws, manuals and reviews repeat themselves. A sentence is skipped unless this share of its triples is new. */
const NOVELTY = 0.35;
const SENTENCE_END = /(?<=[。!?;]”?)(?![。!?;”])|(?<=\p{Script=Han})\s+(?=\p{Script=Han})/u;
const UP_TO_A_COMMA = /.{1,110}(?:[,、]|$)|.{1,110}/gu;
const CLAUSE = /.{8,}?(?:[,、:](?=.{5})|$)/gu;

export function sentencesOf(line: string): string[] {
  return fold(line)
    .replace(/\p{C}/gu, ' ')
    .split(SENTENCE_END)
    .flatMap((sentence) => sentence.trim().match(UP_TO_A_COMMA) ?? [])
    .filter((sentence) => (sentence.match(/\p{Script=Han}/gu)?.length ?? 0) >= Math.max(4, sentence.length / 2));
}

function shuffled<T>(items: T[]): T[] {
  new Random(1).shuffle(items);
  return items;
}

function chooseFrom(path: string, quota: number): string[] {
  const seen = new Set<string>();
  const chosen: string[] = [];
  let length = 0;
  for (const line of shuffled(readZippedLines(path))) {
    for (const sentence of sentencesOf(line)) {
      const triples = Array.from({ length: sentence.length - 2 }, (_, i) => sentence.slice(i, i + 3));
      if (triples.filter((triple) => !seen.has(triple)).length < NOVELTY * triples.length) continue;
      for (const triple of triples) seen.add(triple);
      chosen.push(sentence);
      length += sentence.length;
    }
    if (length >= quota) break;
  }
  return chosen;
}

function filesIn(folder: string): string[] {
  return ['open', 'unclear'].flatMap((part) =>
    readdirSync(join(folder, part))
      .sort()
      .map((name) => join(folder, part, name)),
  );
}

/** A sample of each file, folded, in a fixed random order, so that the labelling can stop anywhere. */
export function chooseSentences(folder: string): string[] {
  const quotaOf = (path: string): number => QUOTAS.find(([start]) => basename(path).startsWith(start))?.[1] ?? QUOTA;
  return shuffled(filesIn(folder).flatMap((path) => chooseFrom(path, quotaOf(path))));
}

export function clausesOf(sentence: string): string[] {
  return sentence.match(CLAUSE) ?? [];
}

/** Every distinct clause, folded, in a fixed random order. */
export function allClauses(folder: string): string[] {
  const sentences = filesIn(folder).flatMap((path) => readZippedLines(path).flatMap(sentencesOf));
  return shuffled([...new Set(sentences.flatMap(clausesOf))]);
}
