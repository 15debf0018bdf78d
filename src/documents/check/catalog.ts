// Finds the requirements that may govern a row, by their names.
import { addTo } from '../../base/lists-by-key.js';
import { isCommensurate } from '../../standards/check/compare.js';
import type { Converter } from '../../standards/check/conversion.js';
import { namesDeviation } from '../../standards/check/demand.js';
import type { ClauseRecord } from '../analyze.js';
import type { Description } from './description.js';
import { type Entry, entriesOf, type TableKeys } from './entries.js';
import { type Match, matchOf, settle } from './match.js';
import { plain } from './names.js';
import { keyOf } from './phrases.js';
import { nameOf, type Requirement, requirementsOf } from './requirements.js';

/** Up to so many requirements of one name are all tried. Of more, only those whose thing the row names. */
const MOST_TRIED = 50;
const LONGEST_THING = 24;
const MOST_NEAR = 5;

const tableOf = ({ record }: Requirement): string => `${record.source}\n${record.grid?.table}`;
const sectionOf = ({ source, section = '' }: ClauseRecord): string => `${source}\n${section}`;
const pairsOf = (text: string): string[] => Array.from({ length: text.length - 1 }, (_, at) => text.slice(at, at + 2));

function keysByTable(requirements: readonly Requirement[]): Map<string, TableKeys> {
  const tables = new Map<string, TableKeys>();
  for (const requirement of requirements.filter(({ record }) => record.grid)) {
    const about = plain(`${requirement.record.section ?? ''} ${requirement.record.table ?? ''}`);
    const table = tables.get(tableOf(requirement)) ?? { counts: new Map<string, number>(), limits: 0, about };
    tables.set(tableOf(requirement), table);
    table.limits++;
    const keys = [...requirement.subject, requirement.stated.object?.split('的').at(-1) ?? ''];
    for (const form of new Set(keys.flatMap((key) => keyOf(key).forms)))
      table.counts.set(form, (table.counts.get(form) ?? 0) + 1);
  }
  return tables;
}

function piecesOf(labels: readonly string[]): Set<string> {
  const pieces = new Set<string>();
  for (const label of labels) {
    for (let start = 0; start < label.length; start++) {
      const last = Math.min(label.length, start + LONGEST_THING);
      for (let end = start + 1; end <= last; end++) pieces.add(label.slice(start, end));
    }
  }
  return pieces;
}

/** Whether a requirement is in the clause or table that a row names. 5.1 holds 5.1.2, but not 5.12. */
function isIn({ clause, record }: Requirement, wanted: string): boolean {
  const places = [clause, clause.replace(/^.* (?=.?表)/, ''), record.number].map(placeOf);
  return places.some((place) => place === wanted || place.startsWith(`${wanted}.`) || place.startsWith(`${wanted} `));
}

function placeOf(clause: string): string {
  return clause
    .normalize('NFKC')
    .replace(/[第条款]/g, ' ')
    .replace(/\s+/g, ' ')
    .replace('表 ', '表')
    .trim();
}

export class Catalog {
  private readonly byName = new Map<string, Entry[]>();
  private readonly byNameAndThing = new Map<string, Entry[]>();
  private readonly byId = new Map<string, Entry[]>();
  private readonly byPair = new Map<string, Requirement[]>();
  private readonly tables: Map<string, TableKeys>;
  private readonly known = new Map<string, Match[]>();

  constructor(
    records: readonly ClauseRecord[],
    private readonly units: Converter,
  ) {
    const requirements = requirementsOf(records, units.words);
    this.tables = keysByTable(requirements);
    const bySection = new Map<string, TableKeys[]>();
    for (const [id, { record }] of new Map(requirements.map((one) => [tableOf(one), one]))) {
      const table = this.tables.get(id);
      if (table) addTo(bySection, sectionOf(record), table);
    }
    for (const requirement of requirements) {
      const table = this.tables.get(tableOf(requirement));
      const nearby = table ? [] : (bySection.get(sectionOf(requirement.record))?.slice(0, MOST_NEAR) ?? []);
      for (const entry of entriesOf(requirement, units.reader, table, nearby)) {
        addTo(this.byName, entry.name, entry);
        addTo(this.byId, requirement.stated.id, entry);
        for (const form of entry.thing?.forms ?? ['']) addTo(this.byNameAndThing, `${entry.name}\n${form}`, entry);
      }
      for (const pair of new Set(pairsOf(plain(nameOf(requirement))))) {
        if ((this.byPair.get(pair)?.length ?? 0) < MOST_TRIED) addTo(this.byPair, pair, requirement);
      }
    }
  }

  /** The requirements whose names and cases fit a row. Rows that are described alike share the work. */
  matches(row: Description): Match[] {
    let matches = this.known.get(row.key);
    if (!matches) {
      matches = this.find(row);
      this.known.set(row.key, matches);
    }
    return matches;
  }

  /** The requirements whose names are most like a row's, for a row that has none. */
  nearest({ thing, property }: Description): Requirement[] {
    const scores = new Map<Requirement, number>();
    for (const [text, weight] of [[property, 2] as const, [thing, 1] as const]) {
      for (const pair of new Set(pairsOf(text)))
        for (const one of this.byPair.get(pair) ?? []) scores.set(one, (scores.get(one) ?? 0) + weight);
    }
    const best = Math.max(2, ...scores.values());
    return [...scores.keys()].filter((one) => scores.get(one) === best).slice(0, MOST_NEAR);
  }

  private find(row: Description): Match[] {
    const [chosen] = this.byId.get(row.clause) ?? [];
    if (chosen) return [{ entry: chosen, evidence: '', assumed: [], unsaid: [], isChosen: true }];
    const pieces = piecesOf([...row.labels, row.fullThing]);
    const wanted = placeOf(row.clause);
    const matches = new Map<Requirement, Match>();
    for (const entry of this.entriesFor(row, pieces)) {
      const { requirement } = entry;
      if (matches.has(requirement) || (wanted && !isIn(requirement, wanted))) continue;
      const keys = this.tables.get(tableOf(requirement))?.counts;
      const match = matchOf(entry, row, keys ? [...pieces].filter((piece) => keys.has(piece)) : [], this.units.words);
      if (match) matches.set(requirement, match);
    }
    return settle(this.inDimension([...matches.values()], row), row);
  }

  /** A standard may limit one thing in two ways, as a concentration and as a rate. The row's unit says which it gives. */
  private inDimension(matches: Match[], { unit }: Description): Match[] {
    const fits = matches.map(({ entry }) => {
      const { demand } = entry.requirement;
      const isPlain =
        demand && !demand.of && !demand.doubts?.length && !namesDeviation(demand.property, this.units.words);
      return isPlain && unit !== '' ? isCommensurate(demand, unit, this.units) : undefined;
    });
    return fits.includes(true) ? matches.filter((_, index) => fits[index] !== false) : matches;
  }

  /** The longest names come first. */
  private *entriesFor(row: Description, pieces: Set<string>): Generator<Entry> {
    const endings = row.names.flatMap((name) => Array.from(name, (_, start) => name.slice(start)));
    for (const name of new Set(endings)) {
      const entries = this.byName.get(name) ?? [];
      if (entries.length <= MOST_TRIED || row.thing === '') yield* entries;
      else for (const piece of ['', ...pieces]) yield* this.byNameAndThing.get(`${name}\n${piece}`) ?? [];
    }
  }
}
