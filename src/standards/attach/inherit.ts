// What a requirement keeps of the words that governed the last one. Those narrow it step by step, from the widest to its
// own case, so the next requirement keeps the first few and puts its own words in place of the rest:
//
//     绝缘电阻，| 常态下 不小于100MΩ，湿热试验后 不小于2MΩ         the ranker chooses where the | stands
import { overlaps, type Range } from '../words/wording.js';
import { isConditional } from './chunks.js';
import { Piece } from './outline.js';
import { type Scene, sizeOf } from './scene.js';
import { CHUNK_KINDS, type Chunk, noteCertainty, type Site } from './sites.js';
import { Sort } from './sorts.js';
import { type Facts, Templates } from './templates.js';
import { isReplaced, marksBetween } from './weights.js';

export const INHERITS = new Templates(`
  edge stop, edge stop kinds, edge stop ownThing sharesProperty, edge link, edge opening, kinds, kinds stop, kinds sharesProperty
  opensAlike, opensAlike kinds, endsAlike, endsAlike kinds, echo, echo edge, echo kinds, keptEcho, keptEcho stop, lostEcho, openers, enders
  surplus, surplus stop, surplus sharesProperty, partSurplus, partSurplus stop, partSurplus edge
  dropsCase ownCase, dropsCase ownCase stop, keepsCase ownCase, keepsCase ownCase stop, keepsCase ownCase link, keepsReplaced
  dropsThing ownThing, dropsThing ownThing stop, dropsThing ownThing sharesProperty, keepsThing ownThing stop
  dropsProperty, dropsProperty ownThing, dropsProperty ownCase, dropsObject, dropsObject stop, keepsOtherObject, keepsOtherObject sharesProperty
  keepsOtherProperty, afterProperty sharesProperty, atProperty sharesProperty ownThing, keepsOwnPart ownThing sharesProperty, keepsOwnPart ownCase

  side, side sameObject, side sameObject sharesProperty, side sameObject ownCase, side sameObject stop, side sameObject ownOutline, side sameObject edge
  lostOutline ownOutline, lostStart ownOutline, lostStart sameObject sharesProperty, keptEnd sameObject sharesProperty, keptEnd ownOutline, objectSide, objectSide stop
`);

const MOST_KEPT = 24;
/** A word too many misleads less often than one too few. */
const KEEP = 0.4;
/** A condition that does not open the clause seldom reaches past a stop. */
const KEEP_REMOTE = 0.8;

function wordingOf({ tokens }: Scene, chunks: readonly Chunk[]): string {
  return chunks
    .map((chunk) => tokens.textOf(chunk))
    .join('')
    .replace(/[的时当]/g, '');
}

/** How much of one wording another repeats, from 0 to 3. Parallel cases repeat each other's words. */
export function echoOf(scene: Scene, chunks: readonly Chunk[], others: readonly Chunk[]): number {
  const [text, wording] = [wordingOf(scene, chunks), wordingOf(scene, others)];
  let shared = 0;
  for (const character of text) shared += +wording.includes(character);
  return Math.ceil((3 * shared) / Math.max(text.length, 1));
}

function hasThing(scene: Scene, chunks: readonly Chunk[]): boolean {
  return chunks.some(
    ({ first, end }) => scene.tokens.findFrom(first, end, (_, at) => scene.sort(at) === Sort.Thing) >= 0,
  );
}

function ownFacts(scene: Scene, site: Site, last: Site, own: readonly Chunk[]): Facts {
  const marks = marksBetween(scene.tokens, last.at, site.first);
  return {
    stop: marks.includes('。') ? 3 : marks === '' ? +(last.part !== site.part) : 2,
    link: scene.shape(own[0]?.first ?? site.part.first),
    ownThing: hasThing(scene, own),
    ownCase: own.some(isConditional),
    sameObject:
      site.object && last.object ? +(scene.tokens.textOf(site.object) === scene.tokens.textOf(last.object)) : 2,
    ownOutline: own.length > 0 ? scene.outline(own[0].first, own[own.length - 1].end, 2) : -1,
    sharesProperty: (site.property?.end ?? Infinity) <= last.part.end,
  };
}

