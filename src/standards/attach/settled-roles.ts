// The roles that the wording settles. The ranker is asked about the rest.
import { governorOf, isForbidding } from '../grammar/negation.js';
import { isConnective } from '../parts.js';
import type { Scene } from './scene.js';
import { noteCertainty, type Site } from './sites.js';

export const EVEN = 0.5;
const LATER_PARTS = 5;

/** How the rest of a sentence goes on. */
enum Sequel {
  None,
  /** 则, 方可 or 可不. */
  Consequence,
  Condition,
  /** Another bound, or a rule that is added with 且 or 还. */
  Addition,
  Permission,
  /** A rule with a subject of its own, or without one. */
  NewRule,
  Demand,
}

export function sequelOf(scene: Scene, { part }: Site): Sequel {
  const { tokens } = scene;
  for (const { first, modal, sentence, isCondition } of tokens.parts.slice(part.index + 1, part.index + LATER_PARTS)) {
    if (sentence !== part.sentence || tokens.textAt(first - 1) === ':') break;
    if (tokens.is(first, 'then') || tokens.is(modal, 'then')) return Sequel.Consequence;
    if (isCondition) return Sequel.Condition;
    if (modal < 0) continue;
    if (tokens.at(modal).kind === 'comparator' || tokens.is(first, 'and') || tokens.is(first, 'also'))
      return Sequel.Addition;
    // In …，在山区可放宽 the rule has a case of its own.
    if (tokens.is(first, 'preposition') || tokens.is(first, 'but')) return Sequel.NewRule;
    if (tokens.at(modal).meaning.strength === '可')
      return tokens.is(modal + 1, 'relief') ? Sequel.Consequence : Sequel.Permission;
    return scene.namesIn(first, modal) > 0 ? Sequel.NewRule : Sequel.Demand;
  }
  return Sequel.None;
}

/** 5日内应完成修复 sets a time for an act. 5min内应无渗漏 only says when a state is judged. */
function isDeadline({ tokens }: Scene, { end, bound }: Site): boolean {
  const { strength, isNegative } = tokens.at(end).meaning;
  const isTime = tokens.rules.cues.of(bound?.quantity.normalUnit ?? '').names.has('timeUnit');
  const isState = tokens.is(end + 1, 'negation') || tokens.is(end + 1, 'copula') || tokens.is(end + 1, 'adverbs');
  const isAct = strength && strength !== '可' && !isNegative && !isState && tokens.at(end + 1).kind === 'word';
  return Boolean(isTime && tokens.textAt(end - 1).endsWith('内') && isAct);
}

/** 在-10℃～55℃下应能正常工作 demands the range. */
function isWorkingRange({ tokens }: Scene, { end, part, bound }: Site): boolean {
  return bound?.op === 'range' && part.modal >= end && tokens.is(part.modal + 1, 'able');
}

/** Where a part ends, but for a remark in brackets: 小于2%（煤矸石除外）. */
function closeOf({ tokens }: Scene, { end, part }: Site): number {
  return tokens.textAt(end) === '(' && tokens.textAt(part.end - 1) === ')' ? end : part.end;
}

