import { splitWords } from '../corpus/spaced.js';
import { lineError } from '../text/errors.js';
import { splitLines } from '../text/lines.js';
import { describeDifference } from './score.js';

/** A file's text, and its name for errors. */
export interface NamedText {
  name: string;
  text: string;
}

function* sentencesOf(text: string): Generator<{ line: number; words: string[] }, undefined> {
  for (const [index, line] of splitLines(text).entries()) {
    const words = splitWords(line);
    if (words.length > 0) yield { line: index + 1, words };
  }
}

/** Pairs the sentences of two spaced files, skipping empty lines. If their text differs, the error says where. */
export function* alignSentences(gold: NamedText, output: NamedText): Generator<[gold: string[], output: string[]]> {
  const outputs = sentencesOf(output.text);
  for (const { line, words } of sentencesOf(gold.text)) {
    const other = outputs.next().value;
    if (!other) throw lineError(gold.name, line, `${output.name} ends before this line`);
    if (words.join('') !== other.words.join('')) {
      const difference = describeDifference(words.join(''), other.words.join(''));
      throw lineError(output.name, other.line, `against line ${line} of ${gold.name}, ${difference}`);
    }
    yield [words, other.words];
  }
  const extra = outputs.next().value;
  if (extra) throw lineError(output.name, extra.line, `${gold.name} ends before this line`);
}
