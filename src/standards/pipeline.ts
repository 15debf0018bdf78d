// The stages in order. The rules run first, because every other stage reads the words that they settle.

import { assertString, QieciError } from '../base/errors.js';
import { attach } from './attach/attach.js';
import type { Judge } from './attach/judge.js';
import { Scene } from './attach/scene.js';
import { describeSite, type Statements, statementsOf } from './attach/statements.js';
import { surveyOf } from './attach/survey.js';
import { classFeatures, classScores } from './classify.js';
import { Clause } from './clause.js';
import { type FoundDefect, readDefects } from './grammar/defects.js';
import { defectJoins, type Join, ownerJoins } from './joins.js';
import type { ClauseWeights } from './model.js';
import type { LatticeWorkspace } from './segment/lattice.js';
import { type Fusion, findEnds, type Method, recut } from './segment/segment.js';
import { termsOf } from './terms.js';
import { CLAUSE_CLASSES, type ClauseAnalysis, type ClauseClass, type Stage, type TraceStep } from './types.js';
import { draftOf } from './words/draft.js';
import { generalWordsOf } from './words/general.js';
import { PlainText } from './words/plain-text.js';
import type { Rules } from './words/rules.js';
import type { Word } from './words/word.js';

export const MAX_CLAUSE_LENGTH = 20_000;

export interface Settings {
  rules: Rules;
  weights: ClauseWeights;
  workspace: LatticeWorkspace;
  judge: Judge;
  stages: Record<Stage, boolean>;
  fusion: Fusion;
  trace: boolean;
}

/** Stage 3: the clause as the general tagger and the rules cut it. */
export function draftClause(text: string, rules: Rules, standardize: boolean): Clause {
  const plain = new PlainText(text, standardize ? rules.rewrites : undefined);
  return new Clause(plain, draftOf(plain, generalWordsOf(plain.text, rules), rules, standardize), rules);
}

/** Stage 4 with both models, fused by score. */
export function segmentClause(draft: Clause, weights: ClauseWeights, workspace: LatticeWorkspace): Clause {
  return new Clause(draft.plain, recut(draft, findEnds(draft, weights, 'score', workspace), true), draft.rules);
}

const noStatements = (): Statements => ({ limits: [], comparisons: [], defects: [], otherQuantities: [] });

class Run {
  readonly trace: TraceStep[] = [];
  private readonly parses: string[] = [];
  private readonly noteParse?: (parse: string) => void;

  constructor(private readonly settings: Settings) {
    if (settings.trace) this.noteParse = (parse) => this.parses.push(parse);
  }

  /** `notes` is called only if the trace is on. */
  note(stage: TraceStep['stage'], notes: () => string[]): void {
    if (this.settings.trace) this.trace.push({ stage, notes: notes() });
  }

  standardize(text: string): Clause {
    const { rules, stages } = this.settings;
    const draft = draftClause(text, rules, stages.standardize);
    const settled = ({ kind }: Word): boolean => kind !== 'word' && kind !== 'punctuation' && kind !== 'space';
    if (stages.standardize)
      this.note('standardize', () => [
        draft.plain.text,
        ...draft.words.filter(settled).map((word) => `${word.kind} ${word.text}`),
      ]);
    return draft;
  }

  classify(clause: Clause, defects: readonly FoundDefect[]): ClauseClass {
    const { classifier, isCurrent } = this.settings.weights;
    const scores = classScores(classFeatures(clause, defects, isCurrent), classifier);
    this.note('classify', () => CLAUSE_CLASSES.map((name, label) => `${name} ${scores[label]}`));
    // A clause that plainly forbids a defect is of this class, whatever else it asks.
    if (defects.some(({ isPlain }) => isPlain)) return 'd-f';
    return CLAUSE_CLASSES[scores.indexOf(Math.max(...scores))];
  }

  segment(draft: Clause): Clause {
    const { rules, weights, workspace, stages, fusion } = this.settings;
    if (!stages.perceptron && !stages.crf) return draft;
    const cut = (method: Method): Word[] =>
      recut(draft, findEnds(draft, weights, method, workspace), stages.standardize);
    const spaced = (method: Method): string[] => [
      cut(method)
        .map(({ text }) => text)
        .join(' '),
    ];
    for (const model of ['perceptron', 'crf'] as const) if (stages[model]) this.note(model, () => spaced(model));
    if (stages.perceptron && stages.crf) this.note('fuse', () => spaced(fusion));
    return new Clause(draft.plain, cut(!stages.crf ? 'perceptron' : stages.perceptron ? fusion : 'crf'), rules);
  }

  /** Stage 2 as it shapes terms. */
  join(clause: Clause, defects: readonly FoundDefect[]): Join[] {
    const joins = [...defectJoins(clause, defects), ...ownerJoins(clause, this.noteParse)];
    this.note('parse', () => [
      ...this.parses,
      ...joins.map(({ words, kind }) => `${kind} ${words.map((at) => clause.textAt(at)).join('+')}`),
    ]);
    return joins;
  }

  /** The grammar finds what the clause states, and the ranker what each statement is about. */
  read(draft: Clause, clause: Clause, defects: readonly FoundDefect[]): Statements {
    const survey = surveyOf(draft, clause, defects);
    if (!survey) return noStatements();
    const { tokens, readings, sites } = survey;
    if (sites.length > 0) attach(new Scene(tokens, sites, this.settings.judge));
    this.note('grammar', () => readings.map(({ at, pattern }) => `${tokens.textAt(at)}: ${pattern}`));
    this.note('rank', () => sites.map((site) => describeSite(tokens, site)));
    return statementsOf(survey, clause, defects);
  }
}

function wordsOf({ plain, words }: Clause): string[] {
  const texts =
    words.length > 0 ? words.map(({ start, end }) => plain.covering(start, end)) : [plain.source.replace(/\s+/g, '')];
  return texts.filter((text) => text !== '');
}

/** Without `withStatements`, the grammar and the ranker do not run. */
export function analyze(text: string, settings: Settings, withStatements = true): ClauseAnalysis {
  assertString(text, 'text');
  if (text.length > MAX_CLAUSE_LENGTH) {
    throw new QieciError(
      'LIMIT_EXCEEDED',
      `a clause has at most ${MAX_CLAUSE_LENGTH} characters, not ${text.length}: split it at its full stops`,
    );
  }
  const { stages } = settings;
  const run = new Run(settings);
  const draft = run.standardize(text);
  const clause = run.segment(draft);
  const forbidden = readDefects(clause);
  const clauseClass = stages.classify ? run.classify(clause, forbidden) : null;
  const defects = forbidden.filter(({ isPlain }) => isPlain || clauseClass === 'd-f');
  const statements = withStatements ? run.read(draft, clause, defects) : noStatements();
  const joins = stages.parse ? run.join(clause, defects) : [];
  const analysis = {
    class: clauseClass,
    words: wordsOf(clause),
    terms: termsOf(clause, joins),
    ...statements,
  };
  return settings.trace ? { ...analysis, trace: run.trace } : analysis;
}
