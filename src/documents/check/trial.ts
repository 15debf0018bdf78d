// Tries one requirement on one row: whether it applies there, and whether the row meets it.
import { compare, compareWithNone, type Given, type Outcome, unknown } from '../../standards/check/compare.js';
import type { Converter } from '../../standards/check/conversion.js';
import { type Demand, namesDeviation, sidesOf } from '../../standards/check/demand.js';
import { readingOf } from '../../standards/check/reading.js';
import { isSigned } from '../review/decisions.js';
import { compareGrades, gradeNumber, isGrade } from './grades.js';
import type { Item, Row } from './item.js';
import type { Match } from './match.js';
import { plain } from './names.js';
import { isDenied, isSaid, type Phrase, saidForm } from './phrases.js';
import type { Requirement } from './requirements.js';
import { type Condition, evaluate, type Settled } from './scope.js';

export interface Trial extends Settled {
  match: Match;
  requirement: Requirement;
  /** Its limit is on a deviation, and not on the quantity itself. */
  isDeviation: boolean;
  outcome: Outcome;
}

/** How a note makes a limit on each side stricter. */
const TIGHTENING = { high: 'lowering', low: 'raising' } as const;
/** A fraction of a quantity's symbol: L/1000. */
const SHARE = /^(\d?)(\p{L}[\d₀-₉]?)\/([1-9]\d*)$/u;
/** Any more samples are several lots. */
const MOST_SAMPLES = 60;

const describeRow = ({ measurement: { object = '', property }, reading }: Row): string =>
  `${property.includes(object) ? '' : object}${property} is ${reading.text}`;

/** Where something was measured more than once, every reading has to give the same answer. */
function agreed(outcomes: Outcome[], name: string): Outcome {
  const [first] = outcomes;
  if (outcomes.every(({ verdict }) => verdict === first.verdict)) return first;
  return unknown(`the item has several values of ${name}: give each its own item`);
}

export class Examiner {
  private readonly choices = new Map<unknown, Outcome['verdict']>();

  constructor(
    private readonly item: Item,
    private readonly units: Converter,
  ) {}

  try(match: Match, row: Row): Trial {
    const { requirement } = match.entry;
    const { truth, grounds } = this.applies(match, row);
    const isDeviation = namesDeviation(requirement.demand?.property ?? '', this.units.words);
    const trial = { match, requirement, isDeviation, truth, grounds };
    if (truth === false) return { ...trial, outcome: unknown('it does not apply') };
    const outcome = this.withOptions(this.withPlan(this.trusted(match, row), requirement, row), requirement);
    if (match.unsaid.length === 0) return { ...trial, outcome };
    const needs = [...match.unsaid.map(({ text }) => text), ...(truth ? [] : grounds)];
    return { ...trial, truth: undefined, grounds: needs, outcome };
  }

  private applies({ entry: { requirement }, isChosen }: Match, row: Row): Settled {
    const settled = evaluate(requirement.scope, (leaf, isException) =>
      'words' in leaf
        ? settleWords(leaf.words, row, isException ? false : isChosen || undefined)
        : this.settleCondition(leaf.condition, row, requirement),
    );
    const isUnsure = settled.truth === false && requirement.demand?.doubts?.includes('condition');
    return isUnsure ? { truth: undefined, grounds: ['a review of its conditions'] } : settled;
  }

  /** 长度或宽度大于3m is settled only where both say the same. */
  private settleCondition(condition: Condition, row: Row, requirement: Requirement): Settled {
    const { property, alsoFor = [], object = '', phrase, doubts = [] } = condition;
    if (doubts.length > 0) return { truth: undefined, grounds: [`a review of the condition ${phrase.text}`] };
    const names = [...alsoFor, property];
    const at = property.length <= 2 ? phrase.text.indexOf(`的${property}`) : -1;
    const wanted = { owner: at > 0 ? phrase.text.slice(0, at) : undefined, wording: [object, phrase.text] };
    const found = names.map((name) => this.item.find({ ...wanted, name }, row, requirement));
    const missing = names.filter((_, index) => found[index].length === 0);
    if (missing.length > 0) {
      const isStated = isSaid(phrase.forms[0] ?? '?', row.description.labels);
      return isStated
        ? { truth: true, grounds: [phrase.text] }
        : { truth: undefined, grounds: missing.map((name) => name || phrase.text) };
    }
    const rows = found.flat();
    for (const { served } of rows) served.set(requirement.clause, phrase.text + row.description.property);
    const { verdict, why } = agreed(
      rows.map((one) => this.hold(condition, one, requirement)),
      names.join(' and '),
    );
    if (verdict === 'unknown') return { truth: undefined, grounds: [`${property} (${why})`] };
    return { truth: verdict === 'pass', grounds: [describeRow(rows[0])] };
  }

  /** The outcome, unless something in the standard says that the limit is not to be relied on as it stands. */
  private trusted({ entry }: Match, row: Row): Outcome {
    const { requirement, isByDegree } = entry;
    const { demand, stated, unread, unseen, adjustments } = requirement;
    if (!demand) {
      const { unreliable, part } = requirement.record;
      if ((unreliable || part !== 'provision') && !isSigned(stated.review?.status))
        return unknown('the clause may be misread, or may be no requirement: review it');
      const outcome = compareWithNone(row.reading);
      return isByDegree && outcome.verdict === 'fail' ? unknown('it is forbidden only from some degree on') : outcome;
    }
    const outcome = this.hold(demand, row, requirement);
    if (demand.doubts?.length) return unknown(`the limit is doubted (${demand.doubts.join(', ')}): review it`);
    if (outcome.verdict === 'fail' && demand.op === '=' && stated.strength === '可')
      return unknown('the clause permits this value, and does not forbid others');
    if (outcome.verdict !== 'pass') return outcome;
    if (unread.length > 0) return unknown(`a number in "${unread[0]}" was not understood: review it`);
    if (unseen.length > 0) return unknown(`"${unseen[0]}" cites a table that was not read: review it`);
    const note = adjustments.find((text) =>
      sidesOf(demand).some((side) => this.units.words.has(text, TIGHTENING[side], 'anywhere')),
    );
    return note ? unknown(`"${note}" may make the limit stricter: review it`) : outcome;
  }

