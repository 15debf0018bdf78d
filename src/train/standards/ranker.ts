// Trains the ranker. It asks the questions that an analyzer asks, and the labels answer them.
import { assertList, QieciError } from '../../base/errors.js';
import { checkOptions, is, type Schema } from '../../base/options.js';
import { Random } from '../../base/random.js';
import { Features } from '../../learn/feature-list.js';
import type { DataCredit, Model, Section } from '../../model/file.js';
import type { ModelSource } from '../../model/open.js';
import { attach } from '../../standards/attach/attach.js';
import { type Judge, QUESTIONS, type Question, RANKER_FEATURES, RANKER_TASK } from '../../standards/attach/judge.js';
import { Scene } from '../../standards/attach/scene.js';
import { SITE_ROLES, type Site, type SiteRole } from '../../standards/attach/sites.js';
import type { Survey } from '../../standards/attach/survey.js';
import { surveyorOf } from '../../standards/surveyor.js';
import type { Span } from '../../standards/types.js';
import type { Tokens } from '../../standards/words/tokens.js';
import type { Range } from '../../standards/words/wording.js';
import { SoftmaxRegression } from '../optimise/softmax-regression.js';

/** What a clause states at one place. Offsets are into its text. */
export interface StatementLabel {
  /** An offset inside its quantity, its comparator if it has no quantity, or the word that forbids a defect. */
  at: number;
  role: SiteRole;
  property?: Span;
  object?: Span;
  /** For a requirement, the stretches that say when and to what it applies. */
  governing?: readonly Span[];
}

export interface LabelledStatements {
  text: string;
  statements: readonly StatementLabel[];
}

export interface RankerOptions {
  /** The model from `trainClauseModel` that the analyzer will have. */
  model?: ModelSource;
  seed?: number;
  /** Credits for the model's card. */
  data?: DataCredit[];
}

const OPTIONS: Schema<RankerOptions> = { model: is.checkedOnUse, seed: is.whole(0), data: is.list };
const SETTINGS = { bits: 16, rate: 0.06, dropout: 0.35 };
const EPOCHS = 10;

interface Lesson {
  question: Question;
  teach(learner: SoftmaxRegression): void;
}

function copyOf({ hashes, count }: Features): Features {
  const copy = new Features(count);
  for (let i = 0; i < count; i++) copy.add(hashes[i]);
  return copy;
}

function labelAt(tokens: Tokens, { at }: Site, labels: readonly StatementLabel[]): StatementLabel | undefined {
  const { start, end } = tokens.spanOf({ first: at, end: at + 1 });
  return labels.find((label) => label.at >= start && label.at < end);
}

/** Whether most of a range lies in the spans. */
function isCovered(tokens: Tokens, range: Range, spans: readonly Span[] = []): boolean {
  const { start, end } = tokens.spanOf(range);
  const inside = spans.reduce(
    (sum, span) => sum + Math.max(Math.min(end, span.end) - Math.max(start, span.start), 0),
    0,
  );
  return 2 * inside > end - start;
}

/** Answers from a clause's labels, and keeps each question as a lesson. */
class Teacher implements Judge {
  readonly isCurrent = true;
  readonly lessons: Lesson[] = [];

  constructor(
    private readonly tokens: Tokens,
    private readonly labels: readonly StatementLabel[],
  ) {}

  label(question: Question, site: Site, features: Features, labels: readonly number[], about?: Range): number[] {
    const label = labelAt(this.tokens, site, this.labels);
    const truth = about
      ? +isCovered(this.tokens, about, label?.governing)
      : SITE_ROLES.indexOf(label?.role ?? 'description');
    const [shown, choices] = [copyOf(features), Uint8Array.from(labels)];
    if (label)
      this.lessons.push({ question, teach: (learner) => learner.learn(shown, choices, 0, choices.length, truth) });
    return labels.map((other) => +(other === truth));
  }

  rank(
    question: Question,
    site: Site,
    features: readonly Features[],
    candidates: readonly (Range | undefined)[],
  ): number[] {
    const label = labelAt(this.tokens, site, this.labels);
    const answers = this.answersTo(question, label, candidates);
    const shown = features.map(copyOf);
    if (label) this.lessons.push({ question, teach: (learner) => learner.learnRanking(shown, (k) => answers[k] > 0) });
    return answers;
  }

