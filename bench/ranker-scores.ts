// Scores of an analyzer against labelled statements.
import type { ClauseAnalysis, Comparison, Limit, Span } from 'qieci/standards';
import type { LabelledStatements, StatementLabel } from 'qieci/standards/train';
import rules from '../src/standards/rules.json' with { type: 'json' };

/** Which of the ranker's decisions came out right for one label. */
export interface Verdict {
  label: StatementLabel;
  found?: Limit | Comparison;
  role: boolean;
  property: boolean;
  object: boolean;
  /** Every term that says what is limited and when is given, and none that governs only another statement. */
  scope: boolean;
}

const FILLERS = new Set(rules.cues.filler.split(' '));

function holds(span: Span | undefined, at: number): boolean {
  return span !== undefined && span.start <= at && at < span.end;
}

function hasScope(
  { text, statements }: LabelledStatements,
  { terms }: ClauseAnalysis,
  found: Limit | Comparison,
  label: StatementLabel,
): boolean {
  const { object, objects = [], property, of, alsoFor = [], per } = found as Limit;
  // A compound may be given as an object and its property.
  const names = [`${object}${property}`, of, per, ...objects, ...alsoFor].join('|');
  const given = [names, ...found.when.map((phrase) => phrase.text)].join('|');
  const wanted = [label.property, label.object, ...(label.governing ?? [])];
  const wantedText = wanted.map((span) => (span ? text.slice(span.start, span.end) : '')).join('|');
  return terms.every(({ kind, spans }) =>
    spans.every(({ start, end }) => {
      const term = text.slice(start, end);
      if (kind !== 'term' || FILLERS.has(term) || holds(found.span, start)) return true;
      if (wanted.some((span) => holds(span, start) && holds(span, end - 1))) return given.includes(term);
      const isOwnPart = !/[，,；;。]/.test(text.slice(Math.min(end, label.at), Math.max(start, label.at)));
      const isNeighbours = statements.some(({ governing = [] }) => governing.some((span) => holds(span, start)));
      return (
        isOwnPart || !isNeighbours || wantedText.includes(term) || !found.when.some((phrase) => holds(phrase, start))
      );
    }),
  );
}

/** Labels on defects are left out. */
export function judge(clause: LabelledStatements, analysis: ClauseAnalysis): Verdict[] {
  const { text, statements } = clause;
  const stated = [...analysis.limits, ...analysis.comparisons];
  return statements
    .filter(({ role, property }) => role !== 'requirement' || property)
    .map((label) => {
      const found = stated.findLast(({ span }) => holds(span, label.at));
      const isStated = label.role === 'requirement' || label.role === 'condition';
      const object = label.object && text.slice(label.object.start, label.object.end);
      return {
        label,
        found,
        role: isStated ? found?.role === label.role : !found,
        property: holds(found?.propertySpan, (label.property?.end ?? 0) - 1),
        object: found !== undefined && (found.object === object || (found.objects ?? []).includes(object as string)),
        scope: found !== undefined && hasScope(clause, analysis, found, label),
      };
    });
}

/** Percentages. `found`, `sure` and `right` are of requirements, as for whole pages. */
export function summarize(verdicts: readonly Verdict[]): Record<string, number> {
  const share = (among: readonly Verdict[], test: (verdict: Verdict) => boolean): number =>
    (100 * among.filter(test).length) / among.length;
  const matched = verdicts.filter(({ found, role }) => found && role);
  const labelled = verdicts.filter(({ label }) => label.role === 'requirement');
  const isSure = ({ found }: Verdict): boolean => found?.role === 'requirement' && !found.doubts;
  const isRight = ({ role, scope }: Verdict): boolean => role && scope;
  return {
    role: share(verdicts, ({ role }) => role),
    property: share(matched, ({ property }) => property),
    object: share(matched, ({ object }) => object),
    found: share(labelled, isRight),
    sure: share(labelled, (verdict) => isRight(verdict) && isSure(verdict)),
    right: share(verdicts.filter(isSure), isRight),
  };
}
