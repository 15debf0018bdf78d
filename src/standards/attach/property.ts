// The property of a site: the name of the quantity, else the thing counted or measured, else the verb.

import { hasUnit, isCount } from '../grammar/classes.js';
import { isConnective } from '../parts.js';
import type { Token } from '../words/tokens.js';
import type { Range } from '../words/wording.js';
import { candidatesAround } from './candidates.js';
import { bestOf } from './judge.js';
import { isName, nameAt } from './names.js';
import { ownFacts, PROPERTY, propertyFacts } from './property-facts.js';
import { propertyTest, withoutOwner, withoutRival } from './property-names.js';
import type { Scene } from './scene.js';
import { noteCertainty, type Site } from './sites.js';
import type { Facts } from './templates.js';

/**
 * The property where the wording leaves nothing to rank: the name of a quantity that stands straight before or after a
 * measured bound, or that of the bound which this one is joined to.
 */
function settledProperty(scene: Scene, { first, end, at, part, bound }: Site): Range | undefined {
  const { tokens, owners } = scene;
  const { quantity } = tokens.at(at);
  // 至少校验一次 counts the act that it names.
  const isTimes = hasUnit(tokens, quantity, 'occasion');
  if (isTimes && at - 1 > first && isName(tokens, at - 1) && /^vn?$/.test(tokens.at(at - 1).tag))
    return nameAt(tokens, at - 1);
  if (bound?.form === 'reversed' || bound?.form === 'offset' || (quantity && isCount(tokens, quantity)))
    return undefined;
  // 保持1m以上的距离 names it afterwards.
  const isNamedAfter =
    tokens.is(end - 1, 'suffixes') && tokens.textAt(end) === '的' && tokens.wordAround(end + 1).end === part.end;
  if (isNamedAfter && tokens.isProperty(part.end - 1) && !quantity?.isRelative) return nameAt(tokens, part.end - 1);
  // What stands straight before a multiple is its base: 处货值金额2倍以上的罚款.
  const isMultiple =
    quantity?.unit === '倍' && first === at && tokens.isProperty(at - 1) && !tokens.textAt(at - 1).endsWith('数');
  if (isMultiple && end < part.end && isName(tokens, part.end - 1)) return nameAt(tokens, part.end - 1);
  const isPassed = ({ text, meaning, cues }: Token): unknown =>
    text === ':' || meaning.strength || (meaning.isEmpty && text !== '的' && !cues.names.has('when'));
  const near = tokens.findBefore(first, first - 3, (token, index) => owners[index] || !isPassed(token));
  // A unit or a gloss may stand between: 吸水率(%)：不大于7.
  const open = tokens.textAt(near) === ')' ? tokens.findBefore(near, 0, ({ text }) => text === '(') : -1;
  const last = open > 0 && tokens.isProperty(open - 1) ? open - 1 : near;
  if (owners[last]) return isConnective(tokens, last + 1) ? owners[last].property : undefined;
  if (tokens.isProperty(last) && tokens.at(last).endsWord && tokens.textAt(last) !== '值')
    return withoutOwner(scene, nameAt(tokens, last));
  return undefined;
}

/** `recent` holds the last few statements before the site. */
export function decideProperty(scene: Scene, site: Site, shared: Facts, recent: readonly Site[]): void {
  const { tokens, judge } = scene;
  site.property = settledProperty(scene, site);
  if (site.property) return;
  const floor = Math.max(site.part.first, recent.at(-1)?.end ?? 0);
  const heads = candidatesAround(scene, site, propertyTest(scene, site, recent, floor));
  const ownProperty = heads.some((at) => at >= floor && at < site.first && tokens.isProperty(at));
  const candidates = [...heads.map((at) => tokens.wordAround(at)), undefined];
  PROPERTY.begin(judge, shared, ownFacts(scene, site, recent, floor, ownProperty));
  let properties = 0;
  const features = [...heads, -1].map((at, index) => {
    if (at < 0 || (at > site.at && heads[index - 1] < site.at)) properties = 0;
    const facts = propertyFacts(scene, site, recent, at, properties);
    properties += +tokens.isProperty(at);
    return PROPERTY.featuresWith(facts);
  });
  const odds = judge.rank('property', site, features, candidates);
  const best = bestOf(odds);
  const head = heads[best];
  if (head !== undefined)
    site.property = withoutRival(scene, site, recent, nameAt(tokens, head, head > site.at ? site.at + 1 : 0));
  // A rival is no cause for doubt if it is the same word, or if both stand in the site's own part, which is given whole.
  const isOwn = (at: number | undefined): boolean => at !== undefined && at >= floor && at < site.part.end;
  const agrees = (at: number | undefined): boolean =>
    at === head || (at !== undefined && tokens.textAt(at) === tokens.textAt(head)) || (isOwn(at) && isOwn(head));
  noteCertainty(
    site,
    'subject',
    odds.reduce((sum, share, k) => sum + (agrees(heads[k]) ? share : 0), 0),
  );
}
