// Feature templates over the facts of a site and those of a candidate. Export each table, so that the build unrolls it.
import { Features } from '../../learn/feature-list.js';
import { FeatureTable, listOf } from '../../learn/feature-table.js';
import type { Judge } from './judge.js';

/** Facts by name. One function makes them for each kind, so that their order never changes. */
export type Facts = Record<string, number | boolean>;

export class Templates extends FeatureTable {
  private readonly names: string[];
  /** The facts in hand. The last place takes those that no template reads. */
  private readonly row: Int32Array;
  /** For each fact in the order of writing, its place in the row. */
  private readonly places: number[] = [];
  private readonly pool: Features[] = [];
  private readonly firstBlock: number;
  private learnt = 0;
  private firstOwn = 0;
  private count = 0;

  /** An empty line ends the first block of the templates. Stored rankers may know no others, so add only to the second. */
  constructor(templates: string) {
    const names = [...new Set(templates.match(/\w+/g))];
    super(names, templates);
    this.names = names;
    this.row = new Int32Array(names.length + 1);
    this.firstBlock = listOf(templates.split('\n\n')[0]).length;
  }

  /** Starts a question. The features of the one before it are written over. */
  begin({ isCurrent }: Judge, ...shared: Facts[]): void {
    this.learnt = isCurrent ? this.size : this.firstBlock;
    this.firstOwn = shared.reduce((index: number, facts) => this.write(facts, index), 0);
    this.count = 0;
  }

  featuresWith(own: Facts): Features {
    this.pool[this.count] ??= new Features(this.size);
    const features = this.pool[this.count++];
    features.clear();
    this.write(own, this.firstOwn);
    this.describe(this.row, 0, features);
    features.count = this.learnt;
    return features;
  }

  private write(facts: Facts, first: number): number {
    const { row, places, names } = this;
    let index = first;
    for (const name in facts) {
      if (index === places.length) places.push(names.includes(name) ? names.indexOf(name) : names.length);
      row[places[index++]] = facts[name] as number;
    }
    return index;
  }
}
