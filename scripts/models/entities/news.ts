// The entities of People's Daily, from its tags and its brackets. Where the corpus draws a name otherwise than we do, as in
// [中国政府] and [北京人民大会堂], the rules here redraw it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEntities } from '../../../src/corpus/entity-formats.js';
import type { LabelledText, Span } from '../../../src/corpus/labelled-text.js';
import { parseTagged, splitWords } from '../../../src/corpus/spaced.js';
import { fold } from '../../../src/text/fold.js';
import { joinNames, readZippedLines } from '../sources.js';
import { readOwnNames } from './lists.js';
import { joinPieces, widen } from './news-pieces.js';
import { entitiesIn, TYPES_OF_TAGS } from './news-words.js';

/** A country's government is a place and a common noun, and the rest name a kind of body. */
const NO_ORGANIZATION = /(?<![省市县区州镇乡民])政府$|^(?:人民(?:检察院|法院)|(?:中央|国家)银行|安理会常任理事国)$/;
const WORKS = /(?:[路桥河塔堤]|[路复]线|隧道|国道|水库|广场)$/;
/** 地区 is part of a prefecture's name, but not of 华北地区 or 北京地区. */
const PREFECTURE =
  /(?:张家口|吕梁|那曲|晋中|滨州|铜仁|信阳|阿里|日喀则|山南|昌都|上饶|宜春|菏泽|忻州|商洛|塔城|黄冈|喀什)地区$/;

const MOST_WORDS = 7;
/** A test text that shares this many characters with a line came from the same article. */
const SHARED_RUN = 20;

function runsOf(text: string): string[] {
  return Array.from({ length: text.length - SHARED_RUN + 1 }, (_, i) => text.slice(i, i + SHARED_RUN));
}

function textOf(line: string): string {
  return (parseTagged(line)[0]?.words ?? []).join('');
}

/** The spans of `[中央/n 电视台/n]nt`. */
function compoundsOf(line: string): Span[] {
  const spans: Span[] = [];
  let text = '';
  let start = 0;
  for (const item of splitWords(line).slice(1)) {
    const [, bracket, word, tag] = /^(\[?)(.+)\/\w+(?:\](\w+))?$/.exec(item) as RegExpExecArray;
    if (bracket) start = text.length;
    text += word;
    const name = text.slice(start);
    const type = tag === 'nz' && WORKS.test(name) ? 'place' : TYPES_OF_TAGS[tag];
    const isRegion = type === 'place' && word === '地区' && !PREFECTURE.test(name);
    if (type && !isRegion && !NO_ORGANIZATION.test(name)) spans.push({ start, end: text.length, type });
  }
  return spans;
}

function labelLine(line: string, organizations: Set<string>, places: Set<string>): LabelledText {
  const { words, tags = [] } = joinNames(parseTagged(line)[0] ?? { words: [] });
  const labelled: LabelledText = { text: '', entities: [] };
  const starts: number[] = [];
  for (const [index, word] of words.entries()) {
    const offset = labelled.text.length;
    starts.push(offset);
    labelled.text += word;
    for (const { start, end, type } of entitiesIn(word, tags[index], organizations)) {
      labelled.entities.push({ start: offset + start, end: offset + end, type });
    }
  }
  const { text } = labelled;
  const placeStarts = new Set(labelled.entities.flatMap(({ start, type }) => (type === 'place' ? start : [])));
  for (const span of compoundsOf(line)) {
    // A place that opens another, which has a name of its own, only says where that one is.
    const opening = labelled.entities.find(({ start, type }) => start === span.start && type === 'place');
    const rest = text.slice(opening?.end ?? span.end, span.end);
    if (span.type === 'place' && rest.length > 2 && places.has(rest)) span.start = span.end - rest.length;
    widen(labelled, span);
  }
  // The corpus brackets a name in one line and not in the next.
  for (const [index, start] of starts.entries()) {
    for (const end of [...starts, text.length].slice(index + 2, index + MOST_WORDS)) {
      if (end - start > 3 && organizations.has(text.slice(start, end)))
        widen(labelled, { start, end, type: 'organization' });
    }
  }
  joinPieces(labelled, placeStarts);
  return labelled;
}

/** Leaves out the tagger's test lines, and the lines that the MSRA test set shares. */
export function readNews(corpora: string): LabelledText[] {
  const read = (name: string): string => readFileSync(join(corpora, name), 'utf8');
  const tested = new Set(parseTagged(read('pd199801/test.pos.txt')).map(({ words }) => words.join('')));
  const runs = new Set(parseEntities(read('entities/msra-test.jsonl')).flatMap(({ text }) => runsOf(fold(text))));
  const lines = readZippedLines(join(corpora, 'pd199801/brackets.txt.gz')).filter((line) => {
    const text = textOf(line);
    return text !== '' && !tested.has(text) && !runsOf(fold(text)).some((run) => runs.has(run));
  });
  const organizations = new Set(readOwnNames().flatMap(({ word, tag }) => (tag === 'organization' ? fold(word) : [])));
  const places = new Set(lines.flatMap((line) => line.match(/[^\s[]+(?=\/ns)/g) ?? []));
  for (const line of lines) {
    const text = textOf(line);
    for (const { start, end, type } of compoundsOf(line)) {
      if (type === 'place') places.add(text.slice(start, end));
      if (type === 'organization' && end - start > 3) organizations.add(text.slice(start, end));
    }
  }
  return lines.map((line) => labelLine(line, organizations, places));
}