/** The role that the wording leaves no choice about. */
export function settledRole(scene: Scene, index: number): Site['role'] | undefined {
  const site = scene.sites[index];
  if (site.leader) return site.leader.role;
  const { tokens } = scene;
  const { first, end, part, kind, item, bound } = site;
  if (kind === 'defect') return 'requirement';
  // 1bar=100kPa converts a unit.
  if (bound?.form === 'bare' && tokens.textAt(end) === '=' && tokens.at(end + 1).quantity) return 'description';
  // 大于2m且小于5m is one interval.
  const joined = isConnective(tokens, first - 1) ? scene.owners[first - 2] : undefined;
  if (joined?.bound && bound && !tokens.at(first).meaning.strength) return joined.role;
  const isCompared = !bound || bound.force === 'plain';
  const isDirect = tokens.at(first).meaning.strength || (isCompared && tokens.at(first - 1).meaning.strength);
  if (isDirect && !part.isCondition) return 'requirement';
  if (
    bound &&
    !part.isCondition &&
    (bound.force === 'demand' || isDeadline(scene, site) || isWorkingRange(scene, site))
  )
    return 'requirement';
  // 本标准适用于… gives a scope.
  const applying = tokens.findBefore(first, part.first, (_, at) => tokens.is(at, 'applying'));
  if (applying >= 0 && tokens.rules.cues.lastIn(tokens.textOf({ first: part.first, end: applying }), 'document'))
    return 'condition';
  // In 高出周围200m范围内的建筑3m以上 the first length only says where.
  const following = scene.sites[index + 1];
  if (mayBePlace(scene, site) && following?.part === part && following.bound && following.first > end)
    return 'condition';
  const governor = governorOf(tokens, part, first + 1);
  // 不得有长度大于A且宽度大于B的划痕 forbids neither size alone.
  const mark = tokens.findFrom(end, part.end, ({ text }) => text === '的');
  if (isForbidding(tokens, governor) && tokens.findFrom(governor, mark, (_, at) => tokens.is(at, 'and')) >= 0)
    return 'condition';
  if (governor >= 0) return undefined;
  // 直径不大于DN40的水表.
  if (!bound && tokens.textAt(end) === '的' && tokens.isProperty(first - 1)) return 'condition';
  if (item?.list.isCases && bound?.form !== 'stated' && bound?.form !== 'bare') return 'condition';
  // A tolerance selects nothing.
  if (bound?.quantity.isTolerance && mark < 0 && !part.isCondition) return 'requirement';
  if (isRuleByItself(scene, site, isCompared)) return 'requirement';
  // 板厚不小于8mm，可不设加劲肋.
  return isCompared && end === part.end && sequelOf(scene, site) === Sequel.Consequence ? 'condition' : undefined;
}

/** A bound that closes its part, in a sentence that draws nothing from it, is the rule itself. */
function isRuleByItself(scene: Scene, site: Site, isCompared: boolean): boolean {
  const { tokens, owners } = scene;
  const { first, end, part, bound, item } = site;
  const last = owners[closeOf(scene, site) - 1];
  const isLast = last === site || last?.leader === site || (bound?.form === 'reversed' && last?.first === end + 1);
  const isStated =
    bound?.form === 'stated' &&
    !item?.list.isCases &&
    tokens.isProperty(first - 1) &&
    (tokens.is(first, 'copula') || last !== site || bound.op === 'range');
  const isJoined = isConnective(tokens, part.first);
  if (!(isCompared || isStated || (isJoined && bound?.form === 'compared')) || !isLast || part.isCondition)
    return false;
  const before = tokens.parts[part.index - 1];
  // It follows from a condition, or is joined on to a rule.
  if (
    before?.sentence === part.sentence &&
    (isJoined ? before.modal >= 0 && !before.isCondition : tokens.is(before.end - 1, 'when'))
  )
    return true;
  const sequel = sequelOf(scene, site);
  const { isNegative = false } = tokens.at(first).meaning;
  // 应进行试验，保压不少于60s，不得渗漏 is a row of rules.
  const isInRow = before?.sentence === part.sentence && before.modal >= 0 && !before.isCondition;
  if (isInRow && isNegative && sequel === Sequel.Demand) return true;
  // 压实度大于95%，表面应平整 is two rules, where 液位超过90%，泵应停止 is one.
  const isApart =
    (sequel === Sequel.NewRule || (sequel === Sequel.Permission && isNegative)) &&
    tokens.textAt(first).endsWith('于') &&
    !isJoined &&
    !isConnective(tokens, part.end + 1);
  if (isApart && !isNegative) noteCertainty(site, 'role', EVEN);
  return isApart || (sequel === Sequel.Addition && (isNegative || isStated)) || sequel === Sequel.None;
}

/** 应在端部100mm范围内设置 may demand a distance, or only say where. */
export function mayBePlace({ tokens }: Scene, { end, part, bound }: Site): boolean {
  const isLength = tokens.rules.cues.of(bound?.quantity.normalUnit ?? '').names.has('lengthUnit');
  return isLength && end < part.end && tokens.textAt(end - 1).endsWith('内');
}
