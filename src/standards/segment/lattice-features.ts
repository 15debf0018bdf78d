// What the gaps and the candidate words of a clause are scored on. A gap is described from the cell after it, and a
// candidate from its last cell, where `^` reads from its first.

import type { Features } from '../../learn/feature-list.js';
import { FeatureTable } from '../../learn/feature-table.js';
import { extendHash } from '../../learn/hashing.js';
import { usualTagsOf } from '../words/general.js';
import { AT, CELL_FACTS, MAX_LENGTH, ROW } from './cells.js';

/** Names the templates below and those of the classifier. A change to them needs a new name. */
export const CLAUSE_FEATURES = 'clause-lattice-2';
export const TABLE_BITS = 19;

/** Models of this name were stored with a salt for each place in a template, and with the templates numbered. */
function tableFrom(first: number, templates: string): FeatureTable {
  return new FeatureTable(CELL_FACTS, templates, (_, position, template) => [
    [0x9e3779b1, 0x85ebca6b, 0xc2b2ae35][position],
    position === 0 ? Math.imul(first + template, 0x632be5ab) : 0,
  ]);
}

export const INNER_GAP = tableFrom(
  1,
  `bias, usual length, after next, role length, before length, after length, before after
  id before role[+1], id after role[-1]`,
);
export const GAP = tableFrom(
  10,
  `id[-1], usual[-1] usual, usual[-1] tag[-1] length[-1], usual tag length, last[-1] first, last[-1] role, role[-1] last
  first, last[-1], id[-1] closer, id closer endsRun, id[-1] opener[-1] startsRun[-1], id, id[-1] id
  roles, roles lengths, roles role[-2], roles role[+1], id[-1] role, role[-1] id
  last[-1] length[-1], first length, last length, first[-1] length[-1], roles place[-1], id[-1] place[-1]
  id role[+1], id[-1] role[-2], nounsBefore[-1] nounsAfter, openBefore[-1] openAfter, roles run, roles closer
  roles opener[-1], tag[-1] tag, id[-2] tag[-1], tag id[+1], lengths open[-1] open, opener[-1] closer run`,
);
export const SHORT_GAP = tableFrom(48, 'open[-1] open, role[-1] role, id[-1], id, role[-1] place[-1], role role[+1]');
export const SPELLING = tableFrom(54, 'spelling');
export const RAGGED_WORD = tableFrom(55, 'size ragged joins, known size');
export const WORD = tableFrom(
  57,
  `size joins, roles, roles size, roles ^role[-1], roles role[+1], ^role[-1] role[+1] isCompound
  nounsLeft ^tag ^nominal[-1], nounsRight tag nominal[+1]`,
);
export const COMPOUND = tableFrom(
  65,
  `known size, ^id, ^usual ^role[-1], usual role[+1], id[-1] id, ^last tag, ^id tag, id, last, ^tag id, ^id[-1], id[+1]
  tag role[+1] ^place, ^role[-1] ^tag tag, ^length length size`,
);

/** A gap at an offset of the text, inside a cell. */
export function describeInnerGap(cells: Int32Array, row: number, text: string, at: number, features: Features): void {
  cells[row + AT.before] = text.charCodeAt(at - 1);
  cells[row + AT.after] = text.charCodeAt(at);
  cells[row + AT.next] = text.charCodeAt(at + 1);
  INNER_GAP.describe(cells, row, features);
}

export function describeGap(cells: Int32Array, row: number, features: Features): void {
  cells[row + AT.roles] = extendHash(cells[row - ROW + AT.role], cells[row + AT.role] + 1);
  cells[row + AT.lengths] = cells[row - ROW + AT.length] * 16 + cells[row + AT.length];
  cells[row + AT.run] = Math.min(cells[row - ROW + AT.openBefore] + cells[row + AT.openAfter], MAX_LENGTH);
  GAP.describe(cells, row, features);
}

/** A gap between words that would fit in one compound. */
export function describeShortGap(cells: Int32Array, row: number, features: Features): void {
  SHORT_GAP.describe(cells, row, features);
}

export interface Candidate {
  /** The rows of its first and last cells. */
  first: number;
  last: number;
  size: number;
  /** Hashes of its text and of its cells' roles. */
  spelling: number;
  roles: number;
  /** 1 if it starts inside a cell, plus 2 if it ends inside one. */
  ragged: number;
}

export function describeCandidate(cells: Int32Array, candidate: Candidate, features: Features): void {
  const { first, last, size, spelling, roles, ragged } = candidate;
  cells[last + AT.spelling] = spelling;
  cells[last + AT.size] = size;
  cells[last + AT.joins] = (last - first) / ROW;
  if (ragged > 0 || last > first) cells[last + AT.known] = usualTagsOf(spelling);
  SPELLING.describe(cells, last, features);
  if (ragged > 0) {
    cells[last + AT.ragged] = ragged;
    RAGGED_WORD.describe(cells, last, features);
    return;
  }
  cells[last + AT.roles] = roles;
  cells[last + AT.isCompound] = +(last > first);
  cells[last + AT.nounsLeft] = size + cells[first - ROW + AT.nounsBefore];
  cells[last + AT.nounsRight] = size + cells[last + ROW + AT.nounsAfter];
  WORD.describe(cells, last, features, first);
  if (last > first) COMPOUND.describe(cells, last, features, first);
}

function placeOf(hash: number): number {
  return extendHash(hash, 0) >>> (32 - TABLE_BITS);
}

export function scoreOf({ hashes, count }: Features, weights: Int8Array): number {
  let score = 0;
  for (let i = 0; i < count; i++) score = (score + weights[placeOf(hashes[i])]) | 0;
  return score;
}

/** Turns each feature into the place of its weight. */
export function placeInTable({ hashes, count }: Features): Int32Array {
  for (let i = 0; i < count; i++) hashes[i] = placeOf(hashes[i]);
  return hashes;
}
