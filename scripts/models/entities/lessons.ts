// Writes the lessons and the raw text of the teacher of names: npx tsx scripts/models/entities/lessons.ts CORPORA WORK
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LabelledText } from '../../../src/corpus/labelled-text.js';
import { defaultSegmenter } from '../../../src/segment/default.js';
import { fold } from '../../../src/text/fold.js';
import { chooseDoubtful } from './doubts.js';
import { readLabelled } from './modern.js';
import { readNews } from './news.js';
import { Writer } from './writer.js';

const [corpora, work] = process.argv.slice(2);
if (!work) throw new Error("give the corpora's folder, and a working folder");

const LONGEST_LESSON = 120;
/** Each pass has one in so many of the news's sentences that name an organisation, and of the others. */
const NEWS_STEPS = [5, 40];

/** Each sentence of a text, as its words and their labels. Words are cut where an entity starts or ends. */
function lessonsOf({ text, entities }: LabelledText): string[] {
  const ends = new Set([...defaultSegmenter().boundaries(text), ...entities.flatMap(({ start, end }) => [start, end])]);
  const sentences: [words: string[], labels: string[]][] = [[[], []]];
  let start = 0;
  for (const end of [...ends].sort((a, b) => a - b)) {
    const word = fold(text.slice(start, end)).replace(/[\s\p{C}]/gu, '');
    const entity = entities.find((span) => span.start <= start && span.end >= end);
    const [words, labels] = sentences[sentences.length - 1];
    if (word !== '') {
      words.push(word);
      labels.push(entity ? `${entity.start === start ? 'B' : 'I'}-${entity.type}` : 'O');
    }
    if (/^[。!?;]$/.test(word)) sentences.push([[], []]);
    start = end;
  }
  return sentences
    .filter(([words]) => words.length > 0 && words.join('').length <= LONGEST_LESSON)
    .map((columns) => columns.map((column) => column.join(' ')).join('\t'));
}

const news = readNews(corpora).flatMap(lessonsOf);
const own = readLabelled(corpora, 'train').flatMap(lessonsOf);
const writer = new Writer(corpora);
const passes = [0, 1].map((pass) => [
  ...news.filter((lesson, i) => i % NEWS_STEPS[lesson.includes('-organization') ? 0 : 1] === pass),
  ...own,
  ...writer.writeAll(1).flatMap(lessonsOf),
]);
writeFileSync(join(work, 'lessons.txt'), passes.map((pass) => pass.join('\n')).join('\n\n'));
writeFileSync(join(work, 'raw.txt'), `${chooseDoubtful(corpora).join('\n')}\n`);
