// What the first two steps decide on. The screen looks at words, and picks the few that may be in an entity. Then each
// character of those gets a label, so that an entity need not start or end where a word does: 华 in 来华.
// The third step is in spans.ts.
import { FeatureTable, factsOf } from '../learn/feature-table.js';
import { At } from './passage.js';

/** Names these features, those of spans.ts and the layout of names.ts in a model's card. */
export const ENTITY_FEATURES = 'screened-spans-1';
/** A model of these has no weights for spans, and its characters decide alone. */
export const CHARACTER_FEATURES = 'screened-characters-1';

export const SCREEN = new FeatureTable(
  factsOf(At),
  `word, detail hint length, match, first length, last length, word[-1], word[+1], detail[-1] role, detail[+1] role
  head obstacles, headRole headDistance, lead headRole role, tail role, word[+2], hint[-1] hint hint[+1]`,
);

/** For every character, from the row of its word. */
export const WORD = new FeatureTable(
  factsOf(At),
  `word place, detail hint place, hint length place, match place, first length place, last length place
  head obstacles place, headRole headDistance place, obstacles role hint place, tail length place
  lead headRole role place, bracket role place, role[-1] role role[+1] place`,
);

/** For the first character of a word. */
export const BEFORE = new FeatureTable(
  factsOf(At),
  `word[-1], word[-1] word, word[-1] role hint, detail[-1] hint[-1] role, word[-2] word[-1], role[-2] word[-1], word[-2]
  last[-1] length[-1] length, match[-1] role, lead role hint`,
);

/** For its last. */
export const AFTER = new FeatureTable(
  factsOf(At),
  `word[+1], word word[+1], word[+1] role hint, detail[+1] hint[+1] role, word[+1] word[+2], word[+1] role[+2], word[+2]
  lead word, match[+1] role, tail[+1] role, last[+1] role`,
);

/** A character, the two on each side of it, and facts of its word. A number or a foreign word is one character. */
export enum Near {
  before2,
  before,
  character,
  after,
  after2,
  place,
  role,
}

export const CHARACTER = new FeatureTable(
  factsOf(Near),
  `character, before, after, before character, character after, character place, character role
  before2 before, after after2`,
);
