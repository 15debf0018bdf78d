// CoNLL-U, the format of Universal Dependencies.
import { excerpt, lineError } from '../text/errors.js';
import { splitLines } from '../text/lines.js';
import type { Sentence } from './sentence.js';

/** `tags` are the universal ones. A head counts words from 1; the root's is 0, and one left blank is NaN. */
export interface Tree extends Sentence {
  tags: string[];
  heads: number[];
  relations: string[];
  /** The line of the first word, for errors. */
  line: number;
}

const COLUMNS = 10;

/** Reads the basic trees, leaving out multiword tokens and empty nodes. `source` names the file in errors. */
export function parseConllu(text: string, source = 'corpus'): Tree[] {
  const trees: Tree[] = [];
  for (const [index, line] of splitLines(text).entries()) {
    if (line.trim() === '' || line.startsWith('#')) continue;
    const fields = line.trim().split(line.includes('\t') ? '\t' : /\s+/);
    if (fields.length !== COLUMNS) {
      throw lineError(
        source,
        index + 1,
        `CoNLL-U has ${COLUMNS} columns, but found ${fields.length}: ${excerpt(line)}`,
      );
    }
    const [id, word, , tag, , , head, relation] = fields;
    if (/^\d+[-.]\d+$/.test(id)) continue;
    if (id === '1') trees.push({ words: [], tags: [], heads: [], relations: [], line: index + 1 });
    const tree = trees.at(-1);
    if (!tree || Number(id) !== tree.words.length + 1) {
      throw lineError(source, index + 1, `word ${excerpt(id)} is out of order`);
    }
    tree.words.push(word);
    tree.tags.push(tag);
    tree.heads.push(Number(head));
    tree.relations.push(relation);
  }
  return trees;
}
