// The labelled statements that the ranker learns from.
import { join } from 'node:path';
import type { DataCredit } from '../../src/model/file.js';
import type { Span } from '../../src/standards/types.js';
import type { LabelledStatements, StatementLabel } from '../../src/train/standards/ranker.js';
import { type Excerpt, type Pair, withText } from './excerpts.js';
import { ROOT } from './sources.js';
import { readJsonLines } from './standards-sources.js';

export interface SourcedStatements extends LabelledStatements {
  /** A path in the corpus, or `own`. */
  source: string;
}

type StoredLabel = [
  at: number,
  role: StatementLabel['role'],
  property?: Pair | null,
  object?: Pair | null,
  governing?: Pair[],
];

export const STATEMENT_CREDITS: DataCredit[] = [
  {
    name: 'statements in Chinese standards and laws, from unofficial copies, labelled by a language model',
    terms: 'no right to pass the text on is stated; the model holds hashed weights and none of the text',
  },
  { name: "qieci's statements, written and labelled by a language model", terms: 'MIT' },
];

const FOLDER = join(ROOT, 'standards-data/statements');

function labelOf([at, role, property, object, governing = []]: StoredLabel): StatementLabel {
  const spanOf = ([start, end]: Pair): Span => ({ start, end });
  return {
    at,
    role,
    property: property ? spanOf(property) : undefined,
    object: object ? spanOf(object) : undefined,
    governing: governing.map(spanOf),
  };
}

export function readOwnStatements(): SourcedStatements[] {
  return readJsonLines<{ text: string; labels: StoredLabel[] }>(join(FOLDER, 'own.jsonl')).map(({ text, labels }) => ({
    source: 'own',
    text,
    statements: labels.map(labelOf),
  }));
}

/** `corpus` is the folder that has raw/ and pages/. */
export async function readCorpusStatements(corpus: string): Promise<SourcedStatements[]> {
  const stored = readJsonLines<Excerpt & { labels: StoredLabel[] }>(join(FOLDER, 'corpus.jsonl'));
  const clauses = await withText(corpus, stored);
  return clauses.map(({ source, text, labels }) => ({ source, text, statements: labels.map(labelOf) }));
}
