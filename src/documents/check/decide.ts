// From the trials of all the requirements that may govern a row to its one verdict.
import { sidesOf } from '../../standards/check/demand.js';
import type { Verdict } from '../../standards/types.js';
import { isCloser } from './match.js';
import type { Trial } from './trial.js';

export interface Decision {
  verdict: Verdict;
  /** `outcome`: the trials' own outcomes say why. The others are why no one limit governs. */
  cause: 'outcome' | 'candidates' | 'needs' | 'outside';
  trials: Trial[];
}

/** Past so many, limits that all seem to govern have been told apart by something that was not read. */
const MOST_GOVERNING = 20;

/** Whether one could stand in the other's place. The two sides of a range do not, nor do ≥6 mm and ≥ half the width. */
function areRivals(x: Trial, y: Trial): boolean {
  const [a, b] = [x.requirement, y.requirement];
  if (a === b || (a.options && a.options === b.options) || (a.stated.plan && a.record === b.record)) return false;
  if (!a.demand || !b.demand) return true;
  if (x.isDeviation !== y.isDeviation) return false;
  const sides = sidesOf(b.demand);
  return (
    a.demand.of === b.demand.of &&
    a.demand.per === b.demand.per &&
    sidesOf(a.demand).some((side) => sides.includes(side))
  );
}

/** Whether `a` is for a special case of what `b` is for. */
function isSpecial(a: Trial, b: Trial): boolean {
  const [own, other] = [a.match.evidence, b.match.evidence];
  const hasItsGrounds = b.grounds.every((ground) => a.grounds.includes(ground));
  return hasItsGrounds && (isCloser(own, other) || (own === other && a.grounds.length > b.grounds.length));
}

/** Whether nothing that was read tells them apart. One sentence may well set two limits, one with 应 and one with 宜. */
function areTwins(a: Trial, b: Trial): boolean {
  const { record, bound } = a.requirement;
  if (bound === b.requirement.bound || (record === b.requirement.record && record.kind !== 'row')) return false;
  return (
    (a.match.evidence === b.match.evidence && String(a.grounds) === String(b.grounds)) ||
    (record.grid !== undefined && record.grid.table === b.requirement.record.grid?.table)
  );
}

/** A clause may relax its own rule for a special case: 不应少于2个；面积不大于50m²时，可设1个. */
function isRelaxed(general: Trial, sure: readonly Trial[]): boolean {
  const { record } = general.requirement;
  const isSameClause = ({ requirement }: Trial): boolean =>
    requirement.record === record || (record.number !== '' && requirement.record.number === record.number);
  return sure.some(
    (one) => one.outcome.verdict === 'pass' && areRivals(one, general) && isSameClause(one) && isSpecial(one, general),
  );
}

/** A fail stands unless a rival that the value does not fail may govern in its place. */
function isContested(failed: Trial, trials: readonly Trial[]): boolean {
  return trials.some((one) => {
    if (one.outcome.verdict === 'fail' || one.match.isRemote || !areRivals(one, failed)) return false;
    const isAlongside =
      one.truth &&
      one.requirement.record === failed.requirement.record &&
      !isSpecial(one, failed) &&
      String(one.grounds) === String(failed.grounds);
    return !isAlongside && !(one.truth && isSpecial(failed, one));
  });
}

/** `isNone` says that the row counts nothing, which every limit on the count allows. */
export function decide(all: Trial[], isNone: boolean): Decision {
  const trials = all.filter(({ truth }) => truth !== false);
  const having = (verdict: Verdict, among: Trial[]): Trial[] =>
    among.filter(({ outcome }) => outcome.verdict === verdict);
  if (trials.length === 0) return { verdict: 'unknown', cause: 'outside', trials: all };
  const open = trials.filter(({ truth }) => !truth);
  if (open.length === trials.length) {
    if (isNone && having('pass', open).length === open.length)
      return { verdict: 'pass', cause: 'outcome', trials: [{ ...open[0], grounds: ['there is none'] }] };
    return { verdict: 'unknown', cause: open.length > 1 ? 'candidates' : 'needs', trials };
  }
  const ambiguous: Decision = { verdict: 'unknown', cause: 'candidates', trials };
  const applying = trials.filter(({ truth }) => truth);
  if (applying.length > MOST_GOVERNING) return ambiguous;
  const sure = applying.filter((one) => one.outcome.verdict !== 'fail' || !isRelaxed(one, applying));
  const failed = having('fail', sure);
  const standing = failed.filter((one) => !isContested(one, [...sure, ...open]));
  if (standing.length > 0) return { verdict: 'fail', cause: 'outcome', trials: standing };
  if (failed.length > 0 || sure.some((a) => sure.some((b) => areRivals(a, b) && areTwins(a, b)))) return ambiguous;
  const unsettled = having('unknown', sure);
  if (unsettled.length > 0) return { verdict: 'unknown', cause: 'outcome', trials: unsettled };
  return having('pass', open).length === open.length ? { verdict: 'pass', cause: 'outcome', trials: sure } : ambiguous;
}
