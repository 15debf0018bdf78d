// What the grammar and the ranker found, as the limits, comparisons, defects and other quantities of a result.
import type { Clause } from '../clause.js';
import { directionAt } from '../grammar/bound.js';
import { isBound } from '../grammar/bounds.js';
import type { FoundDefect } from '../grammar/defects.js';
import { resolveNegation } from '../grammar/negation.js';
import type { Reason } from '../grammar/patterns.js';
import type { ClauseAnalysis, Comparison, Defect, OtherQuantity, Role, Statement, Strength } from '../types.js';
import type { Token, Tokens } from '../words/tokens.js';
import { type Range, rangeAt } from '../words/wording.js';
import { Circumstances } from './circumstances.js';
import { doubtsOf, mayBeTold } from './doubts.js';
import { type FoundLimit, limitOf } from './limits.js';
import { definitionsOf, spell } from './names.js';
import { isStatement, type Site } from './sites.js';
import { type Subject, subjectOf } from './subjects.js';
import type { Survey } from './survey.js';

export type Statements = Pick<ClauseAnalysis, 'limits' | 'comparisons' | 'defects' | 'otherQuantities'>;

/** For each part, the strength of the last modal before it in its sentence or its lead-in. */
function inheritedStrengths(tokens: Tokens): (Strength | undefined)[] {
  let leadIn: Strength | undefined;
  let strength: Strength | undefined;
  return tokens.parts.map(({ modal, isCondition, end }) => {
    const inherited = strength;
    if (modal >= 0 && !isCondition) strength = tokens.at(modal).meaning.strength;
    const mark = tokens.textAt(end);
    if (mark === ':') leadIn = strength;
    if (mark === '。') leadIn = undefined;
    if (mark === '。' || mark === ';') strength = leadIn;
    return inherited;
  });
}

function givesNumber({ kind, text }: Token): boolean {
  return kind === 'reference' || kind === 'standard' || (kind === 'number' && /\d/.test(text));
}

class Writer {
  readonly found: FoundLimit[] = [];
  private readonly subjects = new Map<Site, Subject>();
  private readonly series = new Map<Site, Site[]>();
  private readonly strengths: (Strength | undefined)[];
  private readonly circumstances: Circumstances;
  private readonly tokens: Tokens;
  private definitions?: Map<string, number>;

  constructor(private readonly survey: Survey) {
    const { tokens, sites } = survey;
    this.tokens = tokens;
    this.strengths = inheritedStrengths(tokens);
    for (const site of sites) {
      if (site.leader && site.bound?.leader) this.series.get(site.leader)?.push(site);
      else this.series.set(site, [site]);
    }
    for (const site of sites) {
      const limit =
        site.bound &&
        isStatement(site) &&
        limitOf(tokens, site, this.subjectOf(site), this.seriesOf(site), this.found.at(-1));
      if (limit) this.found.push(limit);
    }
    this.circumstances = new Circumstances(survey, new Map(this.found.map(({ site }, index) => [site, index])));
    for (const { limit, site, base, per } of this.found) {
      this.complete(limit, site, [base, per]);
      if (limit.role === 'requirement' && mayBeTold(tokens, site, limit))
        limit.doubts = [...new Set([...(limit.doubts ?? []), 'role' as const])];
    }
  }

  /** One for each property and each thing that the site compares. */
  comparisonsOf(site: Site): Comparison[] {
    const { tokens } = this;
    const role = site.role as Role;
    const direction = tokens.is(site.first, 'copula') ? '=' : directionAt(tokens, site.first);
    const op = resolveNegation(tokens, site.part, site.first, direction, role);
    if (op === '?') return [];
    const written = tokens.written({ first: site.first + 1, end: site.end });
    const of = /^[^的]{1,4}的[^的]{1,4}$/.test(written) ? written.replace('的', '') : written;
    const { properties } = this.subjectOf(site);
    return (properties.length > 0 ? properties : [undefined]).flatMap((name) => {
      const property = name ? spell(tokens, name) : '';
      const comparison: Comparison = { property, op, of, role, conditions: [], when: [], span: tokens.spanOf(site) };
      const doubts = doubtsOf(tokens, site, property);
      // It stands for a number, which a table, another standard or a formula gives.
      if (tokens.findFrom(site.first, site.end, givesNumber) >= 0) doubts.push('value');
      if (name) comparison.propertySpan = tokens.spanOf(name);
      if (doubts.length > 0) comparison.doubts = [...new Set(doubts)];
      const { objects } = this.complete(comparison, site);
      return objects?.map((object) => ({ ...comparison, object })) ?? comparison;
    });
  }

