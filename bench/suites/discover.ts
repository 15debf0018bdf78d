import { createSegmenter } from 'qieci';
import { discoverTerms } from 'qieci/discover';
import { score } from 'qieci/eval';
import { tag } from 'qieci/pos';
import type { Corpora } from '../corpora.js';
import { printTable, speeds } from '../measure.js';
import { CUTTERS, PEER } from '../peers.js';

const SPACED = ['medical-forum', 'patent', 'novel-zhuxian'].map((set) => `${set}/test.txt`);
const STANDARDS = 'standards/dev.jsonl';

/** Terms are proposed from a set's text without its spaces, and then checked against its words. */
function measure(name: string, gold: string[][]): (string | number)[] {
  const lines = gold.map((words) => words.join(''));
  const vocabulary = new Set(gold.flat());
  const terms = discoverTerms(lines);
  const precision = (some: typeof terms): number =>
    (100 * some.filter(({ word }) => vocabulary.has(word)).length) / some.length;
  const f1 = (words: typeof terms): number => 100 * score(gold, lines.map(createSegmenter({ words }).cut)).f1;
  const preferred = 100 * score(gold, lines.map(createSegmenter({ preferredWords: terms }).cut)).f1;
  return [name, String(terms.length), precision(terms), f1([]), f1(terms), preferred];
}

export function run(corpora: Corpora): void {
  if (!corpora.have(STANDARDS, ...SPACED)) return;
  const clauses = corpora.read(STANDARDS).trim().split('\n');
  printTable(
    ['discover', 'terms', '% that are gold words', 'F1 without', 'as words', 'as preferredWords'],
    [
      measure(
        STANDARDS,
        clauses.map((line) => JSON.parse(line).words),
      ),
      ...SPACED.map((name) => measure(name, corpora.gold(name))),
    ],
  );
  const text = corpora.lines().join('\n');
  const speed = speeds({ discoverTerms, 'tag alone': tag, [`${PEER} cut`]: CUTTERS[PEER] }, [text], 3);
  printTable([`${text.length} characters`, 'million characters a second'], Object.entries(speed));
}
