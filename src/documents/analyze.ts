import { argumentError, assertList, assertString, QieciError } from '../base/errors.js';
import { checkOptions, is, type Schema } from '../base/options.js';
import { type Analyzer, defaultAnalyzer } from '../standards/analyzer.js';
import { MAX_CLAUSE_LENGTH } from '../standards/pipeline.js';
import type { ClauseAnalysis } from '../standards/types.js';
import { inContext } from './binding.js';
import { type DocumentWarning, describePlace } from './blocks.js';
import { Identifier } from './review/ids.js';
import type { Reviewable } from './review/types.js';
import { numberOptions } from './structure/alternatives.js';
import { tablesIn } from './structure/citations.js';
import type { DocumentClause } from './structure/clause.js';
import { Cues } from './tables/cues.js';
import type { Grid } from './tables/grid/grid.js';
import { TableReader } from './tables/limits/table-reader.js';

/** A document's clauses, before they are analysed. */
export interface StandardDocument {
  /** The file's name. */
  source: string;
  clauses: DocumentClause[];
  /** Each table as a grid. A row's `grid` and a limit's `cell` point into these. */
  tables: Grid[];
  warnings: DocumentWarning[];
}

export interface ClauseRecord
  extends Omit<DocumentClause, 'entries' | 'topic'>,
    Omit<ClauseAnalysis, keyof Reviewable>,
    Reviewable {
  source: string;
}

export const COMMENTARY_CHOICES = ['include', 'skip', 'only'] as const;

export interface AnalyzeOptions {
  /** From `createAnalyzer`, for its rules, terms, stages, fusion and trace. */
  analyzer?: Analyzer;
  /** What to do with the commentary (条文说明); by default it is included, with `part` saying so. */
  commentary?: (typeof COMMENTARY_CHOICES)[number];
}

const OPTIONS: Schema<AnalyzeOptions> = {
  analyzer: is.resultOf('createAnalyzer', 'analyzeClause'),
  commentary: is.oneOf(COMMENTARY_CHOICES),
};

export function describeWarning(source: string, warning: DocumentWarning): string {
  return [source, describePlace(warning), warning.message].filter(Boolean).join(': ');
}

/** Says where in a document an error arose. */
export function locate(error: unknown, where: string): unknown {
  return error instanceof QieciError
    ? new QieciError(error.code, `${where}: ${error.message}`, { cause: error })
    : error;
}

/** The records one at a time, so that they need not all be in memory. */
export function* recordsOf(
  { source, clauses, tables }: StandardDocument,
  options: AnalyzeOptions,
): Generator<ClauseRecord> {
  const { analyzer = defaultAnalyzer(), commentary = 'include' } = options;
  const cues = new Cues(analyzer.quantities);
  const readable = new Set(
    clauses.flatMap(({ grid, part, unaligned }) =>
      grid && part === 'provision' && !unaligned ? tables[grid.table].number : [],
    ),
  );
  const areReadable = (numbers: string[]): boolean => numbers.length > 0 && numbers.every((one) => readable.has(one));
  let reader: TableReader | undefined;
  const analyze = ({ text, entries, grid, topic }: DocumentClause): [string, ClauseAnalysis] => {
    if (grid) {
      if (reader?.grid !== tables[grid.table])
        reader = new TableReader(tables[grid.table], topic?.isRequired === true, analyzer, cues);
      const { text, limits, comparisons, defects, otherQuantities } = reader.read(grid.row);
      return [
        text,
        { ...analyzer.analyzeWords(text.slice(0, MAX_CLAUSE_LENGTH)), limits, comparisons, defects, otherQuantities },
      ];
    }
    const analysis = analyzer.analyzeClause(text);
    if (entries) numberOptions(analysis, text, entries);
    // 不应小于表3的规定 adds nothing to that table's own limits.
    const comparisons = analysis.comparisons.filter(
      ({ role, of }) => role === 'condition' || !areReadable(tablesIn(of)),
    );
    return [text, { ...analysis, comparisons }];
  };
  const identifier = new Identifier(tables);
  for (const clause of clauses) {
    const ids = identifier.idsOf(clause);
    if (commentary === (clause.part === 'commentary' ? 'skip' : 'only')) continue;
    try {
      const { entries: _, topic: __, ...shown } = clause;
      const [text, analysis] = analyze(clause);
      const found = inContext(analysis, clause, text, cues);
      yield { source, ...shown, ...identifier.track(found, clause, text, ids) };
    } catch (error) {
      throw locate(error, `${source}: ${describePlace(clause)}`);
    }
  }
}

/**
 * A record for each clause: its number, place and text, and all that `analyzeClause` finds in it.
 *
 * @example analyzeDocument(await readDocument('GB50016.pdf')).flatMap(({ limits }) => limits)
 */
export function analyzeDocument(document: StandardDocument, options: AnalyzeOptions = {}): ClauseRecord[] {
  if (!Array.isArray(document?.clauses)) {
    throw argumentError('document', 'a result of parseDocument or of await readDocument', document);
  }
  assertString(document.source, 'document.source');
  checkOptions(options, OPTIONS);
  return [...recordsOf(document, options)];
}

export function checkRecords(records: Iterable<ClauseRecord>): ClauseRecord[] {
  assertList(records, 'records');
  return Array.from(records, (record) => {
    if (typeof record?.text === 'string' && Array.isArray(record.limits)) return record;
    throw argumentError('each record', 'a result of analyzeDocument', record);
  });
}

export function jsonLineOf(record: ClauseRecord): string {
  return `${JSON.stringify(record)}\n`;
}

/**
 * A line of JSON for each record.
 *
 * @example JSON.parse(toJsonLines(analyzeDocument(parseDocument('5.1.2 栏杆高度不应低于1.05m。')))).number // '5.1.2'
 */
export function toJsonLines(records: Iterable<ClauseRecord>): string {
  return checkRecords(records).map(jsonLineOf).join('');
}
