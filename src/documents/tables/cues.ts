// The words by which headings, and a table's headers, keys and cells, are known. Rule files add to each list.
import { oncePer } from '../../base/once.js';
import type { QuantityReader } from '../../standards/quantity/reader.js';
import { wordsOf } from '../../standards/rule-file.js';
import BUILT_IN from './cues.json' with { type: 'json' };

export type Category = keyof typeof BUILT_IN;

/** Where in a text a word of each category counts. */
const PLACES: Record<Category, keyof typeof ANCHORS> = {
  serials: 'whole',
  codes: 'end',
  methods: 'anywhere',
  counts: 'end',
  remarks: 'whole',
  units: 'whole',
  items: 'end',
  generic: 'whole',
  dimensions: 'end',
  places: 'end',
  keys: 'anywhere',
  limits: 'anywhere',
  periods: 'end',
  unitless: 'anywhere',
  ratios: 'anywhere',
  tolerances: 'anywhere',
  ratings: 'whole',
  absent: 'anywhere',
  unrestricted: 'whole',
  forbidding: 'whole',
  appearance: 'anywhere',
  descriptive: 'anywhere',
  prescribing: 'anywhere',
  adjustments: 'anywhere',
  aspects: 'end',
  topics: 'end',
  harms: 'anywhere',
  exceeding: 'end',
  changes: 'end',
  inverses: 'anywhere',
  spans: 'anywhere',
  bases: 'whole',
  capacities: 'start',
  specifications: 'anywhere',
};

const ANCHORS = { whole: ['^', '$'], start: ['^', ''], end: ['', '$'], anywhere: ['', ''] };

const patternsOf = /* @__PURE__ */ oncePer((reader: QuantityReader) => {
  const patterns = Object.entries(PLACES).map(([category, place]) => {
    const words = [...wordsOf(BUILT_IN[category as Category]), ...reader.tableWords(category)];
    const choices = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
    const [start, end] = ANCHORS[place];
    return [category, new RegExp(`${start}(?:${choices})${end}`)];
  });
  return Object.fromEntries(patterns) as Record<Category, RegExp>;
});

/** How many answers to one question are kept. */
const MAX_REMEMBERED = 20_000;

/** For one document, whose tables ask about the same few texts again and again. */
export class Cues {
  private readonly patterns: Record<Category, RegExp>;
  private readonly answers = new Map<unknown, Map<string, unknown>>();

  constructor(readonly reader: QuantityReader) {
    this.patterns = patternsOf(reader);
  }

  /** Whether a text, without its spaces, has a word of one of the categories. */
  has(text: string, ...categories: Category[]): boolean {
    const closed = text.replace(/\s/g, '');
    return categories.some((category) => this.patterns[category].test(closed));
  }

  /** A text without the word of a category that ends it. */
  withoutEnd(text: string, category: Category): string {
    return text.replace(this.patterns[category], '');
  }

  isUnit(text: string): boolean {
    return this.reader.normalUnit(text.replace(/^[(（[](.*)[)）\]]$/, '$1')) !== undefined;
  }

  /** `question(text, this)`, worked out once. */
  ask<Answer>(question: (text: string, cues: Cues) => Answer, text: string): Answer {
    let known = this.answers.get(question);
    if (!known || known.size >= MAX_REMEMBERED) {
      known = new Map();
      this.answers.set(question, known);
    }
    if (!known.has(text)) known.set(text, question(text, this));
    return known.get(text) as Answer;
  }
}
