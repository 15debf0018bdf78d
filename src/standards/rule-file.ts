// The rule file: its schema, and the reader that says what is wrong with one.
import * as v from 'valibot';
import { assertString, excerpt, QieciError } from '../base/errors.js';
import { parseJson } from '../base/json.js';

import { CHECK_CUES, type CheckCue, CUES, type Cue, DIRECTION_CUES, type DirectionCue } from './words/cue-names.js';

const RULES_VERSION = 1;
const MAX_RULE_WORD_LENGTH = 64;

/** The categories of words that the reader of tables knows. */
const TABLE_WORDS: readonly string[] =
  'serials codes methods counts remarks units items generic dimensions places keys limits periods unitless absent unrestricted forbidding appearance descriptive prescribing adjustments ratios tolerances ratings aspects topics harms exceeding'.split(
    ' ',
  );

/** Words as an array, or in one string with spaces between them. */
export type WordList = string | readonly string[];

/** Rules that add to the built-in ones. docs/rule-files.md describes each field. */
export interface RuleFile {
  version: number;
  terms?: WordList;
  defects?: WordList;
  properties?: WordList;
  emptyWords?: WordList;
  loneWords?: WordList;
  measures?: WordList;
  units?: Record<string, WordList>;
  prefixes?: Record<string, WordList>;
  scales?: Record<string, WordList>;
  comparators?: Partial<Record<'<' | '<=' | '>' | '>=' | '=' | '?', WordList>>;
  modals?: Partial<Record<'必须' | '应' | '宜' | '可', WordList>>;
  prohibitions?: Partial<Record<'必须' | '应' | '宜', WordList>>;
  patterns?: Partial<Record<'standard' | 'reference' | 'grade' | 'term', readonly string[]>>;
  rewrites?: Record<string, string>;
  directions?: Partial<Record<DirectionCue, Partial<Record<'<' | '<=' | '>' | '>=', WordList>>>>;
  cues?: Partial<Record<Cue, WordList>>;
  tables?: Record<string, WordList>;
  checks?: Partial<Record<CheckCue, WordList>>;
}

export function wordsOf(list: WordList = []): string[] {
  return (typeof list === 'string' ? list.split(/\s+/) : list.map((word) => word.trim())).filter(Boolean);
}

function patternProblem(source: string): string | undefined {
  try {
    if (new RegExp(source).test('')) return 'matches the empty string';
  } catch (error) {
    return `is not a regular expression (${(error as Error).message})`;
  }
  // Patterns are joined into one, which would renumber groups and could repeat their names.
  return /\\[1-9k]|\(\?<[^=!]/.test(source.replaceAll('\\\\', ''))
    ? 'has a back-reference or a named group'
    : undefined;
}

const pattern = v.pipe(
  v.string('must be a regular expression in a string'),
  v.check(
    (source) => !patternProblem(source),
    ({ input }) => `${excerpt(input)} ${patternProblem(input)}`,
  ),
);
const wordList = v.pipe(
  v.union([v.string(), v.array(v.string())], 'must be an array of words, or a string of words with spaces between'),
  v.check(
    (list) => wordsOf(list).every((word) => word.length <= MAX_RULE_WORD_LENGTH),
    `has a word of more than ${MAX_RULE_WORD_LENGTH} characters`,
  ),
);

function fields<T extends v.GenericSchema>(
  names: string | readonly string[],
  schema: T,
): Record<string, v.OptionalSchema<T, undefined>> {
  return Object.fromEntries(wordsOf(names).map((name) => [name, v.optional(schema)]));
}

function objectOf(entries: v.ObjectEntries): v.GenericSchema {
  return v.pipe(
    v.custom((input) => typeof input === 'object' && input !== null && !Array.isArray(input), 'must be an object'),
    v.strictObject(entries, ({ expected }) =>
      expected === 'never' ? `is unknown: use ${Object.keys(entries).join(', ')}` : 'is missing',
    ),
  );
}

const schema = objectOf({
  version: v.literal(RULES_VERSION, ({ received }) => `is ${received}, but this release reads ${RULES_VERSION}`),
  ...fields('terms defects properties emptyWords loneWords measures', wordList),
  ...fields(
    'units prefixes scales',
    v.record(v.pipe(v.string(), v.nonEmpty('is empty')), wordList, 'must be an object'),
  ),
  comparators: v.optional(objectOf(fields('< <= > >= = ?', wordList))),
  modals: v.optional(objectOf(fields('必须 应 宜 可', wordList))),
  prohibitions: v.optional(objectOf(fields('必须 应 宜', wordList))),
  patterns: v.optional(objectOf(fields('standard reference grade term', v.array(pattern, 'must be an array')))),
  rewrites: v.optional(v.record(pattern, v.string('must be a string'), 'must be an object')),
  directions: v.optional(objectOf(fields(DIRECTION_CUES, objectOf(fields('< <= > >=', wordList))))),
  cues: v.optional(objectOf(fields(CUES, wordList))),
  tables: v.optional(objectOf(fields(TABLE_WORDS, wordList))),
  checks: v.optional(objectOf(fields(CHECK_CUES, wordList))),
});

/** Returns `rules` if they are valid. `source` names them in the error. */
export function checkRules(rules: unknown, source = 'rules'): RuleFile {
  const { issues } = v.safeParse(schema, rules, { abortEarly: true });
  if (!issues) return rules as RuleFile;
  throw new QieciError('INVALID_INPUT', `${source}: ${v.getDotPath(issues[0]) ?? 'a rule file'} ${issues[0].message}`);
}

/**
 * Reads the JSON of a rule file. `source` names it in errors.
 *
 * @example createAnalyzer({ rules: parseRules('{ "version": 1, "terms": ["耐摩擦色牢度"] }') })
 */
export function parseRules(json: string, source = 'rules'): RuleFile {
  assertString(json, 'json');
  assertString(source, 'source');
  return checkRules(parseJson(json, source), source);
}
