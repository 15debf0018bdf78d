// The categories of cue words. The built-in rule file has the words, and docs/rule-files.md says what each does.

/** The ways in which a word other than a comparator gives a direction. */
export const DIRECTION_CUES = ['verbs', 'adverbs', 'extremes', 'suffixes', 'kinds', 'limits', 'relaxing'] as const;

export const CUES = [
  // Quantities
  ...([
    'range',
    'minus',
    'plusMinus',
    'between',
    'timeUnit',
    'shareUnit',
    'lengthUnit',
    'sideUnit',
    'bulkUnit',
    'fineUnit',
    'square',
    'cubic',
    'basis',
    'lead',
    'inner',
    'counting',
    'notNumber',
    'including',
    'excluding',
    'about',
  ] as const),
  // What states a value
  ...(['copula', 'taking', 'providing', 'better', 'larger', 'smaller', 'stricter', 'among', 'respectively'] as const),
  ...([
    'placing',
    'holding',
    'able',
    'enduring',
    'bearing',
    'ensuring',
    'lasting',
    'recent',
    'manner',
    'level',
  ] as const),
  ...(['exceeding', 'ahead', 'before', 'meeting', 'need', 'permitting', 'preferred', 'distant'] as const),
  // Rates
  ...(['each', 'period', 'occasion', 'standalone', 'making', 'spacing'] as const),
  // Numbers that are no limits
  ...(['adjusting', 'multiplying', 'place', 'storey', 'storeyPlace', 'afterwards', 'ordinal', 'code'] as const),
  ...(['division', 'seeing', 'citing', 'provision', 'defining', 'example', 'numbering', 'than', 'remark'] as const),
  ...(['testing', 'narrating'] as const),
  // Links and conditions
  ...([
    'and',
    'or',
    'but',
    'list',
    'if',
    'scope',
    'except',
    'when',
    'situation',
    'opening',
    'undergoing',
    'then',
    'relief',
    'also',
    'otherwise',
  ] as const),
  ...(['purpose', 'purposeMark', 'pronoun', 'preposition', 'spanning', 'localiser'] as const),
  // Negation
  ...(['negation', 'preventing', 'undecided', 'adverb', 'unable', 'joining', 'prefixing', 'negatedEnd'] as const),
  // Names
  ...([
    'filler',
    'notProperty',
    'whichValue',
    'ratio',
    'length',
    'temperature',
    'error',
    'accuracy',
    'meaning',
  ] as const),
  ...(['thing', 'side', 'attribute', 'wholeName', 'holder', 'determiner', 'opposed', 'reaching'] as const),
  // Lead-ins
  ...(['pointer', 'oneOf', 'demand', 'means', 'following', 'applying', 'document', 'levelEnd'] as const),
  // Defects
  ...(['existing', 'absent', 'listEnd', 'degree', 'flaw'] as const),
] as const;

export type DirectionCue = (typeof DIRECTION_CUES)[number];
export type Cue = (typeof CUES)[number];
export type CueName = Cue | DirectionCue;

/** The categories of words by which measurements are read and checked. */
export const CHECK_CUES = [
  ...(['item', 'itemEnd', 'object', 'property', 'value', 'unit', 'nominal'] as const),
  ...(['clause', 'time', 'ignored', 'ignoredEnd', 'measuring', 'signing', 'kind'] as const),
  ...(['yes', 'no', 'present', 'absent', 'undetected', 'unmeasured', 'total'] as const),
  ...(['specimen', 'neutral', 'deviation', 'difference', 'extent', 'span', 'size', 'degree'] as const),
  ...(['heading', 'lowering', 'raising', 'count', 'tally', 'grades', 'rising', 'falling'] as const),
] as const;

export type CheckCue = (typeof CHECK_CUES)[number];
