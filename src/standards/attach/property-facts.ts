// What the ranker weighs in a candidate for a site's property.
import { rangeAt } from '../words/wording.js';
import { phraseOpener, stanceOf } from './candidates.js';
import { Piece, startOf } from './outline.js';
import { isBracketed } from './property-names.js';
import { type Scene, sizeOf } from './scene.js';
import type { Site } from './sites.js';
import { type Facts, Templates } from './templates.js';

export const PROPERTY = new Templates(`
  word, word dimension, word unit, last dimension, last unit, shape, shape dimension, shape place, shape place dimension, length last
  place names, place names shape, place names dimension, place names form, place properties shape, place properties shape dimension
  place distance, place distance shape, place ownNames, place ownNames shape, place ownProperty shape, place ownProperty dimension
  place describes force, place describes dimension names, place pattern, place isRequired shape, place cueShape dimension, place after names
  left, right, left shape, right shape, left right, right place, left place, right right2 shape, rightWord, leftWord, right names place
  stance place, stance place shape, stance place ownProperty, stance right place, parts shape, parts stance, parts ownProperty shape
  taken, taken place, taken ownProperty, taken ownNames, taken opener ownProperty, taken before, taken isRequired
  sort, sort place names, sort dimension place, sort ownProperty place, sort taken, sort stance parts
  phrase, phrase sort place, phrase stance
  inside, inside place, isBracketed place, marks place shape, marks names place, isNone form, isNone ownNames, isNone dimension, isNone isRequired

  between, between sort, between place, between dimension, between1 sort place, between1 taken, own taken, own taken sort, own place sort, own isNone
  tag place, tag place names, tag dimension, tag right, last place, last taken, taken isLike own, taken isLike sort, ownLast taken, ownLast place, word place
  rest place, rest dimension place, rest place sort, ownSpan taken, ownSpan place, latest place taken, latest stance, isEcho taken, isEcho place
  ownSort taken, ownSort place names, parallel taken, parallel place names, lentSort place names, lentSort taken ownSort, isLike place names ownSort, lentOwner taken ownSort
`);

/** How an earlier site that took a token as its property compares with this one. */
function takenBy(site: Site, recent: readonly Site[], at: number): number {
  const index = recent.findLastIndex(({ property }) => property?.end === at + 1);
  if (index < 0) return 0;
  const { role, bound } = recent[index];
  const isLike = bound?.quantity.normalUnit === site.bound?.quantity.normalUnit;
  const isLatest = recent.findLastIndex((other) => other.role === role) === index;
  return 1 + +(role === site.role) + 2 * +isLike + 4 * +isLatest;
}

/** What the site's own words, from `floor` on, have in common with those of the last statement, from which it may borrow. */
export function ownFacts(
  scene: Scene,
  site: Site,
  recent: readonly Site[],
  floor: number,
  ownProperty: boolean,
): Facts {
  const { tokens } = scene;
  const { first, role, bound } = site;
  const { property, object } = recent.findLast((other) => other.role === role) ?? {};
  const ownLast = first > floor ? scene.lastUnit(first - 1) : 0;
  return {
    isRequired: role === 'requirement',
    ownProperty,
    own: scene.outlineBack(floor, first, 2),
    ownLast,
    ownSort: first > floor ? scene.sort(first - 1) : -1,
    ownSpan: tokens.findBefore(first, floor, (_, at) => scene.pieces[at] === Piece.Spanning) >= 0,
    isLike: recent.at(-1)?.bound?.quantity.normalUnit === bound?.quantity.normalUnit,
    parallel:
      object && ownLast
        ? +(scene.lastUnit(object.end - 1) === ownLast) + 2 * +(scene.lastUnit(object.first) === ownLast)
        : -1,
    lentSort: property ? scene.sort(property.end - 1) : -1,
    lentOwner: property ? scene.outlineBack(tokens.partAt(property.first).first, property.first, 2) : -1,
  };
}

/** `at` is -1 for the candidate that there is no property. `properties` counts the names of quantities that are nearer. */
export function propertyFacts(
  scene: Scene,
  site: Site,
  recent: readonly Site[],
  at: number,
  properties: number,
): Facts {
  const { tokens } = scene;
  const isNone = at < 0;
  const part = tokens.partAt(at);
  const { first } = isNone ? rangeAt(at) : tokens.wordAround(at);
  const [from, to] = at < site.at ? [at + 1, Math.max(site.first, at + 1)] : [Math.min(site.end, first), first];
  const owner = scene.owners[at];
  const between = isNone ? -1 : scene.outline(from, to, 3);
  const side = at < site.at ? 0 : -1;
  return {
    isNone,
    word: scene.found(at),
    last: scene.lastUnit(at),
    shape: scene.shape(at),
    sort: scene.sort(at),
    tag: scene.tag(at),
    phrase: isNone ? 0 : scene.found(phraseOpener(scene, at, part.first)),
    length: isNone ? 0 : Math.min(tokens.at(at).end - tokens.at(first).start, 4),
    place: isNone ? 0 : scene.placeOf(at, site),
    distance: isNone ? 0 : sizeOf(to - from),
    names: isNone ? 0 : sizeOf(scene.namesIn(from, to)),
    marks: isNone ? 0 : Math.min(scene.marksBefore[to] - scene.marksBefore[from], 2),
    properties: Math.min(properties, 2),
    parts: isNone ? 9 : sizeOf(site.part.index - part.index),
    stance: isNone ? 9 : stanceOf(scene, at),
    left: scene.shape(first - 1),
    leftWord: scene.id(first - 1),
    right: isNone ? 0 : scene.shape(at + 1),
    rightWord: isNone ? 0 : scene.id(at + 1),
    right2: isNone ? 0 : scene.shape(at + 2),
    between: between ^ side,
    between1: startOf(between, 1) ^ side,
    rest: at > site.at ? scene.outline(at + 1, part.end, 2) : -1,
    taken: isNone ? 0 : takenBy(site, recent, at),
    latest: isNone ? -1 : +(at >= (recent.findLast(({ role }) => role === 'requirement')?.end ?? 0)),
    isEcho: at < site.part.first && scene.lastUnit(at) === scene.lastUnit(site.first - 1),
    inside: owner ? (owner === site ? 1 : 2) : 0,
    isBracketed: !isNone && isBracketed(scene, at),
  };
}
