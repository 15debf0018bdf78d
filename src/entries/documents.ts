export { toCsv } from '../node/documents/csv.js';
export { type ParseOptions, parseDocument, type ReadOptions, readDocument } from '../node/documents/read.js';
export {
  type AnalyzeOptions,
  analyzeDocument,
  type ClauseRecord,
  type StandardDocument,
  toJsonLines,
} from '../standards/document/analyze.js';
export type { DocumentWarning, Place } from '../standards/document/blocks.js';
export { type PageOptions, toHtml } from '../standards/document/page.js';
export type { Cell } from '../standards/document/rows.js';
export type { DocumentClause } from '../standards/document/structure.js';
