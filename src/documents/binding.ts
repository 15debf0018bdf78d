// What a clause's place in its document means for the limits that were found in it.
import type { ClauseAnalysis, Comparison, Doubt, Limit, OtherQuantity } from '../standards/types.js';
import { forItem, underLeadIn } from './listed.js';
import type { DocumentClause } from './structure/clause.js';
import { EQUATION_NUMBER } from './structure/labels.js';
import type { Part } from './structure/parts.js';
import { underHeadings } from './subjects.js';
import type { Cues } from './tables/cues.js';

/** What a number is in each part that states no requirements. */
const REASONS: Record<Exclude<Part, 'provision'>, OtherQuantity['reason']> = {
  front: 'description',
  scope: 'description',
  references: 'reference',
  definitions: 'definition',
  informative: 'example',
  commentary: 'description',
};

/** A line that says what a formula's symbol stands for. */
const LEGEND = /^式中|^[A-Za-zΑ-ω][^，。—]{0,10}——/;
const LONGEST_FORMULA = 200;
/** A sum in words: 固形物=100%-水分. */
const WORDED_FORMULA = /^[^应宜得]*[=＝] ?[\d.]+ ?[%％]? ?[-－—−+×] ?\p{sc=Han}[^应宜得]*$/u;

function doubt(statement: Limit | Comparison, reason: Doubt): void {
  if (!statement.doubts?.includes(reason)) statement.doubts = [...(statement.doubts ?? []), reason];
}

function listed(analysis: ClauseAnalysis, text: string, reason: OtherQuantity['reason']): ClauseAnalysis {
  const spans = new Map(analysis.limits.map(({ span }) => [span.start, span]));
  const numbers = [...spans.values()].map(({ start, end }) => ({ text: text.slice(start, end), start, end, reason }));
  const others = analysis.otherQuantities.map((other) =>
    other.reason === 'not-understood' ? { ...other, reason } : other,
  );
  return {
    ...analysis,
    limits: [],
    comparisons: [],
    defects: [],
    otherQuantities: [...others, ...numbers].sort((a, b) => a.start - b.start),
  };
}

/** A formula on a line of its own, whose numbers are coefficients. */
function isFormula({ text, leadIn = '', kind }: DocumentClause): boolean {
  const own = text.slice(leadIn.length);
  if (kind === 'row' || own.length > LONGEST_FORMULA) return false;
  if (WORDED_FORMULA.test(own)) return true;
  if (!/[=≤≥]/.test(own) || /\p{sc=Han}{4}/u.test(own)) return false;
  return EQUATION_NUMBER.test(own) || /[下公]式/.test(leadIn);
}

/** `text` is what the analysis's spans point into. */
export function inContext(analysis: ClauseAnalysis, clause: DocumentClause, text: string, cues: Cues): ClauseAnalysis {
  const { part, topic, unreliable } = clause;
  if (isFormula(clause)) return listed(analysis, text, 'definition');
  const requirements = [...analysis.limits, ...analysis.comparisons].filter(({ role }) => role === 'requirement');
  if (part !== 'provision') {
    // A command among the definitions may be a provision, if the end of that chapter was missed.
    const mayBind = part !== 'commentary' && part !== 'informative';
    const commands = [...requirements, ...analysis.defects].some(({ strength }) => strength && strength !== '可');
    if (!mayBind || !commands) return listed(analysis, text, REASONS[part]);
  }
  const isDescribing = topic?.isProcedure || (clause.kind !== 'row' && LEGEND.test(text));
  const isLeadInOnly = requirements.every(({ span }) => span.end <= (clause.leadIn?.length ?? 0));
  // In damaged text a requirement may have been taken for a condition.
  if (unreliable) for (const statement of [...analysis.limits, ...analysis.comparisons]) doubt(statement, 'text');
  for (const statement of requirements) {
    if (part !== 'provision' || (isDescribing && !statement.strength)) doubt(statement, 'role');
    if (isLeadInOnly) forItem(statement, clause);
    underLeadIn(statement, clause, cues);
    underHeadings(statement, clause, cues);
  }
  return analysis;
}
