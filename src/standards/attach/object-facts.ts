// What the ranker weighs in a candidate for the last token of a site's object.
import type { Features } from '../../learn/feature-list.js';
import { isConnective } from '../parts.js';
import { isContent } from '../words/word.js';
import { REACH } from '../words/wording.js';
import { phraseOpener, stanceOf } from './candidates.js';
import { isName } from './names.js';
import { Piece, startOf } from './outline.js';
import { isBracketed } from './property-names.js';
import { type Scene, sizeOf } from './scene.js';
import type { Site } from './sites.js';
import { Sort } from './sorts.js';
import { type Facts, Templates } from './templates.js';
import { isMeasure } from './things.js';

export const HEAD = new Templates(`
  slot, slot sort, slot sort isRunEnd, slot nearer, slot nearer sort, slot outer, slot isRequired force, slot propertySort, slot taken, slot link
  word, last, sort, sort isRunEnd, sort rightSort, sort rightSort endsWord, sort nearer isRunEnd, shape, last isRunEnd, length sort, within sort, within propertyWord
  place sort, place stance, place stance sort, place nearer, place isRequired, place describes force, marks nearer place, phrase, phrase place, phrase nearer sort
  right, rightWord, right sort, right right2, right nearer, runStart, runStart right, left sort
  parts stance, parts outer, parts opener, parts slot, slot ownThings, taken ownThings, taken opener, taken sharesProperty, taken place, inside, isBracketed
  isNone, isNone ownThings, isNone outer, isNone form, isNone isRequired ownThings, isNone propertyWord, isNone describes, isNone propertySort

  ahead, ahead slot, ahead sort, ahead1 slot sort, ahead2 slot, ahead2 behind2, behind, behind slot, behind1 ahead1 slot, behind2 slot sort
  own slot, own taken, own isNone, own slot behind1, own slot ahead1, own taken sharesProperty, ownStart taken, ownStart slot, ownLast taken, ownLast slot
  tag, tag sort, tag rightTag, tag rightTag endsWord, tag endsWord length, last slot, last ahead1, word slot, rightLast, rightLast sort, rightLast slot, first length
  echo, echo slot, echo within length, repeats, repeats slot, repeats sort, verb slot, verb own, lastPart slot own, lastPart stance own, wasWider own
  runLast, runLast sort, runRest sort, runRest slot, propertyWord slot, propertyWord taken, propertyLast slot, dimension slot, form slot, propertySort ahead1
  isGoingOn slot, isGoingOn place, isGoingOn taken, isFronted place, isFronted place sort, isFronted place behind1, isFronted taken ownLast, isFronted isNone
`);

/** Where a candidate stands in the wording of its site. */
enum Slot {
  Other,
  /** Before the property: 栏杆 in 栏杆的净高 and in 栏杆净高. */
  Owner,
  /** The two ends of a distance: 甲 and 乙 in 甲与乙的间距. */
  NearEnd,
  FarEnd,
  /** 厂房 in 面积大于500m²的厂房. */
  Described,
  /** In an earlier part, before its modal or after it: 泵 and 孔 in 泵应设孔，其直径…. */
  Topic,
  Provided,
}

const MOST_TOKENS = 6;

/** The first token of the run of content that a token is in. */
function runStartOf(scene: Scene, at: number): number {
  const { tokens } = scene;
  const isPart = (i: number): boolean =>
    (isContent(tokens.at(i)) && !isMeasure(tokens, i)) || tokens.at(i).kind === 'grade';
  let first = at;
  while (at - first < MOST_TOKENS - 1 && isPart(first - 1)) first--;
  return first;
}

export function countThings(scene: Scene, first: number, end: number): number {
  let count = 0;
  for (let at = first; at < end && count < 2; at++) count += +(scene.sorts[at] === Sort.Thing && !scene.owners[at]);
  return count;
}

/** The word that links the two ends of a distance, or -1. 距离 is one only before a name. */
function spanningIn({ tokens }: Scene, first: number, end: number): number {
  return tokens.findFrom(
    first,
    end,
    ({ text }, at) => tokens.is(at, 'spanning') && (text.length === 1 || isName(tokens, at + 1)),
  );
}

