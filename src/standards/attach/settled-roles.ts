// The roles that the wording settles. The ranker is asked about the rest.
import { hasUnit } from '../grammar/classes.js';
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
  const isTime = hasUnit(tokens, bound?.quantity, 'timeUnit');
  const isState = tokens.is(end + 1, 'negation') || tokens.is(end + 1, 'copula') || tokens.is(end + 1, 'adverbs');
  const isAct = strength && strength !== '可' && !isNegative && !isState && tokens.at(end + 1).kind === 'word';
  return Boolean(isTime && tokens.textAt(end - 1).endsWith('内') && isAct);
}

/** 在-10℃～55℃下应能正常工作 demands the range. */
function isWorkingRange({ tokens }: Scene, { end, part, bound }: Site): boolean {
  return bound?.op === 'range' && part.modal >= end && tokens.is(part.modal + 1, 'able');
}

/** 经1000次循环后，容量应… says what comes before the rule. */
function isBeforehand({ tokens }: Scene, { part, first }: Site): boolean {
  const next = tokens.parts[part.index + 1];
  const isUndergone = tokens.findBefore(first, part.first, (_, at) => tokens.is(at, 'undergoing')) >= 0;
  return isUndergone && tokens.is(part.end - 1, 'afterwards') && next?.sentence === part.sentence && next.modal >= 0;
}

/** 110kV为1.5m is a rule because 35kV为1m is: it states a value in the same unit, and nothing follows from it. */
function isParallel(scene: Scene, index: number): boolean {
  const site = scene.sites[index];
  const { bound, part } = site;
  const last = scene.sites[index - (scene.sites[index - 1]?.part === part ? 2 : 1)];
  if (bound?.pattern !== 'copula' || last?.bound?.pattern !== 'copula' || last.role !== 'requirement') return false;
  const isAlike = bound.quantity.unit !== '' && bound.quantity.normalUnit === last.bound.quantity.normalUnit;
  const isNext = last.part.index === part.index - 1 && scene.tokens.textAt(last.part.end) !== '。';
  if (!isAlike || !isNext || site.end !== part.end || part.isCondition || sequelOf(scene, site) !== Sequel.None)
    return false;
  noteCertainty(site, 'role', last.certainty.role ?? 1);
  return true;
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
  if (bound?.form === 'member') return scene.sites[index - 1].role;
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
  if (bound?.pattern === 'key' || isBeforehand(scene, site)) return 'condition';
  // A value that stands alone completes the comparator of its lead-in.
  const isAlone = first === part.first && closeOf(scene, site) + 1 >= part.end;
  if (bound?.pattern === 'lead-in' && isAlone && !item?.list.isCases) return 'requirement';
  // 直径不大于DN40的水表.
  if (!bound && tokens.textAt(end) === '的' && tokens.isProperty(first - 1)) return 'condition';
  if (item?.list.isCases && bound?.form !== 'stated' && bound?.form !== 'bare') return 'condition';
  // A tolerance selects nothing.
  if (bound?.quantity.isTolerance && mark < 0 && !part.isCondition) return 'requirement';
  if (isRuleByItself(scene, site, isCompared) || isParallel(scene, index)) return 'requirement';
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
  // Only a rule says 控制在.
  const isHeld = tokens.is(first, 'holding') && !item?.list.isCases;
  if (!(isCompared || isStated || isHeld || (isJoined && bound?.form === 'compared')) || !isLast || part.isCondition)
    return false;
  const before = tokens.parts[part.index - 1];
  // It follows from a condition, or is joined on to a rule.
  if (
    before?.sentence === part.sentence &&
    (isJoined ? before.modal >= 0 && !before.isCondition : tokens.is(before.end - 1, 'when'))
  )
    return true;
  const sequel = sequelOf(scene, site);
  if (isHeld && sequel !== Sequel.Consequence && sequel !== Sequel.Condition) return true;
  const { isNegative = false } = tokens.at(first).meaning;
  // 应进行试验，保压不少于60s，不得渗漏 is a row of rules.
  const isInRow = before?.sentence === part.sentence && before.modal >= 0 && !before.isCondition;
  if (isInRow && isNegative && sequel === Sequel.Demand) return true;
  // 压实度大于95%，表面应平整 is two rules, where 液位超过90%，泵应停止 is one.
  const isApart =
    (sequel === Sequel.NewRule || (sequel === Sequel.Permission && isNegative)) &&
    /[于≥≤]$/.test(tokens.textAt(first)) &&
    !isJoined &&
    !isConnective(tokens, part.end + 1);
  if (isApart && !isNegative) noteCertainty(site, 'role', EVEN);
  return isApart || (sequel === Sequel.Addition && (isNegative || isStated)) || sequel === Sequel.None;
}

/** 应在端部100mm范围内设置 may demand a distance, or only say where. */
export function mayBePlace({ tokens }: Scene, { end, part, bound }: Site): boolean {
  const isLength = hasUnit(tokens, bound?.quantity, 'lengthUnit');
  return isLength && end < part.end && tokens.textAt(end - 1).endsWith('内');
}
