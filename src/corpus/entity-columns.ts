// Entities as a label for each character or word: BIO, BMES, BIOES or BILOU.
import { excerpt, lineError } from '../base/errors.js';
import { splitLines } from '../text/lines.js';
import type { LabelledText, Span } from './labelled-text.js';
import { HAN, mostly, sampleOf } from './sample.js';
import { cellsOf } from './separators.js';
import { splitWords } from './spaced.js';

const LABEL = /^(?:O|([BIMESLU])[-_](.+))$/i;
/** The mark before a spreadsheet's cell of labels: 北,B-LOC or "北";"B-LOC". */
const DELIMITER = /\S([,;\t]) ?"?(?:O(?![^\s",;])|[BIMESLU][-_])/i;
/** The name of the last column. */
const HEADER = /^(?:\w+_)?(?:label|tag|ner)|标[签注记]$/i;
const LATIN = /^[a-z]{2}/i;

export function isEntityLabel(label: unknown): boolean {
  return typeof label === 'string' && LABEL.test(label);
}

function isHeader(fields: string[]): boolean {
  return fields.length > 1 && HEADER.test(fields[fields.length - 1]);
}

/** Joins tokens into a text. As in the first BIO corpora, an entity may open with I where no B came before. */
export function fromLabels(tokens: readonly string[], labels: readonly string[]): LabelledText {
  const entities: Span[] = [];
  let text = '';
  let open: Span | undefined;
  for (const [index, token] of tokens.entries()) {
    const [, letter = 'O', type] = LABEL.exec(labels[index]) as RegExpExecArray;
    const place = letter.toUpperCase();
    if (LATIN.test(token) && LATIN.test(tokens[index - 1] ?? '')) text += ' ';
    if ('OBSU'.includes(place) || open?.type.toUpperCase() !== type?.toUpperCase()) open = undefined;
    if (place !== 'O' && !open) {
      open = { start: text.length, end: 0, type };
      entities.push(open);
    }
    text += token;
    if (open) open.end = text.length;
    if ('ESLU'.includes(place)) open = undefined;
  }
  return { text, entities };
}

type Splitter = (line: string) => string[];

/** Whitespace parts a line's fields, and in a spreadsheet so do its cells. An empty row then has none. */
function splitterFor(sample: string[]): Splitter {
  const delimiter = [...',;\t'].find((mark) => mostly(sample, (line) => DELIMITER.exec(line)?.[1] === mark, 0.4));
  if (!delimiter) return splitWords;
  return (written) => {
    // A script that joins with commas does not quote the token that is one.
    const line = written.replace(/^([,;])\1(?=[^,;])/, '"$1"$1');
    if (/".*"/.test(line)) return cellsOf(line.trim(), delimiter).flatMap(splitWords);
    return splitWords(line.replaceAll(delimiter, ' '));
  };
}

/** The tokens and labels of a sentence on one line: `北/B-LOC 京/I-LOC`, `北 B-LOC 京 I-LOC` or `北 京 B-LOC I-LOC`. */
function sentenceOf(items: string[]): [tokens: string[], labels: string[]] | undefined {
  const pairs = items.map((item) => /^(.+)\/([^/]+)$/.exec(item) ?? []);
  const half = items.length / 2;
  const readings = [
    [pairs.map((pair) => pair[1]), pairs.map((pair) => pair[2])],
    [0, 1].map((side) => items.filter((_, i) => i % 2 === side)),
    [items.slice(0, half), items.slice(half)],
  ] as [string[], string[]][];
  return readings.find(([tokens, labels]) => tokens.length === labels.length && labels.every(isEntityLabel));
}

function parseSentences(text: string, split: Splitter, source: string): LabelledText[] {
  return splitLines(text).flatMap((line, index) => {
    const sentence = sentenceOf(split(line));
    if (!sentence && index === 0 && isHeader(split(line))) return [];
    if (!sentence) throw lineError(source, index + 1, `expected a label for each token, but found ${excerpt(line)}`);
    return sentence[0].length > 0 ? fromLabels(...sentence) : [];
  });
}

interface Columns {
  tokenOf(fields: string[]): string | undefined;
  /** Whether the first column has the number of each row's text. */
  numbersTexts: boolean;
}

/** A number may stand before a token, or its place in its word after it: 京1. */
function columnsOf(rows: string[][]): Columns {
  const labelled = rows.filter((fields) => isEntityLabel(fields.at(-1)));
  if (mostly(labelled, (fields) => fields.length > 2 && /^\d+$/.test(fields[0]), 0.9)) {
    const numbersTexts = mostly(labelled, ([number], i) => number === labelled[i - 1]?.[0], 0.4);
    return { tokenOf: (fields) => fields[1], numbersTexts };
  }
  const hasPlaces = mostly(labelled, ([token]) => /^\P{ASCII}\d{1,2}$/u.test(token));
  return { tokenOf: ([token]) => (hasPlaces ? token?.replace(/(?<=.)\d{1,2}$/, '') : token), numbersTexts: false };
}

/** Reads a token a line, with its label in the last column and an empty line after each sentence; or a sentence a line. */
export function parseEntityColumns(text: string, source: string): LabelledText[] {
  const sample = sampleOf(text);
  const split = splitterFor(sample);
  const rows = sample.map(split);
  // Columns of English words and their tags can look like a sentence.
  if (mostly(rows, (fields) => HAN.test(sentenceOf(fields)?.[0].slice(1).join('') ?? ''))) {
    return parseSentences(text, split, source);
  }
  const { tokenOf, numbersTexts } = columnsOf(rows);
  const texts: LabelledText[] = [];
  let tokens: string[] = [];
  let labels: string[] = [];
  let number = '';
  for (const [index, line] of [...splitLines(text), ''].entries()) {
    const fields = split(line);
    const isBreak = fields.length === 0 || fields[0] === '-DOCSTART-';
    if (isBreak || (numbersTexts && fields[0] !== number)) {
      if (tokens.length > 0) texts.push(fromLabels(tokens, labels));
      [tokens, labels, number] = [[], [], fields[0]];
    }
    if (isBreak) continue;
    if (!isEntityLabel(fields.at(-1))) {
      if (tokens.length === 0 && (line.startsWith('#') || isHeader(fields))) continue;
      throw lineError(source, index + 1, `expected a token and a label such as B-PER or O, but found ${excerpt(line)}`);
    }
    labels.push(fields.pop() as string);
    // A label alone is that of a space.
    tokens.push(tokenOf(fields) ?? ' ');
  }
  return texts;
}