  private hold(demand: Demand, row: Row, requirement: Requirement): Outcome {
    const { item, units } = this;
    const { words } = units;
    const { measurement, reading } = row;
    if (isGrade(demand, words)) return compareGrades(demand, String(measurement.value), words);
    const grade = demand.unit === '级' ? gradeNumber(plain(reading.text)) : undefined;
    if (grade !== undefined)
      return compare({ ...demand, unit: '', normalUnit: '' }, readingOf(grade, '', units), {}, units);
    const design =
      measurement.nominal === undefined
        ? undefined
        : readingOf(measurement.nominal, measurement.unit || reading.unit, units);
    const isDeviation =
      (demand.op === '±' || namesDeviation(demand.property, words)) && !namesDeviation(measurement.property, words);
    const given: Given = { nominal: isDeviation ? design : undefined };
    const [, times, symbol, divisor] = (demand.value === undefined && SHARE.exec(demand.of ?? '')) || [];
    if (symbol) {
      const count = Number(times || 1);
      return this.hold(
        { ...demand, of: symbol, value: count / Number(divisor), written: `${count}/${divisor}` },
        row,
        requirement,
      );
    }
    const { of, per } = demand;
    if (of?.startsWith('设计') && design) return compare(demand, reading, { of: design }, units);
    given.isRate = !!per && row.description.property.includes(plain(`每${per}`));
    const isSpread = per && !given.isRate && !reading.unit.includes('/') && units.isMeasure(per);
    const bases = of ? item.find({ name: of }, row, requirement).filter((one) => one !== row) : [];
    const others = of ? bases : isSpread ? item.extents(per, row, units) : [];
    if (others.length === 0) return compare(demand, reading, given, units);
    for (const { served } of others) served.set(requirement.clause, `${of ?? ''} ${row.description.property}`);
    const outcomes = others.map((one) =>
      compare(demand, reading, { ...given, [of ? 'of' : 'per']: one.reading }, units),
    );
    return agreed(outcomes, of ?? others[0].measurement.property);
  }

  /** Of `n` samples, `c` may be above the limit `m`. */
  private withPlan(outcome: Outcome, requirement: Requirement, row: Row): Outcome {
    const { plan } = requirement.stated;
    if (plan?.level !== 'm' || outcome.verdict === 'unknown') return outcome;
    const samples = this.item.under(requirement);
    const few = unknown(`the plan takes ${plan.n} samples, and the item has ${samples.length}: give them as one item`);
    if (samples.length > MOST_SAMPLES) return few;
    const verdicts = samples.map(
      (one) => (one === row ? outcome : this.hold(requirement.demand as Demand, one, requirement)).verdict,
    );
    const above = verdicts.filter((verdict) => verdict === 'fail').length;
    const why = `${above} of ${samples.length} samples are above it, and ${plan.c} of ${plan.n} may be`;
    if (outcome.verdict === 'fail' && above > plan.c && samples.length <= plan.n) return { verdict: 'fail', why };
    if (samples.length !== plan.n) return few;
    return verdicts.includes('unknown') ? unknown('another sample has no verdict') : { verdict: 'pass', why };
  }

  /** To miss one of several options is a fault only if the item misses them all. */
  private withOptions(outcome: Outcome, { options }: Requirement): Outcome {
    if (outcome.verdict !== 'fail' || !options) return outcome;
    if (!this.choices.has(options)) {
      const verdicts = [...options.values()].map((requirements) => this.verdictOnOption(requirements));
      this.choices.set(options, verdicts.includes('pass') ? 'pass' : verdicts.includes('unknown') ? 'unknown' : 'fail');
    }
    const verdict = this.choices.get(options) ?? 'unknown';
    const why = {
      pass: 'not by this value, but the item meets another of the options',
      fail: 'and the item meets none of the other options',
      unknown: 'it is not met, but another of the options may be: give its measurements',
    };
    return { verdict, why: why[verdict] };
  }

  private verdictOnOption(requirements: readonly Requirement[]): Outcome['verdict'] {
    const verdicts = requirements.map((requirement) => {
      const outcomes = this.item.under(requirement).map((row) => {
        const match = row.matches.find(({ entry }) => entry.requirement === requirement) as Match;
        return this.applies(match, row).truth ? this.trusted(match, row) : unknown('');
      });
      return outcomes.length > 0 ? agreed(outcomes, '').verdict : 'unknown';
    });
    return verdicts.includes('fail')
      ? 'fail'
      : verdicts.length === 0 || verdicts.includes('unknown')
        ? 'unknown'
        : 'pass';
  }
}

/** `otherwise` is what to take where the row is silent. An exception that it does not claim does not apply. */
function settleWords(words: Phrase, { description: { labels } }: Row, otherwise: boolean | undefined): Settled {
  if (saidForm(words, labels)) return { truth: true, grounds: [words.text] };
  if (isDenied(words, labels)) return { truth: false, grounds: [`not ${words.text}`] };
  if (otherwise === undefined) return { truth: undefined, grounds: [words.text] };
  return { truth: otherwise, grounds: [`taken as ${otherwise ? '' : 'not '}${words.text}`] };
}
