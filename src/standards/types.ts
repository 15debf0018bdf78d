// What the analysis of a clause returns.

export const CLAUSE_CLASSES = ['d-f', 't-d', 'c-t-d', 'm-t-d'] as const;

/** Forbids a defect; one requirement; one requirement under a condition; several requirements or scenes. */
export type ClauseClass = (typeof CLAUSE_CLASSES)[number];

/** UTF-16 offsets into the text that was analysed. */
export interface Span {
  start: number;
  end: number;
}

/** A stretch of the source: `source.slice(start, end) === text`. */
export interface Phrase extends Span {
  text: string;
}

export type TermKind =
  'term' | 'defect' | 'comparator' | 'modal' | 'number' | 'unit' | 'standard' | 'reference' | 'grade';

/** An informative word, normalised. It has several spans where something inside it was dropped: 玻璃(的)厚度. */
export interface Term {
  text: string;
  kind: TermKind;
  spans: Span[];
}

/** The allowed side of a bound, with any negation resolved. */
export type Operator = '<' | '<=' | '>' | '>=' | '=' | 'range' | '±';

/** The four degrees of obligation. 严禁 is 必须; 不应 and 不得 are 应; 不宜 is 宜. */
export type Strength = '必须' | '应' | '宜' | '可';

export type Role = 'condition' | 'requirement';

/** Why a limit should not be relied on: the part of it that may have been misread. */
export type Doubt = 'direction' | 'value' | 'unit' | 'subject' | 'condition' | 'role' | 'text' | 'alignment' | 'note';

/** Words that say when, or to what, a statement applies. Without a `kind` they are a condition. */
export interface Circumstance extends Phrase {
  /** `subject` narrows the thing that is limited: 配备检修车的 in 配备检修车的库房. A document's `heading` is not in the text, so its span is empty. */
  kind?: 'exception' | 'subject' | 'heading';
}

/** How conditions combine. A leaf is an index in `limits`, or a condition without a number. */
export type Case = { limit: number } | { text: string } | { all: Case[] } | { any: Case[] } | { not: Case };

/** What limits, comparisons and defects have in common. */
export interface Statement {
  /** The thing that has the property, or the first end of a distance. What holds that thing, or narrows it, is in `when`. */
  object?: string;
  /** Each of the things, where it is about several: 门 and 窗 in 门和窗的隔声指数. `object` is one of them. */
  objects?: string[];
  strength?: Strength;
  /** The indices in `limits` of the conditions that govern it. */
  conditions: number[];
  /** The conditions and exceptions that govern it, as written, with or without numbers. */
  when: Circumstance[];
  /** Present where the conditions are not simply all needed: there is an alternative (或) or an exception among them. */
  applies?: Case;
  /** In a list of which one item is enough (下列条件之一), the number of its item in the list, from 1. */
  option?: number;
  span: Span;
}

/** A bound or a prescribed value. Its `span` covers the comparator, the value and the unit. */
export interface Limit extends Statement {
  /** The quantity, or `''` if the clause does not name it. */
  property: string;
  op: Operator;
  /** As written, not converted: `[low, high]` for a range, and the half-width for `±`. */
  value: number | [number, number];
  /** As written but for any markup, or `''`. */
  unit: string;
  /** The base of a relative limit: 厚度 in 厚度的3倍. */
  of?: string;
  role: Role;
  /** The unit in one spelling: `m²` for m2, ㎡ and 平方米. */
  normalUnit: string;
  /** Whether each end of an interval belongs to it, where brackets say so. */
  inclusive?: [boolean, boolean];
  /** What a rate is taken over: 平方米 in 每平方米, 100人 in 每100人. */
  per?: string;
  /** Set on a condition that is an alternative (或) to the one before it. */
  alternative?: true;
  propertySpan?: Span;
  /** Properties listed before `property`, which it bounds as well: 长度 in 长度或宽度. */
  alsoFor?: string[];
  /** Absent when the limit can be relied on. */
  doubts?: Doubt[];
}

/** A bound without a number: 长度不得超过玻璃的厚度. */
export interface Comparison extends Statement {
  property: string;
  op: Operator;
  propertySpan?: Span;
  /** What the property is compared with. */
  of: string;
  role: Role;
  /** Absent when the comparison can be relied on. */
  doubts?: Doubt[];
}

/** A defect that the clause forbids. Its `span` covers the name. */
export interface Defect extends Statement {
  name: string;
}

/** A quantity that is in no limit. Any reason but `not-understood` says what it was taken for. */
export interface OtherQuantity extends Phrase {
  reason:
    | 'not-understood'
    | 'adjustment'
    | 'step'
    | 'frequency'
    | 'position'
    | 'reference'
    | 'date'
    | 'definition'
    | 'example'
    | 'description';
}

/** Whether a measurement meets a limit. */
export type Verdict = 'pass' | 'fail' | 'unknown';

export const STAGES = ['classify', 'parse', 'standardize', 'perceptron', 'crf'] as const;
export type Stage = (typeof STAGES)[number];

/** What one stage did, a line for each decision. */
export interface TraceStep {
  stage: Stage | 'fuse' | 'grammar' | 'rank';
  notes: string[];
}

export interface ClauseAnalysis {
  /** Null if the `classify` stage is off. */
  class: ClauseClass | null;
  /** Joined, they are the text without its whitespace. */
  words: string[];
  terms: Term[];
  limits: Limit[];
  comparisons: Comparison[];
  defects: Defect[];
  otherQuantities: OtherQuantity[];
  /** Present if the `trace` option is on. */
  trace?: TraceStep[];
}