  private answersTo(
    question: Question,
    label: StatementLabel | undefined,
    candidates: readonly (Range | undefined)[],
  ): number[] {
    const ranges = candidates.filter((range) => range !== undefined);
    if (question === 'inherits') return this.bestCuts(label, ranges);
    if (question === 'name') {
      // A name's grades come before its first candidate.
      const start = Math.max(label?.object?.start ?? 0, this.tokens.spanOf(ranges[0]).start);
      return ranges.map((range) => +(this.endsName(range, label?.object) && this.tokens.spanOf(range).start === start));
    }
    return candidates.map((range) => +this.endsName(range, question === 'property' ? label?.property : label?.object));
  }

  private endsName(range?: Range, name?: Span): boolean {
    if (!range || !name) return !range && !name;
    const { start, end } = this.tokens.spanOf(range);
    const { source } = this.tokens.plain;
    // The same name elsewhere in the clause is as good.
    return (
      (start < name.end && name.end <= end) ||
      (name.end - name.start > 2 && source.endsWith(source.slice(name.start, name.end), end))
    );
  }

  /** Shares 1 among the cuts that keep most of what governs, and least of what governs only other statements. */
  private bestCuts(label: StatementLabel | undefined, chunks: readonly Range[]): number[] {
    const gains = [0];
    for (const chunk of chunks) {
      const governs = ({ governing }: Partial<StatementLabel> = {}): boolean =>
        isCovered(this.tokens, chunk, governing);
      const isProperty = label?.property && isCovered(this.tokens, chunk, [label.property]);
      gains.push(gains[gains.length - 1] + (isProperty ? 0 : governs(label) ? 1 : -this.labels.some(governs)));
    }
    const best = gains.map((gain) => +(gain === Math.max(...gains)));
    return best.map((is) => is / best.reduce((sum, one) => sum + one));
  }
}

export function lessonsOf(survey: Survey | undefined, labels: readonly StatementLabel[]): Lesson[] {
  if (!survey) return [];
  const teacher = new Teacher(survey.tokens, labels);
  attach(new Scene(survey.tokens, survey.sites, teacher));
  return teacher.lessons;
}

export function learn(question: Question, lessons: readonly Lesson[], random: Random): Record<string, Section> {
  const own = lessons.filter((lesson) => lesson.question === question);
  const learner = new SoftmaxRegression(SETTINGS, random);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    random.shuffle(own);
    for (const lesson of own) lesson.teach(learner);
  }
  return learner.sections(question);
}

function checkClause(clause: LabelledStatements, index: number): LabelledStatements {
  const isLabel = (label: StatementLabel): boolean => Number.isInteger(label?.at) && SITE_ROLES.includes(label.role);
  if (typeof clause?.text === 'string' && Array.isArray(clause.statements) && clause.statements.every(isLabel))
    return clause;
  throw new QieciError(
    'INVALID_INPUT',
    `clause ${index + 1} needs a text, and statements with an offset and a role: ${SITE_ROLES.join(', ')}`,
  );
}

/**
 * Trains the `ranker` of `createAnalyzer`. The same clauses and options give the same model.
 *
 * @example trainRanker([{ text: '纱线捻度≥80', statements: [{ at: 5, role: 'requirement', property: { start: 2, end: 4 } }] }])
 */
export function trainRanker(clauses: Iterable<LabelledStatements>, options: RankerOptions = {}): Model {
  assertList(clauses, 'clauses');
  checkOptions(options, OPTIONS);
  const { seed = 1, data = [] } = options;
  const labelled = Array.from(clauses, checkClause);
  if (labelled.length === 0) throw new QieciError('INVALID_INPUT', 'there are no clauses to train on');
  const surveyOf = surveyorOf(options.model);
  const lessons = labelled.flatMap(({ text, statements }) => lessonsOf(surveyOf(text), statements));
  const random = new Random(seed);
  const sections = QUESTIONS.map((question) => learn(question, lessons, random));
  return {
    card: {
      task: RANKER_TASK,
      algorithm: 'softmax-regression',
      features: RANKER_FEATURES,
      labels: [...SITE_ROLES],
      folding: ['width', 'script'],
      data,
      options: { seed, clauses: labelled.length },
    },
    sections: Object.assign({}, ...sections),
  };
}
