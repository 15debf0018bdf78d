// Checks a sheet of measurements against a standard.

import { assertList } from '../../base/errors.js';
import { addTo } from '../../base/lists-by-key.js';
import { checkArgument, checkOptions, is, type Schema } from '../../base/options.js';
import { type Analyzer, defaultAnalyzer } from '../../standards/analyzer.js';
import { Converter } from '../../standards/check/conversion.js';
import { readingOf } from '../../standards/check/reading.js';
import type { CheckWords } from '../../standards/words/check-words.js';
import { type ClauseRecord, checkRecords } from '../analyze.js';
import { Catalog } from './catalog.js';
import { decide } from './decide.js';
import { describe, sharedLabelsOf } from './description.js';
import { Item, type Row } from './item.js';
import { HAN, plain } from './names.js';
import { placeIn, saidForm } from './phrases.js';
import { explain, explainNoLimit, explainUse } from './reasons.js';
import { Examiner } from './trial.js';
import type { CheckResult, Measurement } from './types.js';

export interface CheckOptions {
  /** The one that read the standard, if it has rule files: their units hold for the measurements too. */
  analyzer?: Analyzer;
}

type Finding = Omit<CheckResult, 'measurement' | 'reading'>;

const isValue = is.kind('a number or a string', (value) => ['number', 'string'].includes(typeof value));
const FIELDS: Schema<Measurement> = {
  ...{ property: is.text, value: isValue, unit: is.text, object: is.text, item: is.text, batch: isValue },
  cases: is.kind(
    'an object of strings',
    (cases) => Object(cases) === cases && Object.values(cases as object).every((cell) => typeof cell === 'string'),
  ),
  ...{ nominal: isValue, clause: is.text, describes: is.flag, line: is.whole(1) },
};
/** An item that is described in more ways is really several. */
const MOST_LABELS = 100;

function checked(measurement: Measurement): Measurement {
  checkOptions(measurement, FIELDS, 'measurement');
  checkArgument(measurement.property, 'measurement.property', is.text);
  checkArgument(measurement.value, 'measurement.value', isValue);
  return measurement;
}

function rowsOf(measurements: readonly Measurement[], catalog: Catalog, units: Converter): Row[] {
  const readings = measurements.map(({ value, unit = '' }) => readingOf(value, unit, units));
  const labels = measurements.map((measurement, index) => sharedLabelsOf(measurement, readings[index], units.words));
  // Words about one object say nothing of the others.
  const byObject = new Map<string, string[]>();
  for (const [index, { object = '' }] of measurements.entries())
    for (const label of labels[index]) addTo(byObject, object, label);
  for (const [object, list] of byObject)
    byObject.set(object, new Set(list).size > MOST_LABELS ? [] : [...new Set(list)]);
  return measurements.map((measurement, index) => {
    const reading = readings[index];
    const shared = [...(byObject.get('') ?? []), ...(byObject.get(measurement.object ?? '') ?? [])];
    const description = describe(
      measurement,
      reading,
      shared.filter((label) => !labels[index].includes(label)),
      units.words,
    );
    return {
      measurement,
      reading,
      description,
      matches: catalog.matches(description),
      served: new Map(),
    };
  });
}

/** The clauses whose cases a row in words has picked. */
function clausesPickedBy(row: Row, wordings: Map<string, string>, words: CheckWords): string[] {
  const labels = sharedLabelsOf(row.measurement, row.reading, words).map((label) => label.replace(/^非/, ''));
  const bears = (text: string): boolean =>
    labels.some((label) => HAN.test(label) && (placeIn(text, label) >= 0 || text.includes(row.description.property)));
  return labels.length > 0 ? [...wordings].flatMap(([text, clause]) => (bears(text) ? clause : [])) : [];
}

/** A bare 长度 that served as a scratch's length is not also the length of some thing that the sheet never names. */
function isOnlyGuessed({ matches, served, description }: Row): boolean {
  const said = [...description.labels, ...Array.from(served.values(), plain)];
  return served.size > 0 && matches.every(({ entry: { thing } }) => thing && !saidForm(thing, said));
}

function checkItem(rows: readonly Row[], catalog: Catalog, units: Converter): (Finding | undefined)[] {
  const examiner = new Examiner(new Item(rows), units);
  const wordings = new Map<string, string>();
  const findings = rows.map((row) => {
    if (row.matches.length === 0) return undefined;
    const { isFound, isUndetected, unit } = row.reading;
    const isNone = isFound === false && !isUndetected && (unit === '' || units.isCount(unit));
    const decision = decide(
      row.matches.map((match) => examiner.try(match, row)),
      isNone,
    );
    for (const { requirement } of wordings.size < MOST_LABELS ? decision.trials : []) {
      for (const { text } of requirement.stated.when) wordings.set(plain(text), requirement.clause);
    }
    return explain(decision);
  });
  return rows.map((row, index) => {
    if (findings[index] && !isOnlyGuessed(row)) return findings[index];
    if (row.measurement.describes) return undefined;
    const served = new Set([...row.served.keys(), ...clausesPickedBy(row, wordings, units.words)]);
    return served.size > 0
      ? explainUse(served)
      : explainNoLimit(catalog.nearest(row.description), row.description.clause);
  });
}

/**
 * Matches each measurement to the limits that govern it, and says whether it meets them. The results are in the
 * measurements' order. What is in doubt, ambiguous or missing gives `unknown`, never `pass`.
 *
 * @example checkMeasurements(analyzeDocument(document), [{ property: '玻璃厚度', value: 8, unit: 'mm' }])[0].verdict
 */
export function checkMeasurements(
  records: Iterable<ClauseRecord>,
  measurements: Iterable<Measurement>,
  options: CheckOptions = {},
): CheckResult[] {
  checkOptions(options, { analyzer: is.resultOf('createAnalyzer', 'analyzeClause') });
  assertList(measurements, 'measurements');
  const all = Array.from(measurements, checked);
  const { quantities } = options.analyzer ?? defaultAnalyzer();
  const units = new Converter(quantities);
  const catalog = new Catalog(checkRecords(records), units);
  const items = new Map<string, number[]>();
  for (const [index, { item = '', batch = '' }] of all.entries()) addTo(items, `${item}\n${batch}`, index);
  const results = new Array<CheckResult | undefined>(all.length).fill(undefined);
  for (const indices of items.values()) {
    const rows = rowsOf(
      indices.map((index) => all[index]),
      catalog,
      units,
    );
    for (const [at, finding] of checkItem(rows, catalog, units).entries()) {
      const { measurement, reading } = rows[at];
      results[indices[at]] = finding && { ...finding, measurement, reading: reading.text };
    }
  }
  return results.filter((result) => result !== undefined);
}
