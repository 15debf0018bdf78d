// The entities in one word of People's Daily. Its tags say that a word is a name, but not what an abbreviation stands for,
// nor that a word holds a name.
import type { Span } from '../../../src/corpus/labelled-text.js';
import { fold } from '../../../src/text/fold.js';

export const TYPES_OF_TAGS: Record<string, string> = { nr: 'person', ns: 'place', nt: 'organization' };

const INITIALS =
  '中美俄京日以巴英伊阿欧法港哈华昆澳台亚泰德沪藏韩塔加越吉印黎罗意乌马苏淮津奥菲波朝杭晋川尼孟捷宁非辽滇渝匈鄂豫约湘柬希黔闽赣蜀葡粤疆浙沈埃冀陇陕蒙荷穗瑞桂叙土鲁皖琼甘南白格摩贝圣爱哥深察缅挪赞智古比卢澎厦青';
const SHORT_PLACE =
  /^(?:北爱|拉美|江淮|黄淮|独联体|南联盟|东北亚|呼[市盟]|波海|青藏|晋察冀|陕甘宁|三[晋湘]|英伦|[鲁岳][南北]|大小凉山|华夏|神州|塞北)$/;
const PLACES_BY_INITIALS = new RegExp(`^[${INITIALS}]+$`);
/** A body of one particular place. 省政协 and 村委会 could be any. */
const SHORT_BODY =
  /^(?:政协|人大|欧[盟共].?|北约|安理会|国家教委|特委会|[阿安民台]盟|[中尼越法]共|巴解.*|欧安组织|欧委会|.+[通新菲]社|社民党|海协会?|海基会|贸促会|非国大|民[建革]|民友联|全总|总[参政后]|十[三四五]大|[七八]大|.{2,}部|[中农工建世]行|[国新南海泰马山北]航|农发行|[中社农热]科院|.交所|中[纪顾]委|中直工委|中央台|[核铁]二[院局]|联大|欧空局|经团联|中核总|热农大|[北上浙湘]昆|北影厂|[一二]汽|ＦＤＡ)$/;

const SEAT_OF_POWER = /^(?:白宫|五角大楼|总统府|国会|[参众]议?院)$/;

/** Words that hold names, each in a group. */
const HOLDERS: [type: string, pattern: RegExp][] = [
  ['place', /^[访来驻对在赴旅侵援抗留进离抵全]([华美英俄韩港京沪藏欧])$/d],
  ['place', /^[访抗侵驻旅]([日法德])(?:战争)?$|^抗(美)援(朝)/d],
  [
    'place',
    /^([中美日英法俄德韩朝伊巴以印越川])[方籍]$|^([港台])[胞商资人独]$|^([以俄英美日])军$|^(中)[外资]$|^(京)郊$|^([沪深])市$/d,
  ],
  ['place', /^(中华|南昌|西安|广州|亚太|亚洲|河北|北京)|^([中英法]国|越南|罗马|四川|潮州|新疆)[画式话史籍棉]$/d],
  ['place', /^([地月]球|[火木金土]星|太阳系|银河系|[南北]半球)$/d],
  ['person', /^(马克思)(列宁)?主义|^(诺贝尔)/d],
];

/** The entities in a word, with offsets from its start. `organizations` are names that the corpus tags as nouns. */
export function entitiesIn(word: string, tag: string, organizations: Set<string>): Span[] {
  const whole = (type: string): Span[] => [{ start: 0, end: word.length, type }];
  if (SEAT_OF_POWER.test(word)) return whole('organization');
  if (TYPES_OF_TAGS[tag]) return whole(TYPES_OF_TAGS[tag]);
  if (SHORT_PLACE.test(word) || (tag === 's' && /^(?:[东西]北|西南)$/.test(word))) return whole('place');
  if (/^(?:j|nz?)$/.test(tag) && organizations.has(fold(word))) return whole('organization');
  for (const [type, pattern] of HOLDERS) {
    const groups = pattern.exec(word)?.indices?.slice(1);
    if (groups) return groups.flatMap((group) => (group ? { start: group[0], end: group[1], type } : []));
  }
  if (tag === 'nz') return /^..线$/.test(word) ? whole('place') : [];
  if (tag !== 'j' || word === '马列') return [];
  if (SHORT_BODY.test(word) && !/西部|三总部/.test(word)) return whole('organization');
  return PLACES_BY_INITIALS.test(word)
    ? Array.from(word, (_, start) => ({ start, end: start + 1, type: 'place' }))
    : [];
}