function slotOf(scene: Scene, site: Site, at: number, start: number, floor: number): Slot {
  const { tokens } = scene;
  if (at > site.at)
    return tokens.textAt(start - 1) === '的' && scene.marksBefore[at] - scene.marksBefore[site.end] === 1
      ? Slot.Described
      : Slot.Other;
  const part = tokens.partAt(at);
  const { property } = site;
  const isBeside = property && property.first >= part.first && property.end <= part.end && at < property.end;
  if (at < floor && !isBeside) return at < scene.subjectEnd(part) ? Slot.Topic : Slot.Provided;
  const first = at < floor ? part.first : floor;
  const span = spanningIn(scene, first, Math.min(part.end, site.first));
  if (span >= 0 && span < (property?.end ?? site.first)) return at < span ? Slot.NearEnd : Slot.FarEnd;
  return isBeside ? Slot.Owner : Slot.Other;
}

/** How many things stand between a candidate and what it would belong to: the property, a distance's link, or its part's modal. */
function nearerThan(scene: Scene, site: Site, at: number, slot: Slot): number {
  const { tokens } = scene;
  const part = tokens.partAt(at);
  if (slot === Slot.NearEnd) return countThings(scene, at + 1, spanningIn(scene, at, part.end));
  if (slot === Slot.Owner) return countThings(scene, at + 1, site.property?.end ?? 0);
  if (slot === Slot.Topic) return countThings(scene, at + 1, Math.min(scene.subjectEnd(part), at + REACH));
  return countThings(scene, at + 1, Math.min(at < site.at ? site.first : at + MOST_TOKENS, part.end, at + REACH));
}

/** A site, with what all its candidates are held against. */
interface Asking {
  scene: Scene;
  site: Site;
  recent: readonly Site[];
  /** Where the words after the last requirement start, in the site's part. */
  floor: number;
  /** The first name in the site's part. */
  ownName: string;
  near: string;
}

/** What is true of the site for every candidate. */
function siteFacts({ scene, site, recent }: Asking): Facts {
  const { tokens, sorts } = scene;
  const { property, part, role, first } = site;
  const last = recent.at(-1);
  const isOwn = property && property.first >= part.first;
  const start = Math.max(part.first, last?.end ?? 0);
  const end = isOwn ? Math.min(property.end - 1, first) : first;
  const noun = tokens.findBefore(end, start, (_, at) => sorts[at] === Sort.Thing || sorts[at] === Sort.Noun);
  return {
    isRequired: role === 'requirement',
    propertyWord: property ? scene.id(property.end - 1) : 0,
    propertyLast: property ? scene.lastUnit(property.end - 1) : 0,
    propertySort: property ? scene.sort(property.end - 1) : 0,
    ownThings: countThings(scene, start, first),
    link: property ? scene.shape(property.first - 1) : 0,
    // Whether its own part names anything besides the property.
    outer: Math.min(scene.namesIn(start, isOwn ? Math.min(property.first, first) : first), 2),
    own: scene.outline(start, end, 3),
    ownStart: scene.id(start),
    ownLast: noun < 0 ? 0 : scene.lastUnit(noun),
    isGoingOn: isConnective(tokens, part.first) ? 1 + scene.outline(part.first + 1, part.end, 1) : 0,
    isFronted: property && !isOwn ? 1 + +(last?.part === tokens.partAt(property.first)) : 0,
    sharesProperty: last?.property?.end === property?.end,
  };
}

/** Where the phrase of a candidate leads: to the property, to its part's modal, or to the end of the part. */
function goalOf({ scene, site }: Asking, at: number): number {
  const part = scene.tokens.partAt(at);
  if (at > site.at || part !== site.part) return at < part.modal && at < site.at ? part.modal + 1 : part.end;
  const end = site.property?.end ?? 0;
  return end > at + 1 && end <= site.first ? end - 1 : site.first;
}

/** How a name in an earlier part comes back in the site's own: 集油坑 as 坑, or 金属管 in 管壁. */
function echoOf(name: string, ownName: string): number {
  if (name.includes(ownName)) return name.endsWith(ownName) ? 1 : 2;
  if (name.endsWith(ownName[0])) return 3;
  return name.endsWith(ownName[ownName.length - 1]) ? 4 : name.includes(ownName[0]) ? 5 : 6;
}

