export { type Analyzer, type AnalyzerOptions, analyzeClause, createAnalyzer } from '../standards/analyzer.js';
export { parseRules, type RuleFile } from '../standards/rule-file.js';
export type * from '../standards/types.js';
