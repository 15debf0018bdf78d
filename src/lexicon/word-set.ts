import { argumentError, excerpt, QieciError } from '../text/errors.js';
import { foldUnit } from '../text/fold.js';
import { withRoom } from '../text/growable.js';
import { MAX_WORD_LENGTH, type WordEntry } from './dictionary.js';
import { ROOT, Trie } from './trie.js';

/** A bare word, or a word with its tag. */
export type UserWord = string | WordEntry;

function textOf(entry: UserWord): string {
  const word = typeof entry === 'string' ? entry : entry?.word;
  if (typeof word !== 'string') throw argumentError('a word', 'a string or { word, tag }', entry);
  if (word.length > MAX_WORD_LENGTH) {
    throw new QieciError('LIMIT_EXCEEDED', `a word has at most ${MAX_WORD_LENGTH} characters: ${excerpt(word)}`);
  }
  return word;
}

/** Users' words, which match text whatever its case, width and script. */
export class WordSet {
  size = 0;
  /** No word has ever been longer than this. */
  maxLength = 0;
  private readonly trie = new Trie();
  /** For each node: 0 if it is no word, or else one more than its tag's index in `tags`. */
  private marks = new Int32Array(8);
  private readonly tags: (string | undefined)[] = [undefined];
  private readonly tagMarks = new Map<string | undefined, number>([[undefined, 1]]);

  add(entry: UserWord): void {
    const word = textOf(entry);
    if (word === '') return;
    let node = ROOT;
    for (let i = 0; i < word.length; i++) node = this.trie.addChild(node, foldUnit(word.charCodeAt(i)));
    this.marks = withRoom(this.marks, this.trie.size);
    if (this.marks[node] === 0) this.size++;
    const tag = typeof entry === 'string' ? undefined : entry.tag;
    if (!this.tagMarks.has(tag)) this.tagMarks.set(tag, this.tags.push(tag));
    this.marks[node] = this.tagMarks.get(tag) as number;
    this.maxLength = Math.max(this.maxLength, word.length);
  }

  /** Returns whether the word was there. */
  delete(entry: UserWord): boolean {
    const word = textOf(entry);
    const node = this.find(word, 0, word.length);
    if (this.marks[node] === 0) return false;
    this.marks[node] = 0;
    this.size--;
    return true;
  }

  has(text: string, start = 0, end = text.length): boolean {
    return this.marks[this.find(text, start, end)] !== 0;
  }

  tagOf(word: string): string | undefined {
    return this.tags[Math.max(this.marks[this.find(word, 0, word.length)] - 1, 0)];
  }

  /** The words as they are matched: folded, in the order in which their paths were made. */
  *entries(): Iterable<WordEntry> {
    for (let node = 1; node < this.trie.size; node++) {
      if (this.marks[node] === 0) continue;
      yield { word: String.fromCharCode(...this.trie.pathOf(node)), tag: this.tags[this.marks[node] - 1] };
    }
  }

  /**
   * How many of the spans from `first` to `limit` the longest word at `first` covers, or 0. Span i of `text` starts at
   * `starts[i]`, and a word must end where a span does.
   */
  longestAt(text: string, starts: Int32Array, first: number, limit: number): number {
    const { trie, marks } = this;
    let longest = 0;
    let node = ROOT;
    let offset = starts[first];
    for (let span = first + 1; span <= limit; span++) {
      for (const end = starts[span]; offset < end; offset++) {
        node = trie.child(node, foldUnit(text.charCodeAt(offset)));
        if (node === 0) return longest;
      }
      if (marks[node] !== 0) longest = span - first;
    }
    return longest;
  }

  private find(text: string, start: number, end: number): number {
    let node = ROOT;
    for (let i = start; i < end; i++) {
      node = this.trie.child(node, foldUnit(text.charCodeAt(i)));
      if (node === 0) break;
    }
    return node;
  }
}