  /** Every quantity that is in no limit, with the reason. */
  others(): OtherQuantity[] {
    const { tokens, readings, sites } = this.survey;
    const used = new Set(this.found.flatMap(({ site, per }) => [site.at, per?.first]));
    const siteAt = new Map(sites.map((site) => [site.at, site]));
    const reasonOf = (site: Site): Reason => (isStatement(site) ? 'not-understood' : (site.role as Reason));
    return readings
      .filter(({ at }) => !used.has(at))
      .map((reading) => ({
        ...tokens.phraseOf(rangeAt(reading.at)),
        reason: isBound(reading) ? reasonOf(siteAt.get(reading.at) as Site) : reading.reason,
      }));
  }

  /** Adds the fields that all statements have. `said` are names that it gives besides its property and object. */
  complete<S extends Statement>(statement: S, site: Site, said: (Range | undefined)[] = []): S {
    const { tokens } = this;
    const { properties, objects, others } = this.subjectOf(site);
    const object = objects.find(({ end }) => end === site.object?.end) ?? objects[0];
    if (object) statement.object = tokens.written(object);
    if (objects.length > 1) statement.objects = objects.map((range) => tokens.written(range));
    if (site.item?.list.isChoice) statement.option = site.item.number;
    if (site.role !== 'requirement') return statement;
    const { part, at } = site.leader ?? site;
    const modal = tokens.findBefore(at + 1, part.first, ({ meaning }) => meaning.strength);
    const strength = tokens.at(modal < 0 ? part.modal : modal).meaning.strength ?? this.strengths[part.index];
    if (strength) statement.strength = strength;
    this.circumstances.fill(statement, site, { said: [...said, ...properties, object], others });
    return statement;
  }

  private seriesOf(site: Site): Site[] {
    return this.series.get(site) ?? this.series.get(site.leader as Site) ?? [site];
  }

  private subjectOf(site: Site): Subject {
    const definitions = (): Map<string, number> => (this.definitions ??= definitionsOf(this.tokens));
    const subject = this.subjects.get(site) ?? subjectOf(this.tokens, site, this.seriesOf(site), definitions);
    this.subjects.set(site, subject);
    return subject;
  }
}

/** `foundDefects` point into `clause`. */
export function statementsOf(survey: Survey, clause: Clause, foundDefects: readonly FoundDefect[]): Statements {
  const { sites, forbidders } = survey;
  const writer = new Writer(survey);
  const forbidding = new Map(sites.filter(({ kind }) => kind === 'defect').map((site) => [site.at, site]));
  const defects = foundDefects.map((range, index) => {
    const isGraded = clause.is(range.first, 'degree') && clause.textAt(range.first + 1) === '的';
    const name = isGraded ? clause.written(range).replace('的', '') : clause.written(range);
    const site = forbidding.get(forbidders[index]) as Site;
    // In 脱胶:不允许 the words before the cue are the name itself.
    const own =
      range.first < range.cue
        ? { ...site, object: undefined, governing: site.governing.filter(({ kind }) => kind === 'condition') }
        : site;
    return writer.complete<Defect>({ name, conditions: [], when: [], span: clause.spanOf(range) }, own);
  });
  return {
    limits: writer.found.map(({ limit }) => limit),
    comparisons: sites.flatMap((site) => (site.kind === 'comparison' ? writer.comparisonsOf(site) : [])),
    defects,
    otherQuantities: writer.others(),
  };
}

/** A line of the trace. */
export function describeSite(tokens: Tokens, site: Site): string {
  const { role, property, object, governing, certainty } = site;
  const names = Object.entries({ property, object }).flatMap(([name, range]) =>
    range ? `${name} ${tokens.textOf(range)}` : [],
  );
  const least = Math.min(1, ...Object.values(certainty)).toFixed(2);
  return `${tokens.textOf(site)}: ${[role, ...names, ...governing.map((chunk) => `under ${tokens.textOf(chunk)}`), `p ${least}`].join(', ')}`;
}
