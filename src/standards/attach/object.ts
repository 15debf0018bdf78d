// The object of a site: the thing that has its property, that it describes, or that its sentence is about.

import { governorOf } from '../grammar/negation.js';
import { overlaps, type Range, rangeAt } from '../words/wording.js';
import { candidatesAround } from './candidates.js';
import { bestOf } from './judge.js';
import { isCounterpart, isName } from './names.js';
import { countThings, headFeatures } from './object-facts.js';
import { nameEndingAt } from './object-name.js';
import { Piece } from './outline.js';
import type { Scene } from './scene.js';
import type { Site } from './sites.js';
import { Sort } from './sorts.js';
import type { Facts } from './templates.js';
import { isCountedBeside, isMeasure, isReaching, ownSubjectOf, thingEndingAt } from './things.js';

/** A likely thing is of more use than none, so none must be this probable. */
const NO_OBJECT = 0.8;
/** In characters. A shorter name only says what kind the next thing is: 数据 in 数据专线. */
const SHORTEST_OWNER = 3;

/** Neither a quantity, nor a piece of a fixed name (建筑 in 建筑面积), nor the measure after 每 is a thing. */
function canBeObject(scene: Scene, at: number): boolean {
  const { tokens, sorts } = scene;
  // A name goes on up to its last thing.
  const isJoined = !tokens.at(at).endsWord && tokens.textAt(at).length < SHORTEST_OWNER;
  if (sorts[at + 1] === Sort.Thing && (sorts[at] !== Sort.Thing || isJoined)) return false;
  // Nor is a lone character that only starts a word: 堆 in 堆高.
  if (isJoined && sorts[at] !== Sort.Thing && tokens.textAt(at).length === 1) return false;
  if (sorts[at] === Sort.Property || tokens.is(at, 'about') || tokens.rules.cues.ends(tokens.textAt(at), 'situation'))
    return false;
  if (sorts[at] === Sort.Attribute || isMeasure(tokens, at)) return false;
  return (
    sorts[at + 1] !== Sort.Property ||
    !tokens.rules.cues.wordsOf('wholeName').includes(tokens.textAt(at) + tokens.textAt(at + 1))
  );
}

/** In 隔墙应采用厚度不小于5mm的板材 the rule is about the subject, and what follows only says what it is made of. */
function isAboutSubject(scene: Scene, { part, first, role }: Site): boolean {
  const modal = governorOf(scene.tokens, part, first);
  return (
    role === 'requirement' &&
    modal >= 0 &&
    scene.tokens.is(modal + 1, 'copula') &&
    countThings(scene, part.first, modal) > 0
  );
}

/** Whether a token only says whose or what kind the next thing is: 储罐区 in 储罐区的围堰的高度, and 汽车 in 汽车疏散出口. */
function isWider({ tokens, pieces }: Scene, { first, property }: Site, at: number): boolean {
  if (at > first || tokens.partAt(at) !== tokens.partAt(first)) return false;
  const mark = at + 1 + +(pieces[at + 1] === Piece.Side);
  const isOwner = tokens.textAt(mark) === '的';
  const start = isOwner ? mark + 1 : at + 1;
  const endsName = (i: number): boolean =>
    isReaching(tokens, i) ||
    (isOwner ? pieces[i] > Piece.Thing && pieces[i] !== Piece.Verb : pieces[i] > Piece.Thing || !isName(tokens, i));
  const end = tokens.findFrom(start, first + 1, (_, i) => endsName(i));
  const isThing = (i: number): boolean => pieces[i] === Piece.Thing && !overlaps(rangeAt(i), property);
  return tokens.findFrom(start, end, ({ endsWord }, i) => endsWord && isThing(i)) >= 0;
}

/** Whether a token names what the measured thing reaches: 岩层 in 桩端伸入岩层的深度. */
function isReached({ tokens }: Scene, { first, part }: Site, at: number): boolean {
  const verb = tokens.findBefore(at + 1, part.first, (_, i) => isReaching(tokens, i) || !isName(tokens, i));
  return at < first && verb >= 0 && isReaching(tokens, verb);
}

