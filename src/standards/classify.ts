// Stage 1: a linear classifier over the shape of a clause's parts and the words in them.

import type { Clause } from './clause.js';
import { hashOf, mix } from './hash.js';
import { CONNECTIVES, openerOf, type Part } from './parts.js';
import { readDefects } from './statements/defects.js';
import { CLAUSE_CLASSES } from './types.js';
import { isContent } from './word.js';

export const CLASS_TABLE_BITS = 14;

/** M has a modal, C is a condition, V has a comparator or starts with a verb, and N is anything else. */
function shapeOf(clause: Clause, part: Part): string {
  if (part.isCondition) return 'C';
  if (part.modal >= 0) return 'M';
  const hasBound = clause.findFrom(part.first, part.end, ({ kind }) => kind === 'comparator') >= 0;
  return hasBound || CONNECTIVES.has(clause.textAt(part.first)) ? 'V' : 'N';
}

/** The rows of the table that a clause adds up. Each has a weight for each class. */
export function classFeatures(clause: Clause): number[] {
  const rows = new Set<number>();
  const add = (template: number, name: string, value = 0): void => {
    rows.add(mix(mix(hashOf(name), template), value) >>> (32 - CLASS_TABLE_BITS));
  };
  const { words, parts } = clause;
  const shapes = parts.map((part) => shapeOf(clause, part)).join('');
  const count = (pattern: RegExp): number => Math.min(shapes.match(pattern)?.length ?? 0, 3);
  const rules = count(/M/g);
  const conditions = count(/C/g);
  let modals = 0;
  let bounds = 0;
  for (const [index, part] of parts.entries()) {
    const shape = shapes[index];
    const isAfterRule = +(shapes.indexOf('M') >= 0 && shapes.indexOf('M') < index);
    const last = clause.at(part.end - 1);
    const context = mix(hashOf(shape), isAfterRule * 2 + +(index === parts.length - 1));
    add(1, clause.textAt(part.first), context);
    add(2, openerOf(words, part), context);
    add(3, clause.at(part.first).tag, context);
    add(4, last.text, context);
    add(5, last.tag, context);
    add(6, shapes.slice(Math.max(index - 1, 0), index + 1) + clause.textAt(part.end));
    for (let i = part.first; i < part.end; i++) {
      const word = words[i];
      const isBefore = part.modal > i;
      if (word.meaning.strength && !part.isCondition) modals++;
      if (word.kind === 'comparator' && !isBefore && !part.isCondition) bounds++;
      if (word.meaning.strength) add(7, word.text + clause.textAt(i + 1));
      if (word.meaning.strength) add(8, clause.textAt(i - 1));
      if (!isContent(word))
        add(
          9,
          word.meaning.isEmpty || word.kind === 'punctuation' || word.meaning.isLone ? word.text : word.kind,
          part.isCondition ? 3 : part.modal < 0 ? 2 : +isBefore,
        );
      else if (word.tag === 'v') add(10, word.text, +isBefore);
      if (word.text === '的' && isBefore) add(11, words[part.first].tag + clause.at(i - 1).tag);
    }
  }
  const defects = readDefects(clause);
  const defectCue = defects.some(({ isPlain }) => isPlain) ? 2 : +(defects.length > 0);
  add(20, shapes.slice(0, 6));
  add(21, '', Math.min(modals, 3));
  add(22, '', rules * 4 + conditions);
  add(23, '', Math.min(modals, 3) * 4 + count(/[MV]/g));
  add(24, '', Math.min(bounds, 3));
  add(25, '', Math.min(parts.at(-1)?.sentence ?? 0, 2));
  add(26, '', defectCue);
  add(27, '', defectCue * 4 + Math.min(modals, 2));
  add(28, '', +(modals > 1) * 2 + +(conditions > 0));
  add(29, '', Math.min(words.length >> 3, 6));
  for (const { cue } of defects) add(30, clause.textAt(cue));
  return [...rows];
}

export function classScores(rows: readonly number[], weights: Float32Array): number[] {
  const { length } = CLAUSE_CLASSES;
  return CLAUSE_CLASSES.map((_, label) => rows.reduce((sum, row) => sum + weights[row * length + label], 0));
}
