// Which chunks govern a requirement: its conditions, its exceptions, and the words that narrow its subject.
import { overlaps } from '../words/wording.js';
import { isConditional } from './chunks.js';
import { echoOf, inheritedBy } from './inherit.js';
import { type Scene, sizeOf } from './scene.js';
import { CHUNK_KINDS, type Chunk, noteCertainty } from './sites.js';
import { type Facts, Templates } from './templates.js';
import { marksBetween, type Setting, weightOf } from './weights.js';

export const GOVERNS = new Templates(`
  kind place, kind place ownSubject, kind place hasCondition, kind place opener, kind place first, kind place last, kind place firstWord
  kind place lastWord, kind place next, kind parts, kind stops place, holds, holds kind, holds place, holds ownSubject, echo place, echo kind
  isNearest kind place, rank kind, rank last ownSubject, stops ownSubject kind, place form kind, place describes kind, place after first
  place dimension kind, place modal kind, later place kind, later first place, later last place, hasCondition place first, ownCondition kind place stops

  outline place, outline kind, ending kind place, ownOutline kind place, ownOutline holds, owns, owns kind stops, objectPlace kind place, firstWord stops
`);

const NO_OR_YES = [0, 1];
/** How probable a chunk of each weight must be to govern. */
const NEEDED_ODDS = { harmless: 0.2, likely: 0.2, telling: 0.5, slight: 0.4 };
const MOST_BEFORE = 24;
const MOST_AFTER = 5;

/** `nearer` are the chunks between it and the site. */
function chunkFacts(scene: Scene, { site, next }: Setting, chunk: Chunk, nearer: readonly Chunk[]): Facts {
  const { first, end, part, kind } = chunk;
  const isAlike = (other: Chunk): boolean => (isConditional(chunk) ? isConditional(other) : other.kind === kind);
  const isAhead = next !== undefined && first > site.at;
  return {
    kind: CHUNK_KINDS.indexOf(kind),
    place: scene.placeOf(first, site),
    parts: sizeOf(site.part.index - part.index),
    stops:
      Math.min(site.part.sentence - part.sentence, 2) +
      3 * +marksBetween(scene.tokens, first, site.first).includes('。'),
    later: !isAhead ? 0 : next.at < first ? 1 : next.part === part ? 2 : 3 * +(next.part.sentence === part.sentence),
    isNearest: !nearer.some(isAlike),
    echo: echoOf(scene, [chunk], nearer),
    hasCondition: chunk.conditions.length > 0,
    ownCondition: nearer.some(isConditional),
    ownSubject: Math.min(nearer.filter((other) => other.kind === 'subject').length, 2),
    first: scene.shape(first),
    firstWord: scene.id(first),
    last: scene.shape(end - 1),
    lastWord: scene.id(end - 1),
    next: scene.shape(end),
    rank: Math.min(scene.namesIn(part.first, first), 2),
    modal: part.modal >= 0,
    outline: scene.outline(first, end, 3),
    ending: scene.outlineBack(first, end, 2),
    ownOutline: scene.outline(site.part.first, site.first, 2),
    owns: site.object && scene.tokens.partAt(site.object.first) === part ? Math.sign(first - site.object.first) : 2,
    objectPlace: site.object ? scene.placeOf(site.object.first, site) : 0,
    holds: +overlaps(chunk, site.property) + 2 * +overlaps(chunk, site.object),
  };
}

function governs(scene: Scene, setting: Setting, shared: Facts, chunk: Chunk, nearer: readonly Chunk[]): boolean {
  const weight = weightOf(scene, setting, chunk, nearer);
  if (weight === 'needed' || weight === 'rival') return weight === 'needed';
  GOVERNS.begin(scene.judge, shared);
  const features = GOVERNS.featuresWith(chunkFacts(scene, setting, chunk, nearer));
  const [no, yes] = scene.judge.label('governs', setting.site, features, NO_OR_YES, chunk);
  const isGoverning = yes > NEEDED_ODDS[weight];
  if (weight === 'likely' || weight === 'telling') noteCertainty(setting.site, 'condition', isGoverning ? yes : no);
  return isGoverning;
}

/** `split` is the index of the first chunk after the site. */
export function decideGoverning(
  scene: Scene,
  setting: Setting,
  shared: Facts,
  chunks: readonly Chunk[],
  split: number,
): void {
  const { site, last } = setting;
  const before = chunks.slice(Math.max(split - MOST_BEFORE, 0), split).filter(({ first }) => first >= (last?.end ?? 0));
  const after = chunks.slice(split, split + MOST_AFTER).filter(({ part }) => part.sentence === site.part.sentence);
  const own = before.filter((chunk, index) => governs(scene, setting, shared, chunk, before.slice(index + 1)));
  site.governing = [
    ...(last
      ? inheritedBy(
          scene,
          site,
          last,
          own.filter(({ kind }) => kind !== 'tail'),
        )
      : []),
    ...own,
    ...after.filter((chunk, index) => governs(scene, setting, shared, chunk, after.slice(0, index))),
  ];
}
