// Word stores an automatic number as a list and a level, and mammoth drops it. Clause numbers are usually automatic,
// so they are worked out here and written into the paragraphs as text.
import { damaged } from './word-archive.js';

interface Level {
  start: number;
  format: string;
  /** Such as `%1.%2`. */
  pattern: string;
  /** The paragraph style that stands for this level. */
  style: string | undefined;
  /** Shows the levels above in digits, whatever their formats. */
  legal: boolean;
}

interface List {
  levels: Level[];
  /** Shared by the lists of one definition. */
  counts: number[];
  /** Levels that start again when this list is first used. */
  restarts: Map<number, number>;
}

const DIGITS = '〇一二三四五六七八九';
const ROMAN = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const LEVELS = 9;
/** A longer chain of styles is taken for a cycle. */
const MAX_STYLE_CHAIN = 100;
const LONGEST_NUMBER = 200;

/** The text of each element of this name, from after its name. They do not nest. */
function elements(xml: string, name: string): string[] {
  return xml
    .split(`<w:${name} `)
    .slice(1)
    .map((rest) => rest.split(`</w:${name}>`, 1)[0]);
}

function attribute(xml: string, name: string): string {
  return new RegExp(`w:${name}="([^"]*)"`).exec(xml)?.[1] ?? '';
}

function setting(xml: string, name: string): string | undefined {
  return new RegExp(`<w:${name} w:val="([^"<]{0,100})"`).exec(xml)?.[1];
}

function chinese(count: number): string {
  const [hundreds, tens, ones] = [Math.floor(count / 100), Math.floor(count / 10) % 10, count % 10];
  const ten = tens ? `${tens === 1 && !hundreds ? '' : DIGITS[tens]}十` : hundreds && ones ? '零' : '';
  return `${hundreds ? `${DIGITS[hundreds]}百` : ''}${ten}${ones ? DIGITS[ones] : ''}`;
}

function spell(count: number, format: string): string {
  if (!(count >= 1 && count < 1000)) return String(count);
  if (/^(?:chinese|taiwanese|japanese)Counting/.test(format)) return chinese(count);
  if (format.startsWith('decimalEnclosedCircle') && count <= 20) return String.fromCharCode(0x245f + count);
  if (format === 'decimalZero') return String(count).padStart(2, '0');
  let text = String(count);
  if (format.endsWith('Letter')) text = String.fromCharCode(97 + ((count - 1) % 26)).repeat(Math.ceil(count / 26));
  if (format.endsWith('Roman') && count < 40) text = 'x'.repeat(count / 10) + ROMAN[count % 10];
  return format === 'none' ? '' : format.startsWith('upper') ? text.toUpperCase() : text;
}

function withLevels(xml: string, inherited: Level[] = []): Level[] {
  const levels = [...inherited];
  for (const level of elements(xml, 'lvl')) {
    const depth = Number(attribute(level, 'ilvl'));
    if (!(depth >= 0 && depth < LEVELS)) continue;
    levels[depth] = {
      start: Number(setting(level, 'start') ?? 0),
      format: setting(level, 'numFmt') ?? 'decimal',
      pattern: setting(level, 'lvlText') ?? '',
      style: setting(level, 'pStyle'),
      legal: level.includes('<w:isLgl'),
    };
  }
  return levels;
}

function listsOf(numbering: string): Map<string, List> {
  const definitions = new Map(
    elements(numbering, 'abstractNum').map((xml) => [
      attribute(xml, 'abstractNumId'),
      { levels: withLevels(xml), counts: [], style: setting(xml, 'styleLink'), link: setting(xml, 'numStyleLink') },
    ]),
  );
  const byStyle = new Map([...definitions.values()].map((definition) => [definition.style, definition]));
  const lists = new Map<string, List>();
  for (const xml of elements(numbering, 'num')) {
    const own = definitions.get(setting(xml, 'abstractNumId') ?? '');
    // A list that has a list style takes its levels from the definition of that style.
    const definition = (own?.link && byStyle.get(own.link)) || own;
    if (!definition) continue;
    const restarts = new Map<number, number>();
    for (const override of elements(xml, 'lvlOverride')) {
      const start = setting(override, 'startOverride');
      if (start) restarts.set(Number(attribute(override, 'ilvl')), Number(start));
    }
    lists.set(attribute(xml, 'numId'), {
      levels: withLevels(xml, definition.levels),
      counts: definition.counts,
      restarts,
    });
  }
  return lists;
}

function nextNumber({ levels, counts, restarts }: List, depth: number): string {
  const level = levels[depth];
  if (!level) return '';
  if (level.format === 'bullet') return '•';
  for (let above = 0; above < depth; above++) counts[above] ??= levels[above]?.start ?? 1;
  counts[depth] = restarts.get(depth) ?? (counts[depth] ?? level.start - 1) + 1;
  restarts.delete(depth);
  counts.length = depth + 1;
  return level.pattern.replace(/%([1-9])/g, (_, place) =>
    spell(counts[place - 1] ?? 0, level.legal ? 'decimal' : (levels[place - 1]?.format ?? 'decimal')),
  );
}

/** Takes the XML of three parts of a Word file, and returns the first with its numbers written out. */
export function writeNumbers(document: string, numbering: string, styleSheet: string): string {
  const lists = listsOf(numbering);
  const styles = new Map(
    elements(styleSheet, 'style').map((xml) => [
      attribute(xml, 'styleId'),
      { list: setting(xml, 'numId'), depth: setting(xml, 'ilvl'), parent: setting(xml, 'basedOn') },
    ]),
  );
  const numberOf = (properties: string): string => {
    let [id, depth, name] = ['numId', 'ilvl', 'pStyle'].map((key) => setting(properties, key));
    for (let step = 0; id === undefined && name !== undefined && step < MAX_STYLE_CHAIN; step++) {
      const style = styles.get(name);
      [id, depth] = [style?.list, depth ?? style?.depth];
      if (id === undefined) name = style?.parent;
    }
    const list = lists.get(id ?? '');
    if (numbering === '' && Number(id) > 0)
      throw damaged('it has automatic numbers, but the part that defines them is missing');
    if (!list) return '';
    const linked = list.levels.findIndex((level) => level?.style !== undefined && level.style === name);
    return nextNumber(list, Number(depth ?? Math.max(linked, 0)));
  };
  return document
    .split(/(?=<w:p[ >])/)
    .map((paragraph) => {
      const end = paragraph.lastIndexOf('</w:pPr>') + '</w:pPr>'.length;
      if (!paragraph.includes('</w:pPr>')) return paragraph;
      // Tracked changes keep the old properties after the new.
      const number = numberOf(paragraph.slice(0, end).split('<w:pPrChange', 1)[0]);
      if (number.length > LONGEST_NUMBER) throw damaged(`an automatic number has over ${LONGEST_NUMBER} characters`);
      const run = number && `<w:r><w:t xml:space="preserve">${number} </w:t></w:r>`;
      return paragraph.slice(0, end) + run + paragraph.slice(end);
    })
    .join('');
}
