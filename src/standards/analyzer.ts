import rankerModel from '#models/limits';
import shippedModel from '#models/standards';
import { argumentError } from '../base/errors.js';
import { once } from '../base/once.js';
import { checkOptions, is, type Schema } from '../base/options.js';
import type { UserWord } from '../lexicon/word-set.js';
import type { ModelSource } from '../model/open.js';
import { openJudge } from './attach/judge.js';
import { openWeights } from './model.js';
import { analyze, type Settings } from './pipeline.js';
import { QuantityReader } from './quantity/reader.js';
import { checkRules, type RuleFile } from './rule-file.js';
import { LatticeWorkspace } from './segment/lattice.js';
import { FUSIONS, type Fusion } from './segment/segment.js';
import { type ClauseAnalysis, STAGES, type Stage } from './types.js';
import { Rules } from './words/rules.js';

export interface AnalyzerOptions {
  /** Rule files that add to the built-in one. `parseRules` reads their JSON. */
  rules?: RuleFile | readonly RuleFile[];
  /** Terms that always come out whole. */
  terms?: Iterable<UserWord>;
  /** `false` switches a stage off. */
  stages?: Partial<Record<Stage, boolean>>;
  /** How the perceptron's and the CRF's cuts become one: by their summed `score`, or by the paper's rule, `longer`. */
  fusion?: Fusion;
  /** Adds a `trace` to each result. */
  trace?: boolean;
  /** A model from `trainClauseModel`, or the bytes of its file. */
  model?: ModelSource;
  /** A model from `trainRanker`, or the bytes of its file. */
  ranker?: ModelSource;
}

/** The method needs no `this`, so it can be passed around. */
export interface Analyzer {
  analyzeClause(text: string): ClauseAnalysis;
  /** The class, words and terms alone, with no limits or other statements. */
  analyzeWords(text: string): ClauseAnalysis;
  /** Reads quantities outside sentences, such as a table's cells and headers, by the same rules. */
  quantities: QuantityReader;
}

const OPTIONS: Schema<AnalyzerOptions> = {
  rules: is.checkedOnUse,
  terms: is.list,
  stages: is.object,
  fusion: is.oneOf(FUSIONS),
  trace: is.flag,
  model: is.checkedOnUse,
  ranker: is.checkedOnUse,
};
const SWITCHES = Object.fromEntries(STAGES.map((stage) => [stage, is.flag])) as Schema<Record<Stage, boolean>>;

function spellingOf(term: UserWord): string {
  const word = typeof term === 'string' ? term : term?.word;
  if (typeof word !== 'string') throw argumentError('a term', 'a string or { word }', term);
  return word;
}

/**
 * An analyzer with its own rules, terms and stages.
 *
 * @example createAnalyzer({ terms: ['硅酮结构密封胶'], fusion: 'longer' }).analyzeClause('硅酮结构密封胶不得过期')
 */
export function createAnalyzer(options: AnalyzerOptions = {}): Analyzer {
  checkOptions(options, OPTIONS);
  const { rules = [], terms = [], stages = {}, fusion = 'score', trace = false, model, ranker } = options;
  checkOptions(stages, SWITCHES, 'stages');
  const files = [rules].flat().map((file) => checkRules(file));
  const switches = STAGES.map((stage) => [stage, stages[stage] ?? true]);
  const settings: Settings = {
    rules: new Rules(files, Array.from(terms, spellingOf)),
    weights: openWeights(model ?? shippedModel()),
    workspace: new LatticeWorkspace(),
    judge: openJudge(ranker ?? rankerModel()),
    stages: Object.fromEntries(switches),
    fusion,
    trace,
  };
  return {
    analyzeClause: (text) => analyze(text, settings),
    analyzeWords: (text) => analyze(text, settings, false),
    quantities: new QuantityReader(settings.rules),
  };
}

/** The analyzer with the built-in rules. */
export const defaultAnalyzer = /* @__PURE__ */ once(createAnalyzer);

/**
 * The class, words, terms and limits of one clause of a standard.
 *
 * @example analyzeClause('栏杆净高不应低于1.20m').limits[0] // { property: '栏杆净高', op: '>=', value: 1.2, unit: 'm', ... }
 */
export function analyzeClause(text: string): ClauseAnalysis {
  return defaultAnalyzer().analyzeClause(text);
}
