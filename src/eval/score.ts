// Span-based precision, recall and F1: a word is right when both its ends are.
import { splitWords } from '../corpus/spaced.js';
import { excerpt, QieciError } from '../text/errors.js';

/** Rates are fractions. Those that need a vocabulary are null without one, and any rate of nothing is 0. */
export interface Score {
  precision: number;
  recall: number;
  f1: number;
  /** The share of gold words that are out of the vocabulary. */
  oovRate: number | null;
  oovRecall: number | null;
  ivRecall: number | null;
  goldWords: number;
  outputWords: number;
  correctWords: number;
}

function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

/** Says where two different texts part. */
export function describeDifference(gold: string, output: string): string {
  let offset = 0;
  while (gold[offset] === output[offset]) offset++;
  const rest = (text: string): string => (offset < text.length ? excerpt(text.slice(offset), 12) : 'nothing more');
  return `the text differs at character ${offset + 1}: the gold has ${rest(gold)} and the output has ${rest(output)}`;
}

/** Counts sentence by sentence, so that a corpus need not be in memory. */
export class Scorer {
  private goldWords = 0;
  private outputWords = 0;
  private correctWords = 0;
  private oovWords = 0;
  private correctOovWords = 0;

  constructor(private readonly vocabulary?: ReadonlySet<string>) {}

  /** Adds two segmentations of one sentence, without whitespace. */
  add(gold: readonly string[], output: readonly string[]): void {
    if (gold.join('') !== output.join('')) {
      throw new QieciError('INVALID_INPUT', describeDifference(gold.join(''), output.join('')));
    }
    let goldStart = 0;
    let outputStart = 0;
    let next = 0;
    for (const word of gold) {
      while (outputStart < goldStart) outputStart += output[next++].length;
      const isCorrect = outputStart === goldStart && output[next]?.length === word.length;
      const isOov = this.vocabulary?.has(word) === false;
      if (isCorrect) this.correctWords++;
      if (isOov) this.oovWords++;
      if (isOov && isCorrect) this.correctOovWords++;
      goldStart += word.length;
    }
    this.goldWords += gold.length;
    this.outputWords += output.length;
  }

  result(): Score {
    const { goldWords, outputWords, correctWords, oovWords, correctOovWords, vocabulary } = this;
    return {
      precision: ratio(correctWords, outputWords),
      recall: ratio(correctWords, goldWords),
      f1: ratio(2 * correctWords, goldWords + outputWords),
      oovRate: vocabulary ? ratio(oovWords, goldWords) : null,
      oovRecall: vocabulary ? ratio(correctOovWords, oovWords) : null,
      ivRecall: vocabulary ? ratio(correctWords - correctOovWords, goldWords - oovWords) : null,
      goldWords,
      outputWords,
      correctWords,
    };
  }
}

/**
 * Scores a segmentation against the gold one, sentence by sentence. Whitespace tokens are ignored.
 *
 * @example score([['我', '爱', '北京']], [cut('我爱北京')]).f1
 */
export function score(
  gold: readonly (readonly string[])[],
  output: readonly (readonly string[])[],
  vocabulary?: Iterable<string>,
): Score {
  if (gold.length !== output.length) {
    throw new QieciError('INVALID_INPUT', `the gold has ${gold.length} sentences and the output has ${output.length}`);
  }
  const scorer = new Scorer(vocabulary && new Set(vocabulary));
  const withoutSpaces = (words: readonly string[]): string[] => words.flatMap(splitWords);
  for (const [index, words] of gold.entries()) {
    try {
      scorer.add(withoutSpaces(words), withoutSpaces(output[index]));
    } catch (error) {
      throw error instanceof QieciError ? new QieciError(error.code, `sentence ${index + 1}: ${error.message}`) : error;
    }
  }
  return scorer.result();
}
