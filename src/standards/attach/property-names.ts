// Which words can name a site's property, and where the name starts.
import { CLASSES, isCount } from '../grammar/classes.js';
import { isConnective } from '../parts.js';
import type { Quantity } from '../quantity/single.js';
import { COMPOUND_LENGTH } from '../segment/lattice.js';
import { isContent, isNoun } from '../words/word.js';
import type { Range } from '../words/wording.js';
import { isName } from './names.js';
import type { Scene } from './scene.js';
import type { Site } from './sites.js';
import { Sort } from './sorts.js';
import { isMeasure, ownSubjectOf } from './things.js';

/** In tokens: 每平方米面积内. */
const LONGEST_RATE = 3;

export function isBracketed({ tokens }: Scene, at: number): boolean {
  return tokens.textAt(tokens.findBefore(at, at - 8, ({ text }) => text === '(' || text === ')')) === '(';
}

/** Whether a token is in brackets that follow a name and close before the site: 铅(以Pb计)≤0.5. */
function isAside(scene: Scene, { first }: Site, at: number): boolean {
  return isBracketed(scene, at) && scene.tokens.findFrom(at, first, ({ text }) => text === ')') >= 0;
}

/** 人数 in 应根据人数按每100人不小于1m计算 is only what the property is worked out from. */
function isGround(scene: Scene, { part, first }: Site, at: number): boolean {
  const { tokens } = scene;
  if (
    part.modal < 0 ||
    at < part.modal ||
    !tokens.is(part.modal + 1, 'following') ||
    tokens.is(part.modal + 1, 'taking')
  )
    return false;
  return tokens.findFrom(at, first, (_, later) => tokens.is(later, 'taking')) >= 0;
}

/** Whether an earlier bound has shown a token to name a quantity of another kind: 车速 in km/h is no angle. */
function isOtherQuantity({ tokens }: Scene, { bound }: Site, recent: readonly Site[], at: number): boolean {
  const earlier = recent.findLast(({ property }) => property?.end === at + 1)?.bound;
  const [own, other] = [bound?.quantity, earlier?.quantity];
  // A share of something, or of a batch, may stand beside any unit.
  const isShare = other?.isRelative && (earlier?.base || other.unit !== '%' || (own && isCount(tokens, own)));
  if (!own?.unit || !other?.unit || own.isRelative || isShare || own.doubt || other.doubt) return false;
  const kindOf = ({ normalUnit }: Quantity): string => {
    const { names } = tokens.rules.cues.of(normalUnit);
    return names.has('lengthUnit') ? 'length' : names.has('timeUnit') ? 'time' : normalUnit.replace(/^[kMm](?=.)/, '');
  };
  // 15d may be fifteen diameters.
  const kinds = [own, other].map(kindOf);
  const isDiameters = kinds.includes('length') && (own.unit === 'd' || other.unit === 'd');
  return tokens.isProperty(at) && kinds[0] !== kinds[1] && !isDiameters;
}

/** Whether a token only says what a rate is taken over: 面积 in 每平方米面积内. */
function isInRate({ tokens }: Scene, at: number): boolean {
  return (
    tokens.is(at + 1, 'localiser') &&
    tokens.findBefore(at, at - LONGEST_RATE, (_, index) => tokens.is(index, 'each')) >= 0
  );
}

