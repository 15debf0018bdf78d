// The measurements of one item, from which a condition or a relative limit takes what it needs.
import { addTo } from '../../base/lists-by-key.js';
import type { Converter } from '../../standards/check/conversion.js';
import type { Reading } from '../../standards/check/reading.js';
import type { Description } from './description.js';
import type { Match } from './match.js';
import { plain, stemOf, withoutSymbol } from './names.js';
import { isSaid, unexplained } from './phrases.js';
import type { Requirement } from './requirements.js';
import type { Measurement } from './types.js';

export interface Row {
  measurement: Measurement;
  reading: Reading;
  description: Description;
  matches: Match[];
  /** The clauses whose checks it served, each with the words for what it was taken as there. */
  served: Map<string, string>;
}

export interface Wanted {
  name: string;
  /** The thing whose quantity it is, where the name is as bare as 宽度. */
  owner?: string;
  /** Other words that the measurement's name may have: the condition's object and phrase. */
  wording?: string[];
}

/** An item with more readings of one quantity is really several, and has no one value to give. */
const MOST_READINGS = 200;

const objectOf = ({ measurement }: Row): string => plain(measurement.object ?? '');
const stemIn = ({ description }: Row): string => stemOf(description.property);

/** Rows that differ under a header, as those of the day and the night do, are about different occasions. */
function isSameOccasion(a: Row, b: Row): boolean {
  const others = b.measurement.cases ?? {};
  return Object.entries(a.measurement.cases ?? {}).every(
    ([header, cell]) => !Object.hasOwn(others, header) || others[header] === cell,
  );
}

/** 0 if the row is not what is wanted. The more of the wanted name and of the asker's it has, the higher. */
function fitOf(row: Row, { name, owner, wording = [] }: Wanted, asker: Row, section: string): number {
  const [stem, object] = [stemIn(row), objectOf(row)];
  const isFellow = object === objectOf(asker);
  const { thing, property } = asker.description;
  if (isFellow && stem === stemIn(asker)) return 0;
  // In 墙体的宽度大于3m时, the 宽度 of some other thing will not do.
  if (owner && row.description.thing && !(row.description.thing + stem).includes(owner.slice(-2))) return 0;
  const own = (isFellow ? '' : object) + stem;
  const near = [name, ...wording, thing, property];
  if (unexplained(own, [...near, section]) !== '') return 0;
  const isNamed = isSaid(name, [row.description.thing + stem, object + stem, row.description.itemKind + stem]);
  // 厚度 will do for 玻璃厚度 in a chapter on 玻璃, and 高度 never will for 临空高度.
  const lacking =
    name.endsWith(stem) && (isFellow ? object === '' || name.includes(object) : object === '')
      ? name.slice(0, -stem.length)
      : name;
  if (!isNamed && (lacking === name || !isSaid(lacking, [property, section]))) return 0;
  const closeness = unexplained(own, near) === '' ? 1 + (object + stem).length : 1;
  return (
    closeness +
    (isNamed ? 100 : 0) +
    (row.measurement.line !== undefined && row.measurement.line === asker.measurement.line ? 1000 : 0)
  );
}

export class Item {
  /** Under their last character with their object, and with their line. */
  private readonly index = new Map<string, Row[]>();
  private byRequirement?: Map<Requirement, Row[]>;

  constructor(private readonly rows: readonly Row[]) {
    for (const row of rows) {
      const [end, object] = [stemIn(row).slice(-1), objectOf(row)];
      addTo(this.index, `${end} of ${object}`, row);
      addTo(this.index, `${end} in ${row.measurement.line}`, row);
      // What is measured on 栏杆2 says nothing of any other object.
      if (object === row.description.objectKind) addTo(this.index, end, row);
    }
  }

  /** The rows that give a quantity best. There are several where it was measured more than once. */
  find(wanted: Wanted, asker: Row, { record }: Requirement): Row[] {
    const stem = stemOf(plain(wanted.name));
    const name = this.endingIn(stem.slice(-1), asker).length > 0 ? stem : withoutSymbol(stem);
    const section = plain(record.section ?? '');
    const [wording, owner] = [wanted.wording?.map(plain), wanted.owner && plain(wanted.owner)];
    const rows = this.endingIn(name.slice(-1), asker);
    const fits = rows.map((row) => fitOf(row, { name, owner, wording }, asker, section));
    const best = Math.max(1, ...fits);
    return rows.filter((_, index) => fits[index] === best);
  }

  /** The rows that give the area, length or number of people that a rate is taken over, and not those of the thing counted. */
  extents(per: string, asker: Row, units: Converter): Row[] {
    const counted = stemIn(asker);
    const isExtent = (row: Row): boolean =>
      row !== asker &&
      units.words.has(row.description.property, 'extent', 'end') &&
      !(objectOf(row) + row.description.property).includes(counted) &&
      units.factor(row.reading.unit, per) !== undefined;
    const ends = new Set(units.words.list('extent').map((word) => word.slice(-1)));
    return [...ends].flatMap((end) => this.endingIn(end, asker)).filter(isExtent);
  }

  /** The rows that a requirement may govern. */
  under(requirement: Requirement): Row[] {
    if (!this.byRequirement) {
      this.byRequirement = new Map();
      for (const row of this.rows) {
        for (const { entry, unsaid } of row.matches) {
          const { options, stated } = entry.requirement;
          if (unsaid.length === 0 && (options || stated.plan)) addTo(this.byRequirement, entry.requirement, row);
        }
      }
    }
    return this.byRequirement.get(requirement) ?? [];
  }

  private endingIn(end: string, asker: Row): Row[] {
    const keys = [`${end} in ${asker.measurement.line}`, `${end} of ${objectOf(asker)}`, end];
    const lists = keys.map((key) => this.index.get(key) ?? []).filter(({ length }) => length <= MOST_READINGS);
    const isUsable = (row: Row): boolean =>
      isSameOccasion(row, asker) && [objectOf(asker), row.description.objectKind].includes(objectOf(row));
    return [...new Set(lists.flat())].filter(isUsable);
  }
}
