// An address is one place. The model finds its levels one by one, since 浙江省杭州市 alone is two places and only a street
// further on shows that they open an address.
import type { Span } from '../corpus/labelled-text.js';
import { fold } from '../text/fold.js';

const STREET = '(?:[路街巷弄]|[大街一二三四五六七八九东南西北中]道|胡同)';
const BUILDING = '(?:大厦|大楼|广场|中心|小区|公寓|[园工]区|[园苑城村庄院湾府庭里])';
/** The name of a street or a building, which no model need know once the words around it say what it is. */
const LETTER = '(?:(?![的了在是和与及或到至从等有为向往距离近旁内附])[\\u3400-\\u9fff])';
const NAME = `${LETTER}{1,8}`;
/** A long street has parts: 黄埔大道西, 二环路北四段. */
const SIDE = '[东南西北中]?';
const NUMBER = '[0-9a-z一二三四五六七八九十百零〇甲乙丙丁]{1,6}(?:[-之][0-9a-z]{1,4}){0,2}';
/** House, floor and room numbers. 3号线 and 2号门 are something else. */
const NUMBERS = `${SIDE}(?: ?${NUMBER}(?:号[楼院]?|单元|[弄巷段栋幢座层楼室组])(?![线门口出码梯桥时]))+(?:[0-9]{3,4}(?![0-9a-z.%\\u3400-\\u9fff]))?`;

const IS_STREET = new RegExp(`${STREET}$`);
const IS_BUILDING = new RegExp(`${BUILDING}$`);
/** What may follow a street or a building, and what may follow any place. After a town, 3号 is more often a day. */
const REST = new RegExp(`^(?:${NUMBERS})?(?:${NAME}(?:${BUILDING}${NUMBERS}|大厦|大楼|广场|小区|公寓))?`);
const NUMBERED_STREET = new RegExp(`^${LETTER}{0,8}${STREET}(?=${NUMBERS})`);
/** A street may be named after anything, so the name before this is a street's, whatever the model took it for. */
const STREET_ENDING = new RegExp(`^${SIDE}${STREET}${NUMBERS}`);
const LONGEST_REST = 64;
/** Most places are countries and cities with no number after them. One cheap look rules that out. */
const NUMBER_AHEAD = /^[^，。、；]{2,24}?[号號弄巷段]/;

/** Joins the levels of each address, with its house and room numbers. `spans` are in order. */
export function joinAddresses(text: string, spans: readonly Span[]): Span[] {
  const lengthAfter = (end: number, pattern: RegExp): number =>
    pattern.exec(fold(text.slice(end, end + LONGEST_REST)))?.[0].length ?? 0;
  const joined: Span[] = [];
  /** The places at the end of `joined` that touch each other start at this index. */
  let chain = 0;
  let isAddress = false;
  for (const found of spans) {
    const isNumbered = NUMBER_AHEAD.test(text.slice(found.end, found.end + LONGEST_REST));
    const span = isNumbered && lengthAfter(found.end, STREET_ENDING) > 0 ? { ...found, type: 'place' } : found;
    const previous = joined.at(-1);
    if (previous && span.start < previous.end) {
      previous.end = Math.max(previous.end, span.end);
      continue;
    }
    if (span.type !== 'place' || previous?.type !== 'place' || previous.end !== span.start) {
      chain = joined.length;
      isAddress = false;
    }
    joined.push(span);
    if (span.type !== 'place') continue;
    const name = fold(text.slice(span.start, span.end));
    let { end } = span;
    if (isNumbered) end += lengthAfter(end, NUMBERED_STREET);
    isAddress ||= end > span.end || IS_STREET.test(name);
    if (isAddress || IS_BUILDING.test(name)) end += lengthAfter(end, REST);
    isAddress ||= end > span.end;
    if (isAddress) joined.splice(chain, joined.length, { ...joined[chain], end });
  }
  return joined;
}
