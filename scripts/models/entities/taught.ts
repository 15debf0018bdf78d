// Modern text as the teacher labelled it. The teacher learnt entities from old news, so our lists correct it.
import { readFileSync } from 'node:fs';
import { fromLabels } from '../../../src/corpus/entity-columns.js';
import type { LabelledText, Span } from '../../../src/corpus/labelled-text.js';
import { splitWords } from '../../../src/corpus/spaced.js';
import { fold } from '../../../src/text/fold.js';
import { splitLines } from '../../../src/text/lines.js';
import { readListedCompanies, readOwnNames, TYPES } from './lists.js';
import { readLabelled } from './modern.js';

const MOST_NAME_WORDS = 5;
const SHARED_RUN = 10;
/** A country's government is a place and a common noun to us, and the rest are no names. */
const NO_ORGANIZATION = /^(?:.{2,4}[国本兰]政府|.{0,2}政府|.{1,2}|有限公司|股份有限公司)$/;

export interface TaughtSentence {
  words: string[];
  tags: string[];
  labels: string[];
}

/** A teacher's file has columns of folded words, their tags and their entity labels. The teacher of names writes no tags. */
export function readTaught(path: string): TaughtSentence[] {
  return splitLines(readFileSync(path, 'utf8')).map((line) => {
    const [words, ...columns] = line.split('\t').map(splitWords);
    return { words, tags: columns.at(-2) ?? [], labels: columns.at(-1) ?? [] };
  });
}

/** The longest listed names that are whole words of a sentence. */
function listedSpans(words: readonly string[], text: string, types: Map<string, string>): Span[] {
  const spans: Span[] = [];
  for (let first = 0, start = 0; first < words.length; first++) {
    start = text.indexOf(words[first], start);
    for (let count = MOST_NAME_WORDS; count > 0 && start >= (spans.at(-1)?.end ?? 0); count--) {
      const name = words.slice(first, first + count).join('');
      const type = types.get(name);
      if (type && text.startsWith(name, start)) spans.push({ start, end: start + name.length, type });
    }
    start += words[first].length;
  }
  return spans;
}

/** Nothing, if the sentence has a name whose type neither the teacher nor the lists can tell. */
function correct({ words, labels }: TaughtSentence, types: Map<string, string>): LabelledText | undefined {
  const { text, entities: taught } = fromLabels(words, labels);
  const holds = (outer: Span, inner: Span): boolean => outer.start <= inner.start && outer.end >= inner.end;
  const listed = listedSpans(words, text, types).filter(
    (span) => !taught.some((other) => holds(other, span) && !holds(span, other)),
  );
  const entities = [...listed, ...taught.filter((span) => !listed.some((other) => holds(other, span)))];
  const isDoubtful = ({ start, end, type }: Span): boolean =>
    listed.some((other) => other.start === start)
      ? type !== 'other' && !TYPES.includes(type)
      : type === 'other' || (type === 'organization' && NO_ORGANIZATION.test(text.slice(start, end)));
  return entities.some(isDoubtful) ? undefined : { text, entities: entities.filter(({ type }) => type !== 'other') };
}

/** Sentences that we labelled ourselves are left out: those for training are better, and the others only measure. */
export function readCorrected(corpora: string, path: string): LabelledText[] {
  const runsOf = (text: string): string[] =>
    Array.from(text, (_, i) => text.slice(i, i + SHARED_RUN)).slice(0, Math.max(1, text.length - SHARED_RUN));
  const ours = [...readLabelled(corpora, 'train'), ...readLabelled(corpora, 'dev')];
  const runs = new Set(ours.flatMap(({ text }) => runsOf(fold(text).replace(/\s/g, ''))));
  const types = new Map([
    ...readListedCompanies(corpora).flatMap((name) => (name.length > 3 ? [[fold(name), 'organization'] as const] : [])),
    ...readOwnNames().map(({ word, tag }) => [fold(word), tag as string] as const),
  ]);
  return readTaught(path)
    .filter(({ words }) => !runsOf(words.join('')).some((run) => runs.has(run)))
    .flatMap((sentence) => correct(sentence, types) ?? []);
}