/** The facts of keeping the first `count` chunks. */
function cutFacts(
  scene: Scene,
  site: Site,
  last: Site,
  had: readonly Chunk[],
  own: readonly Chunk[],
  count: number,
): Facts {
  const { tokens } = scene;
  const [kept, dropped] = [had.slice(0, count), had.slice(count)];
  const [old, fresh]: (Chunk | undefined)[] = [dropped[0], own[0]];
  const pair = (of: (chunk: Chunk) => number): number => Math.imul(old ? of(old) : -1, 31) + (fresh ? of(fresh) : -1);
  const isAlike = (of: (chunk: Chunk) => number): number => (old && fresh && of(old) ? +(of(old) === of(fresh)) : 2);
  const holds = (chunks: readonly Chunk[], name?: Range): boolean => chunks.some((chunk) => overlaps(chunk, name));
  const partsIn = (chunks: readonly Chunk[]): number => new Set(chunks.map(({ part }) => part)).size;
  // How many chunks the cut lies before or after the one that names an object.
  const sideOf = (name?: Range): number => {
    const index = had.findLastIndex((chunk) => overlaps(chunk, name));
    return index < 0 ? 9 : Math.max(Math.min(count - index, 2), -1);
  };
  return {
    edge: old ? scene.shape(old.first - 1) : -1,
    opening: count === 0 ? 0 : old ? 1 : 2,
    kinds: pair(({ kind }) => CHUNK_KINDS.indexOf(kind)),
    openers: pair(({ first }) => scene.shape(first)),
    enders: pair(({ end }) => scene.shape(end - 1)),
    opensAlike: isAlike(({ first }) => scene.id(first)),
    endsAlike: isAlike(({ end }) => scene.lastUnit(end - 1)),
    echo: old && fresh ? echoOf(scene, [old], [fresh]) : -1,
    keptEcho: echoOf(scene, kept.slice(-1), own),
    lostEcho: echoOf(scene, dropped, own),
    surplus: sizeOf(dropped.length - own.length),
    partSurplus: sizeOf(partsIn(dropped) - partsIn(own)),
    dropsCase: dropped.some(isConditional),
    keepsCase: kept.some(isConditional),
    keepsReplaced: kept.some((chunk) => isReplaced(tokens, chunk, own)),
    dropsThing: hasThing(scene, dropped),
    keepsThing: hasThing(scene, kept),
    dropsProperty: holds(dropped, site.property),
    dropsObject: holds(dropped, site.object),
    keepsOtherObject: holds(kept, last.object) && !holds(kept, site.object),
    keepsOtherProperty: holds(kept, last.property) && !holds(kept, site.property),
    afterProperty: holds(kept.slice(-1), last.property),
    atProperty: holds(dropped.slice(0, 1), last.property),
    side: sideOf(last.object),
    objectSide: sideOf(site.object),
    lostOutline: old ? scene.outline(old.first, old.end, 3) : -1,
    lostStart: old ? scene.outline(old.first, old.end, 1) : -1,
    keptEnd: count > 0 ? scene.outlineBack(had[count - 1].first, had[count - 1].end, 2) : -1,
    keepsOwnPart: kept.at(-1)?.part === last.part,
  };
}

/** Whether a chunk says what the property is of, where the requirement has the last one's and brings only a case of its own. */
function isBorrowed({ tokens }: Scene, site: Site, last: Site, own: readonly Chunk[], chunk: Chunk): boolean {
  const [property, lent] = [site.property, last.property];
  if (!property || !lent || tokens.textOf(property) !== tokens.textOf(lent)) return false;
  if (
    chunk.kind !== 'subject' ||
    chunk.first >= lent.end ||
    isConditional(chunk) ||
    tokens.partAt(lent.first) !== chunk.part
  )
    return false;
  // 洗涤时的 is a case, which the next one replaces.
  if (tokens.findFrom(chunk.first, chunk.end, (_, at) => tokens.is(at, 'when')) >= 0) return false;
  const isCase = (other: Chunk): boolean =>
    other.kind === 'condition' ||
    (tokens.is(other.part.first, 'scope') && !tokens.is(chunk.part.first, 'scope')) ||
    (other.end === property.end && tokens.is(property.first - 1, 'pronoun') && other.first === property.first - 1);
  return own.every(isCase);
}

/** The chunks that go on from the last requirement to the site. `own` are the site's since then. */
export function inheritedBy(scene: Scene, site: Site, last: Site, own: readonly Chunk[]): Chunk[] {
  const { tokens, judge } = scene;
  const before = last.governing.filter(({ first }) => first < last.first).slice(-MOST_KEPT);
  const hasHeading = own.some(({ part }) => tokens.textAt(part.end) === ':' && part.sentence > last.part.sentence);
  const isSubjectless =
    own.every(({ part }) => part === site.part) && scene.outline(site.part.first, site.first, 1) === Piece.Verb;
  // A lead-in holds for all of its list, and the subject of a verb for all that follows the verb, even after a comma.
  const isWide = (chunk: Chunk): boolean => {
    const { first, end, part } = chunk;
    if (part === site.part) return end <= part.modal && part.modal < last.first;
    if (isSubjectless && part !== last.part && part.sentence === site.part.sentence && chunk.kind === 'subject')
      return true;
    const isLastOnes = part === last.part && (chunk.kind !== 'subject' || overlaps(chunk, last.property));
    return !hasHeading && !isLastOnes && /^:+;*$/.test(marksBetween(tokens, first, site.first));
  };
  const had = before.filter((chunk) => !isWide(chunk));
  if (had.length === 0) return before;
  INHERITS.begin(judge, ownFacts(scene, site, last, own));
  const cuts = [...had, undefined];
  const features = cuts.map((_, count) => INHERITS.featuresWith(cutFacts(scene, site, last, had, own, count)));
  const odds = judge.rank('inherits', site, features, cuts);
  const isTrimmed = site.property?.end === last.property?.end && site.property?.first !== last.property?.first;
  let share = 1;
  return before.filter((chunk) => {
    if (!had.includes(chunk)) return true;
    share -= odds[had.indexOf(chunk)];
    if (isBorrowed(scene, site, last, own, chunk)) return true;
    const isAnothers = overlaps(chunk, last.property) && (!overlaps(chunk, site.property) || isTrimmed);
    if (isAnothers || isReplaced(tokens, chunk, own)) return false;
    const isCase = isConditional(chunk);
    const isRemote = isCase && chunk.part.sentence > 0 && chunk.part.sentence < site.part.sentence;
    const isKept = share > (isRemote ? KEEP_REMOTE : KEEP);
    const isSaid = overlaps(chunk, site.property) || overlaps(chunk, site.object);
    if (isCase || !isSaid) noteCertainty(site, isCase ? 'condition' : 'subject', isKept ? share : 1 - share);
    return isKept;
  });
}
