// Corpora that hold a sentence a line, with whitespace between words.
import { excerpt, lineError } from '../text/errors.js';
import { splitLines } from '../text/lines.js';
import type { Sentence } from './sentence.js';

export function splitWords(line: string): string[] {
  return line.match(/\S+/g) ?? [];
}

/** Reads `我 爱 北京`. Empty lines are skipped. */
export function parseSpaced(text: string): Sentence[] {
  return splitLines(text)
    .map((line) => ({ words: splitWords(line) }))
    .filter(({ words }) => words.length > 0);
}

/** Reads `我/r 爱/v 北京/ns`. `source` names the file in errors. */
export function parseTagged(text: string, source = 'corpus'): Sentence[] {
  const sentences: Sentence[] = [];
  for (const [index, line] of splitLines(text).entries()) {
    const words: string[] = [];
    const tags: string[] = [];
    for (const item of splitWords(line)) {
      const slash = item.lastIndexOf('/');
      if (slash < 1 || slash === item.length - 1) {
        throw lineError(source, index + 1, `expected word/tag, but found ${excerpt(item)}`);
      }
      words.push(item.slice(0, slash));
      tags.push(item.slice(slash + 1));
    }
    if (words.length > 0) sentences.push({ words, tags });
  }
  return sentences;
}
