// Stage 1: a linear classifier over the shape of a clause's parts and the words in them.
import type { Classifier } from '../learn/classifier.js';
import { Features } from '../learn/feature-list.js';
import { extendHash, hashText, scramble } from '../learn/hashing.js';
import type { Clause } from './clause.js';
import type { FoundDefect } from './grammar/defects.js';
import { isConnective, openerOf, type Part } from './parts.js';
import { CLAUSE_CLASSES } from './types.js';
import { EDGE, isContent } from './words/word.js';

/** Rows of this table do not overlap: a feature is hashed to a row, and then given as that row's offset. */
const ROW_BITS = 14;
export const CLASS_TABLE_SIZE = CLAUSE_CLASSES.length << ROW_BITS;
export const CLASS_OFFSET_BITS = Math.ceil(Math.log2(CLASS_TABLE_SIZE));

/** A clause has any number of each of these, as a text and a value. Stored models depend on the numbers. */
enum Template {
  Opener = 1,
  FirstTag = 2,
  Ending = 3,
  LastTag = 4,
  Pause = 6,
  SubjectEnding = 7,
  SubjectWord = 8,
  Modifier = 9,
  ModifierTags = 10,
  Modified = 11,
  AfterModal = 12,
  BeforeModal = 13,
  SecondBound = 14,
  Conjunction = 15,
  FunctionWord = 16,
  Defect = 18,
  AfterDefectCue = 19,
  DefectCue = 20,
  DefectEnding = 21,
  AfterDefect = 22,
  Summary = 30,
  // Models from before `clause-lattice-2` have none of the rest.
  Rules = 50,
  SequelVerb = 51,
  VerbBeforeSequel = 52,
  SequelTags = 53,
  SceneStart = 54,
  SceneEnd = 55,
  DefectTag = 56,
  DefectSize = 57,
  DefectCharacter = 58,
}

const MOST = 3;

enum Shape {
  Condition,
  /** It has a modal. */
  Rule,
  /** It has no modal, but a comparator, or a conjunction or verb that carries on a rule. */
  Sequel,
  Purpose,
  Other,
}

function shapeOf(clause: Clause, part: Part, isAfterRule: boolean): Shape {
  if (part.isCondition) return Shape.Condition;
  if (part.modal >= 0) return Shape.Rule;
  if (clause.is(openerOf(clause, part), 'purpose')) return Shape.Purpose;
  const bound = clause.findFrom(part.first, part.end, ({ kind }) => kind === 'comparator');
  const isBounded = bound >= 0 && clause.findFrom(bound, part.end, ({ text }) => text === '的') < 0;
  const carriesOn = isConnective(clause, part.first) || clause.at(part.first).tag === 'v';
  return isBounded || (isAfterRule && carriesOn) ? Shape.Sequel : Shape.Other;
}

/** Marks the rows that the clause in hand has, and is all zeros between clauses. */
const isListed = new Uint8Array(1 << ROW_BITS);

/** Collects the rows of the table that a clause adds up. */
class ClassFeatures {
  readonly rows: number[] = [];
  /** Modals that head a rule, and not a description as in 可开启的窗. */
  private modals = 0;
  /** Conjunctions and comparators after a rule's modal. */
  private sequels = 0;
  private selectors = 0;

  constructor(
    private readonly clause: Clause,
    defects: readonly FoundDefect[],
  ) {
    const counts = [0, 0, 0, 0, 0];
    let outline = 0;
    let previous = -1;
    for (const part of clause.parts) {
      const isAfterRule = counts[Shape.Rule] > 0;
      const shape = shapeOf(clause, part, isAfterRule);
      this.addPart(part, shape * 2 + +isAfterRule);
      this.add(Template.Pause, clause.textAt(part.end), previous * 8 + shape);
      if (part.index < 5) outline = outline * 6 + shape + 1;
      counts[shape] = Math.min(counts[shape] + 1, MOST);
      previous = shape;
    }
    const modals = Math.min(this.modals, MOST);
    const rules = Math.min(this.modals + counts[Shape.Sequel] + this.sequels, MOST);
    const isConditional = +(counts[Shape.Condition] + this.selectors > 0);
    const defectCue = defects.some(({ isPlain }) => isPlain) ? 2 : +(defects.length > 0);
    const summaries = [
      outline,
      modals,
      rules,
      rules * 2 + isConditional,
      modals * 4 + counts[Shape.Condition],
      modals * 4 + counts[Shape.Sequel],
      counts[Shape.Rule],
      defectCue,
      defectCue * 4 + modals,
      Math.min(clause.parts.at(-1)?.sentence ?? 0, 2),
      Math.min(clause.words.length >> 3, 6),
    ];
    for (const [index, value] of summaries.entries()) this.add(Template.Summary + index, '', value);
    for (const { cue, end, isPlain } of defects) {
      this.add(Template.Defect, '', +isPlain);
      this.add(Template.AfterDefectCue, clause.textAt(cue + 1));
      this.add(Template.AfterDefect, clause.textAt(end));
      this.add(Template.DefectCue, clause.textAt(cue));
      this.add(Template.DefectEnding, clause.textAt(end - 1).slice(-1));
    }
  }

