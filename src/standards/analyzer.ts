import type { UserWord } from '../lexicon/word-set.js';
import { createSegmenter } from '../segment/default.js';
import { checkRules, type RuleFile, wordsOf } from './rule-file.js';
import type { ClauseAnalysis, Stage } from './types.js';

export interface AnalyzerOptions {
  /** Rule files that add to the built-in one. `parseRules` reads their JSON. */
  rules?: RuleFile | readonly RuleFile[];
  /** Terms that always come out whole. */
  terms?: Iterable<UserWord>;
  /** `false` switches a stage off. */
  stages?: Partial<Record<Stage, boolean>>;
  /** How the perceptron's and the CRF's cuts become one. `longer` is the paper's rule. */
  fusion?: 'score' | 'longer';
  /** Adds a `trace` to each result. */
  trace?: boolean;
}

export interface Analyzer {
  analyzeClause(text: string): ClauseAnalysis;
}

export function createAnalyzer(options: AnalyzerOptions = {}): Analyzer {
  const files = [options.rules ?? []].flat().map((rules) => checkRules(rules));
  const words = [...(options.terms ?? []), ...files.flatMap(({ terms }) => wordsOf(terms))];
  const { tokenize } = createSegmenter({ words });
  const analyzeClause = (text: string): ClauseAnalysis => {
    const tokens = tokenize(text).filter(({ kind }) => kind !== 'space');
    return {
      class: null,
      words: tokens.map((token) => token.text),
      terms: tokens
        .filter(({ kind }) => kind !== 'punctuation')
        .map(({ text, start, end }) => ({ text, kind: 'term', spans: [{ start, end }] })),
      limits: [],
      comparisons: [],
      defects: [],
      otherQuantities: [],
    };
  };
  return { analyzeClause };
}

let shared: Analyzer | undefined;

export function analyzeClause(text: string): ClauseAnalysis {
  shared ??= createAnalyzer();
  return shared.analyzeClause(text);
}