/** `at` is -1 for the candidate that there is no object. */
function headFacts(asking: Asking, at: number): Facts {
  const { scene, site, recent, floor, ownName, near } = asking;
  const { tokens, pieces } = scene;
  const { property } = site;
  const { text, endsWord, end: offset } = tokens.at(at);
  const isNone = at < 0;
  const start = isNone ? -1 : runStartOf(scene, at);
  const part = tokens.partAt(at);
  const slot = isNone ? Slot.Other : slotOf(scene, site, at, start, floor);
  const last = recent.at(-1);
  const taker = recent.findLastIndex(({ object }) => object?.end === at + 1);
  const next = isNone ? Sort.None : scene.sort(at + 1);
  const [from, goal] = [at > site.at && part === site.part ? site.end : part.first, goalOf(asking, at)];
  let [runFirst, runEnd] = [at, at + 1];
  while (runFirst > Math.max(from, at - REACH) && pieces[runFirst - 1] <= Piece.Thing) runFirst--;
  while (!isNone && runEnd < Math.min(goal, at + REACH) && pieces[runEnd] <= Piece.Thing) runEnd++;
  const ahead = isNone ? -1 : scene.outline(at + 1, goal, 4);
  const behind = isNone ? -1 : scene.outlineBack(from, runFirst, 4);
  const isEarlier = !isNone && at < site.part.first && ownName !== '';
  return {
    isNone,
    slot: isNone ? -1 : slot,
    nearer: isNone ? -1 : nearerThan(scene, site, at, slot),
    word: scene.found(at),
    first: text.charCodeAt(0),
    last: scene.lastUnit(at),
    shape: scene.shape(at),
    sort: scene.sort(at),
    tag: scene.tag(at),
    length: Math.min(text.length, 3),
    endsWord,
    within: property && at >= property.first && at < property.end ? Math.min(property.end - at, 3) : 0,
    place: isNone ? 0 : scene.placeOf(at, site),
    stance: isNone ? 9 : stanceOf(scene, at),
    marks: isNone ? 0 : Math.min(Math.abs(scene.marksBefore[site.first] - scene.marksBefore[at]), 2),
    parts: isNone ? 9 : sizeOf(site.part.index - part.index),
    phrase: isNone ? 0 : scene.found(phraseOpener(scene, at, part.first)),
    verb: !isNone && part.modal >= 0 ? scene.id(part.modal + 1) : 0,
    left: scene.shape(at - 1),
    right: isNone ? 0 : scene.shape(at + 1),
    rightWord: isNone ? 0 : scene.id(at + 1),
    rightLast: isNone ? 0 : scene.lastUnit(at + 1),
    rightTag: isNone ? 0 : scene.tag(at + 1),
    rightSort: next,
    right2: isNone ? 0 : scene.shape(at + 2),
    ahead,
    ahead1: startOf(ahead, 1),
    ahead2: startOf(ahead, 2),
    behind,
    behind1: startOf(behind, 1),
    behind2: startOf(behind, 2),
    runStart: scene.shape(start - 1),
    runLast: runEnd > at + 1 ? scene.lastUnit(runEnd - 1) : 0,
    runRest: isNone ? -1 : Math.min(tokens.at(runEnd - 1).end - offset, 5),
    isRunEnd:
      !isNone && (next === Sort.None || next === Sort.Side || next === Sort.Attribute || next === Sort.Property),
    echo: isEarlier ? echoOf(tokens.textOf({ first: Math.max(start, at - 1), end: at + 1 }), ownName) : 0,
    repeats: isNone ? -1 : +(near.indexOf(text) !== near.lastIndexOf(text)),
    taken: taker < 0 ? 0 : 1 + +(taker === recent.length - 1) + 2 * +(recent[taker].role === site.role),
    lastPart: isNone
      ? -1
      : +(part === last?.part) + 2 * +(part.index === 0) + 4 * +(part.sentence === site.part.sentence),
    wasWider:
      !isNone && last?.object && tokens.partAt(last.object.first) === part ? Math.sign(at + 1 - last.object.end) : 2,
    inside: scene.owners[at] !== undefined,
    isBracketed: !isNone && isBracketed(scene, at),
  };
}

/** The features of each of the heads, and then those of no object. */
export function headFeatures(
  scene: Scene,
  site: Site,
  shared: Facts,
  recent: readonly Site[],
  heads: readonly number[],
): Features[] {
  const { tokens } = scene;
  const floor = Math.max(site.part.first, recent.findLast(({ role }) => role === 'requirement')?.end ?? 0);
  const ownName = tokens.textAt(tokens.findFrom(site.part.first, site.first, (_, at) => isName(tokens, at)));
  const asking = { scene, site, recent, floor, ownName, near: scene.textNear(site) };
  HEAD.begin(scene.judge, shared, siteFacts(asking));
  return [...heads, -1].map((at) => HEAD.featuresWith(headFacts(asking, at)));
}