/** The tokens that may end the object's name. */
function headsOf(scene: Scene, site: Site, recent: readonly Site[]): number[] {
  const { tokens } = scene;
  const end = isAboutSubject(scene, site) ? governorOf(tokens, site.part, site.first) : Infinity;
  const rival = recent.findLast(({ property }) => property && isCounterpart(tokens, property, site.property))?.property;
  // A sentence that names a thing is not about one of an earlier sentence.
  const stop = tokens.findBefore(site.first, 0, ({ text }) => text === '。');
  const floor = countThings(scene, stop + 1, site.first) > 0 ? stop : -1;
  const isOpen = (at: number): boolean =>
    at > floor && at < end && at + 1 !== site.property?.end && !(rival && at >= rival.first && at < rival.end);
  const heads = candidatesAround(
    scene,
    site,
    (at) =>
      isOpen(at) &&
      isName(tokens, at) &&
      canBeObject(scene, at) &&
      !isCountedBeside(tokens, site, at) &&
      !isWider(scene, site, at) &&
      !isReached(scene, site, at),
  );
  // A requirement that borrows its property is about its own subject: 货车 in 客车的车速不应…，货车不应….
  const lender = recent.findLast(({ property }) => property?.end === site.property?.end);
  const isLent = (name?: Range): boolean => name !== undefined && lender?.part === tokens.partAt(name.first);
  const isParallel = site.property && (isLent(site.property) || isLent(lender?.object)) && lender?.part !== site.part;
  const subject = isParallel && ownSubjectOf(scene, site);
  const own = subject ? heads.filter((at) => at >= subject.first && at < subject.end) : [];
  if (own.length > 0) return own;
  // In 其窗口高度 the property names the part, and the pronoun the thing.
  const owners = tokens.is((site.property?.first ?? 0) - 1, 'pronoun')
    ? heads.filter((at) => at < site.part.first)
    : [];
  if (owners.length > 0) return owners;
  // What follows a comparison is its yardstick: 钢板 in 焊缝：高度不应小于钢板的厚度.
  const before = site.kind === 'comparison' ? heads.filter((at) => at < site.at) : [];
  return before.length > 0 ? before : heads;
}

/** The 缝 of 缝宽 stands for a thing that was named in full before it, such as 变形缝. So does 电梯 in an item under 消防电梯. */
function fullerThan(scene: Scene, { property }: Site, head: number, heads: readonly number[]): number {
  const { tokens } = scene;
  const short = tokens.textAt(head);
  const { first } = tokens.partAt(head);
  const isClipped = head === property?.first && !isName(tokens, head - 1);
  const isItem = head === first && short.length > 1;
  if (!isClipped && !isItem) return head;
  const isFuller = (at: number): boolean => {
    if (at >= first || scene.sort(at) !== Sort.Thing || scene.sort(at + 1) === Sort.Thing) return false;
    const word = tokens.textOf({ first: tokens.wordAround(at).first, end: at + 1 });
    const isLeadIn = tokens.textAt(tokens.partAt(at).end) === ':';
    return word !== short && (isClipped ? word.includes(short) : isLeadIn && word.endsWith(short));
  };
  return heads.find(isFuller) ?? head;
}

/** In 丙类仓库，不应小于6m；丁类仓库，不应小于4m the second thing takes the place of the first, once that no longer governs. */
export function replaceObject(scene: Scene, site: Site, last: Site): void {
  const { object, property, governing } = site;
  const names = (chunk: Range): boolean => overlaps(chunk, object);
  if (!property || property.end !== last.property?.end || !last.governing.some(names) || governing.some(names)) return;
  const own = governing.findLast(({ kind, first }) => kind !== 'predicate' && first >= last.end && first < site.at);
  if (!own || scene.tokens.is(own.end - 1, 'when') || scene.tokens.is(own.first, 'spanning')) return;
  const head = scene.tokens.findBefore(own.end, own.first, (_, at) => scene.sort(at) === Sort.Thing);
  if (head >= 0) site.object = thingEndingAt(scene.tokens, head);
}

export function decideObject(scene: Scene, site: Site, shared: Facts, recent: readonly Site[]): void {
  const heads = headsOf(scene, site, recent);
  if (heads.length === 0) return;
  const features = headFeatures(scene, site, shared, recent, heads);
  const odds = scene.judge.rank('object', site, features, [...heads.map(rangeAt), undefined]);
  if (odds[heads.length] > NO_OBJECT) return;
  const head = heads[bestOf(odds.slice(0, -1))];
  const object = nameEndingAt(scene, site, fullerThan(scene, site, head, heads));
  site.object = object;
  // The words may have been cut inside the object's name: 接触|池出口余氯.
  const { property } = site;
  if (property && object.first < property.first && property.first < object.end && object.end < property.end)
    site.property = { first: object.end, end: property.end };
}