  /** Which parts are rules of their own: not a lead-in, but perhaps one that goes on without a modal. */
  addRules(): void {
    const { clause } = this;
    const { parts } = clause;
    const isLeadIn = ({ end }: Part): boolean => clause.textAt(end) === ':';
    const rules = parts.filter((part) => part.modal >= 0 && !part.isCondition && !isLeadIn(part));
    const isConditional = parts.some(({ isCondition }) => isCondition);
    this.add(Template.Rules, '', Math.min(rules.length, MOST) * 4 + 2 * +parts.some(isLeadIn) + +isConditional);
    // How the words before the first rule open and close may set a scene: 对…, 在…中.
    for (const part of parts.slice(0, rules[0] ? rules[0].index + 1 : 0)) {
      const isRule = part === rules[0];
      const context = Math.min(rules.length, 2) * 2 + +isRule;
      this.add(Template.SceneStart, clause.textAt(part.first).slice(0, 1), context);
      this.add(Template.SceneEnd, clause.textAt((isRule ? part.modal : part.end) - 1).slice(-1), context);
    }
    let isAfterModal = false;
    for (const { index, first, end, modal, isCondition } of parts) {
      if (modal < 0 && isAfterModal && !isCondition) {
        const { tag } = clause.at(first);
        const verb = clause.findFrom(first, end, (word) => word.tag === 'v' || word.tag === 'a');
        const before = parts[index - 1].modal < 0 ? EDGE : clause.at(parts[index - 1].modal + 1);
        this.add(Template.SequelVerb, tag, verb < 0 ? MOST : Math.min(verb - first, MOST));
        this.add(Template.VerbBeforeSequel, before.text);
        this.add(Template.SequelTags, before.tag + tag);
      }
      isAfterModal ||= modal >= 0;
    }
  }

  /** What tells a defect (无毛刺) from a description (无桥台的). */
  addDefect({ first, end, cue }: FoundDefect): void {
    const { clause } = this;
    const isDescribing = clause.textAt(end) === '的' || clause.textAt(end + 1) === '的';
    this.add(Template.DefectTag, clause.at(end - 1).tag + clause.textAt(cue));
    this.add(Template.DefectSize, '', Math.min(end - first, 4) * 2 + +isDescribing);
    for (const character of clause.textAt(end - 1)) this.add(Template.DefectCharacter, character);
  }

  private add(template: Template, name: string, value = 0): void {
    const row = scramble(extendHash(hashText(name) + template, value)) >>> (32 - ROW_BITS);
    if (isListed[row] === 0) this.rows.push(row);
    isListed[row] = 1;
  }

  private addPart(part: Part, context: number): void {
    const { clause } = this;
    const last = clause.at(part.end - 1);
    this.add(Template.Opener, clause.textAt(openerOf(clause, part)), context);
    this.add(Template.FirstTag, clause.at(part.first).tag, context);
    this.add(Template.Ending, last.text.slice(-2), context);
    this.add(Template.LastTag, last.tag, context);
    const isSubject = context === Shape.Rule * 2 || context === Shape.Other * 2;
    const subjectEnd = !isSubject ? part.first : part.modal < 0 ? part.end : part.modal;
    if (isSubject) this.addSubject(part.first, subjectEnd);
    if (!part.isCondition) this.addPredicate(subjectEnd, part, context);
  }

  /** What stands before the first modal may name a scene: 严寒地区的居室, 高度大于30m的房屋. */
  private addSubject(first: number, end: number): void {
    const { clause } = this;
    this.add(Template.SubjectEnding, clause.textAt(end - 1).slice(-1));
    for (let i = first; i < end; i++) {
      const word = clause.words[i];
      this.add(Template.SubjectWord, word.kind === 'word' ? word.text.slice(-2) : word.kind);
      if (word.kind === 'comparator' || /^以[上下内]$/.test(word.text)) this.selectors++;
      if (word.text !== '的') continue;
      this.add(Template.Modifier, clause.words[first].tag, Math.min(i - first, 4));
      this.add(Template.ModifierTags, clause.at(i - 1).tag + clause.at(i - 2).tag);
      this.add(Template.Modified, '', +clause.isProperty(end - 1) * 4 + Math.min(i - first, 3));
    }
  }

  private addPredicate(first: number, part: Part, context: number): void {
    const { clause } = this;
    let hasBound = false;
    for (let i = first; i < part.end; i++) {
      const word = clause.words[i];
      const next = clause.at(i + 1);
      if (word.meaning.strength) {
        const isDescribing = word.text === '可' && i > part.modal && !isConnective(clause, i - 1);
        if (!isDescribing && clause.at(i - 1).meaning.strength === undefined) this.modals++;
        this.add(Template.AfterModal, word.text + next.text);
        this.add(Template.BeforeModal, clause.textAt(i - 1));
      } else if (/^(?:并|且|并且)$/.test(word.text) && i > part.first && !next.meaning.strength) this.sequels++;
      else if (word.kind === 'comparator' && hasBound) this.add(Template.SecondBound, '');
      else if (word.text === '、' || isConnective(clause, i) || word.text === '和')
        this.add(Template.Conjunction, word.text + clause.at(i - 1).tag + next.tag);
      hasBound ||= word.kind === 'comparator';
      if (!isContent(word))
        this.add(
          Template.FunctionWord,
          word.kind === 'word' || word.kind === 'punctuation' ? word.text : word.kind,
          context,
        );
    }
  }
}

/** `isCurrent` is false for a stored model that has learnt only the first templates. */
export function classFeatures(clause: Clause, defects: readonly FoundDefect[], isCurrent = true): Features {
  const collected = new ClassFeatures(clause, defects);
  if (isCurrent) {
    collected.addRules();
    for (const defect of defects) collected.addDefect(defect);
  }
  const { rows } = collected;
  const features = new Features(rows.length);
  for (const row of rows) {
    isListed[row] = 0;
    features.add((row * CLAUSE_CLASSES.length) << (32 - CLASS_OFFSET_BITS));
  }
  return features;
}

export function classScores(features: Features, classifier: Classifier): number[] {
  return CLAUSE_CLASSES.map((_, label) => classifier.score(features, label));
}