/** A test of whether a token may end the site's property. The site's own words start at `floor`. */
export function propertyTest(
  scene: Scene,
  site: Site,
  recent: readonly Site[],
  floor: number,
): (at: number) => boolean {
  const { tokens } = scene;
  const isDistance =
    tokens.findFrom(
      floor,
      site.first,
      ({ text }) => text[0] !== '与' && tokens.rules.cues.of(text[0]).names.has('spanning'),
    ) >= 0;
  // In 送风温度应高于露点温度2℃ the second name is only what the first is compared with.
  const comparator =
    site.bound?.form === 'offset' ? tokens.findBefore(site.at, floor, ({ kind }) => kind === 'comparator') : -1;
  const yardstick = tokens.findBefore(comparator, floor, (_, at) => tokens.isProperty(at)) < 0 ? Infinity : comparator;
  const isDeadline = tokens.textAt(site.end - 1).endsWith('内') && CLASSES.time?.(tokens.at(site.at), site.at, tokens);
  return (at) => {
    const token = tokens.words[at];
    const isNaming =
      isName(tokens, at) ||
      !tokens.at(at - 1).endsWord ||
      tokens.is(at, 'ratio') ||
      (token.text === '距' && !isContent(token));
    if (!token.endsWord || !isNaming || (token.tag === 'd' && token.text.length === 1)) return false;
    if (scene.sort(at) === Sort.Attribute && tokens.at(at - 1).endsWord) return false;
    // The 园 of 每园 is what a rate is taken over.
    if (tokens.is(at, 'each') || isMeasure(tokens, at)) return false;
    if (at > yardstick && at < site.at) return false;
    // 其值 stands for an earlier name.
    if (token.text === '值' && tokens.is(at - 1, 'pronoun')) return false;
    // A deadline is for an act, and not for the thing that the act is done to, nor for the event that starts it.
    if (at >= site.first) return !(isDeadline && scene.sort(at) === Sort.Thing);
    if (isDeadline && at >= floor && tokens.findFrom(at, site.at, (_, i) => tokens.is(i, 'afterwards')) >= 0)
      return false;
    // 离地 borrows no word of 离墙 or of 埋深, though it may borrow 净距.
    if (isDistance && at < floor && !(tokens.isProperty(at) && /距|高度/.test(token.text))) return false;
    // In 甲型风机不应…，乙型风机不应… the second is not about the first.
    if (at < floor && !tokens.isProperty(at) && token.text === tokens.textAt(site.first - 1)) return false;
    // 等级 only describes the wall in 二级抗震等级剪力墙.
    if (scene.sort(at) === Sort.Property && scene.sort(at + 1) === Sort.Thing) return false;
    return !(
      isGround(scene, site, at) ||
      isAside(scene, site, at) ||
      isInRate(scene, at) ||
      isOtherQuantity(scene, site, recent, at)
    );
  };
}

/** A run of nouns that is too long for one word parts between the thing and its property: 墙面防水层|高度. */
export function withoutOwner(scene: Scene, name: Range): Range {
  const { tokens } = scene;
  const thing = tokens.findBefore(name.end - 1, name.first, (_, at) => scene.sort(at) === Sort.Thing);
  const isCompound = tokens.wordAround(name.first).end === name.end;
  if (thing < 0 || !isCompound || tokens.at(name.end - 1).end - tokens.at(thing).end < 2) return name;
  const start =
    isName(tokens, name.first - 1) && isNoun(tokens.at(name.first - 1))
      ? tokens.wordAround(name.first - 1).first
      : name.first;
  return tokens.at(name.end - 1).end - tokens.at(start).start > COMPOUND_LENGTH
    ? { first: thing + 1, end: name.end }
    : name;
}

/** In 卧室净高不应低于2.4m，厨房不应低于2.2m the second subject takes the place of the front of the name, as 夜间 does in 昼间噪声. */
export function withoutRival(scene: Scene, site: Site, recent: readonly Site[], name: Range): Range {
  const { tokens } = scene;
  const lender = recent.find(({ property, role }) => role === 'requirement' && property?.end === name.end);
  const subject = lender && name.end <= site.part.first && ownSubjectOf(scene, site);
  // After 且 it adds a rule about the same property.
  if (isConnective(tokens, site.part.first)) return name;
  if (!subject || tokens.textAt(name.first - 1) === '的' || scene.namesIn(name.end, lender.first) > 0) return name;
  const isOpposed = (at: number): boolean => tokens.rules.cues.ends(tokens.textAt(at), 'opposed');
  if (isOpposed(name.first) && isOpposed(subject.end - 1) && name.end - name.first > 1)
    return { first: name.first + 1, end: name.end };
  // 首年 in 首年衰减率 is the time of the first value only.
  if (tokens.at(name.first).tag === 't' && name.end - name.first > 1) return { first: name.first + 1, end: name.end };
  const isNominal = (at: number): boolean => scene.sort(at) === Sort.Thing || tokens.at(at).tag === 'n';
  const front = tokens.findBefore(
    name.end - 1,
    name.first,
    (_, at) => isNominal(at) && scene.sort(at) !== Sort.Attribute,
  );
  const isCase = tokens.at(lender.first - 1).kind === 'grade' || scene.sort(subject.end - 1) === Sort.Attribute;
  return front < 0 || isCase || !isNominal(subject.end - 1) ? name : { first: front + 1, end: name.end };
}
