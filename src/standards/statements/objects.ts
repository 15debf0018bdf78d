// The thing that a statement is about: the owner of its property, the noun that it describes, or its part's subject.
import { type Clause, type Range, rangeAt } from '../clause.js';
import type { Part } from '../parts.js';
import { isNoun, setOf, type Word } from '../word.js';
import { findOutsideBrackets, isBareValue, isName, listedBefore, PREPOSITIONS } from './names.js';
import { isMeasure } from './rates.js';
import { isSymbol } from './symbols.js';

const BEFORE_PROPERTY = setOf('的 之间 间 处 内 上 中');
/** What describes a property, and so is not its owner. */
const ATTRIBUTES =
  /(?:[允容]许|最[大小高低]|平均|有效|相对|绝对|累[计积]|设计|额定|公称|实际|标准|使用|计算|等效|局部|综合|最不利|单[台位宽]|水平|垂直|[横纵竖]向|防火|耐火|安全|抗震|各自|[总净]){1,3}$|^.氏$/;
/** Quantities that a thing has. Before any other head, as in 动力系数 or 轴压比, a noun says what kind it is. */
const OWNED =
  /^(?:[高宽厚长深跨坡温硬精密强挠速]度|[直半内外孔粒跨]径|[间净]距|[面体容]积|净[高宽]|[容数重质储]量|尺寸|间隙|标高|高[程差]|[层人]数|龄期|压力|[倾夹仰]角|周长|[高宽厚长深])$/;
/** Fixed terms that only look like a thing and its quantity. */
const UNOWNED = /(?:建筑|占地|投影|从属)(?:面积|体积|密度)$/;
const GENERIC = /^(?:建筑|结构|构件)$/;
/** Nouns that name no thing. */
const EMPTY_NOUNS = /^(?:第|任|任一|一个|多个|此时|部分|规范|规程|条例|情况|情形|行为|.{1,2}[性形])$/;

/** Whether a word can be an object, though the tagger may take it for a verb. */
function isThing(clause: Clause, index: number): boolean {
  const word = clause.at(index);
  return (
    isName(word) &&
    !isSymbol(word) &&
    !isBareValue(word.text) &&
    !isMeasure(clause, index) &&
    !EMPTY_NOUNS.test(word.text) &&
    word.text.replace(ATTRIBUTES, '') !== '' &&
    !isVerb(clause, index)
  );
}

/** 形成 in 踏步所形成的角度, and 作用 in 作用在扶手上. */
function isVerb(clause: Clause, index: number): boolean {
  const { text, tag } = clause.at(index);
  return (
    /^(?:产生|形成|引起|对应|承担|承受|配置|高出|伸出|在内|.{1,2}于|.*取)$/.test(text) ||
    (tag[0] === 'v' && (clause.textAt(index - 1) === '所' || /^[在于]$/.test(clause.textAt(index + 1))))
  );
}

/** The last noun before a part's modal or its first preposition. */
export function subjectOf(clause: Clause, part: Part): string | undefined {
  const endsSubject = ({ text, kind, meaning }: Word, at: number): unknown =>
    meaning.strength || kind === 'comparator' || kind === 'number' || (at > part.first && PREPOSITIONS.has(text));
  const stop = clause.findFrom(part.first, part.end, endsSubject);
  const isWhole = part.end - part.first === 1 || stop === part.first + 1;
  const isSubject = (word: Word, at: number): boolean =>
    (isWhole || isNoun(word)) && !clause.isProperty(at) && clause.textAt(at - 1) !== '每' && isThing(clause, at);
  const noun = findOutsideBrackets(clause, stop < 0 ? part.end : stop, part.first, isSubject);
  return noun < 0 ? undefined : clause.written(rangeAt(noun));
}

/** 玻璃 in 玻璃厚度. */
function ownerInside(clause: Clause, index: number): string | undefined {
  const { text, start, headStart, hasOwner } = clause.at(index);
  if (!hasOwner || !OWNED.test(text.slice(headStart - start)) || UNOWNED.test(text)) return undefined;
  const owner = clause.plain.written(start, headStart).replace(ATTRIBUTES, '');
  return (!clause.rules.properties.match(owner) && owner) || undefined;
}

/** What a property belongs to: 栏杆 in 栏杆的净高, 玻璃 in 玻璃厚度, or the noun that its bound has `described`. */
export function ownerOf(clause: Clause, property: Range, first: number, described?: string): string | undefined {
  const start = (listedBefore(clause, property)[0] ?? property).first;
  const isBetween = ({ text }: Word): boolean => BEFORE_PROPERTY.has(text) || text.replace(ATTRIBUTES, '') === '';
  let at = clause.findBefore(start, first, (word) => !isBetween(word));
  const preposition = clause.findBefore(at, Math.max(first, at - 4), ({ text }) => PREPOSITIONS.has(text));
  if (preposition > first && isNoun(clause.at(preposition - 1))) at = preposition - 1;
  const isPlaced = isNoun(clause.at(at)) || at < start - 1 || at === first;
  const outside = isPlaced && isThing(clause, at) ? clause.written(rangeAt(at)) : undefined;
  const inside = ownerInside(clause, property.first);
  // In 厂房内长度大于20m的走道 the noun before the property is only a place.
  const isOwned = clause.textAt(start - 1) === '的' || !described;
  return (isOwned && outside) || (GENERIC.test(inside ?? '') && described) || inside || described;
}

/** The noun that a bound describes: 厂房 in 面积大于500m²且设有电梯的丙类厂房. */
export function describedBy(clause: Clause, part: Part, { end }: Range): string | undefined {
  const mark = clause.findFrom(end, part.end, ({ text, meaning }) => text === '的' || meaning.strength);
  if (clause.textAt(mark) !== '的') return undefined;
  // 乙、丙类 and 其他 only qualify the noun.
  const qualifies = ({ kind, text, meaning }: Word, at: number): unknown =>
    kind === 'grade' ||
    (meaning.isLone && !meaning.isEmpty) ||
    (clause.at(at + (text === '、' ? 1 : 2)).kind === 'grade' && text.length === 1);
  const first = clause.findFrom(mark + 1, part.end, (word, at) => !qualifies(word, at));
  const isListed =
    clause.textAt(first + 1) === '、' &&
    (clause.textAt(first).length === 1 || !isNoun(clause.at(first)) || clause.at(first).tag === 's');
  if (!isThing(clause, first) || isListed) return undefined;
  let last = first;
  while (last + 1 < part.end && last < first + 2 && isNoun(clause.at(last + 1)) && !clause.isProperty(last + 1)) last++;
  return clause.isProperty(last) ? undefined : clause.written(rangeAt(last));
}
