// Joins the names that People's Daily leaves in pieces, such as [中国]驻[日]使馆. A pattern with the letters P, q, p or O
// matches the text's outline, and any other the text itself.
import type { LabelledText, Span } from '../../../src/corpus/labelled-text.js';

const ORDINAL = '第?[一二三四五六七八九十]+';
const ASSEMBLY = '(?:全国)?(?:人大|政协|人民代表大会)';
const ASSEMBLIES = new RegExp(
  [
    `(?:[中越]共)?(?:${ORDINAL}届)?${ORDINAL}中全会`,
    `${ORDINAL}届${ASSEMBLY}(?:常委会|常务委员会)?(?:${ORDINAL}次会议)?`,
    `${ASSEMBLY}${ORDINAL}届${ORDINAL}次会议`,
    '[中越]共十?[一二三四五六七八九]大|中国人民政治协商会议',
  ].join('|'),
  'g',
);
const PLACE = '(?:Pq+|p)';
const BODIES = new RegExp(
  [
    `${PLACE}?驻${PLACE}+(?:大?使馆|总?领事?馆|代表[团处]|办事处)`,
    '(?:Pq+|O+)(?:政府|体育|军事)?(?:代表团|访华团)',
    'Pq+(?:大?使馆|总领事馆|议会|总理府|[海陆空]军|[省市县]委|电台|游泳队|科学院|[市省]政府)',
  ].join('|'),
  'g',
);
const PERIODICALS = /(?<=《)[^《》]{1,10}(?:(?<![汇情电喜捷预公通申回简])报|[周月]刊|杂志|文摘)(?=》)/g;
/** A place's name ends with the word for what it is. */
const SITES =
  /Pq+(?:广场|机场|运河|大[道街桥]|海峡|[半群]岛|[高平]原|盆地|三角洲|(?:经济)?特区|特别行政区|火车站|体育[场馆]|公园|开发区|水库)(?!小巷)/g;

/** The text with letters for names: Pqq for a place, p for a place's initial, and OOO for an organisation. */
function outlineOf({ text, entities }: LabelledText): string {
  const outline = text.split('');
  for (const { start, end, type } of entities) {
    if (type === 'organization') outline.fill('O', start, end);
    if (type === 'place') outline.fill('q', start, end)[start] = end - start > 1 ? 'P' : 'p';
  }
  return outline.join('');
}

/** Adds a span in place of those that it holds, unless it would cut one. */
export function widen(labelled: LabelledText, span: Span): void {
  const others = labelled.entities.filter(({ start, end }) => start < span.start || end > span.end);
  if (others.every(({ start, end }) => end <= span.start || start >= span.end)) labelled.entities = [...others, span];
}

/** `placeStarts` holds the offset of each word that is a place, be it inside a longer name. */
export function joinPieces(labelled: LabelledText, placeStarts: Set<number>): void {
  const { text } = labelled;
  const add = (type: string, matches: Iterable<RegExpExecArray>): void => {
    for (const { index, 0: name } of matches) widen(labelled, { start: index, end: index + name.length, type });
  };
  add('place', text.matchAll(/亚太/g));
  add('place', outlineOf(labelled).matchAll(SITES));
  add('organization', text.matchAll(ASSEMBLIES));
  add('organization', outlineOf(labelled).matchAll(BODIES));
  add('organization', text.matchAll(PERIODICALS));
  // An organisation takes in the place before it, unless it opens with one of its own.
  const located = [...outlineOf(labelled).matchAll(/(Pq+)O+/g)];
  add(
    'organization',
    located.filter(({ index, 1: place }) => !placeStarts.has(index + place.length)),
  );
}
