// Goes through a text, and hands on the runs of characters that may hold entities. Training and finding share it.
import { withRoom } from '../base/growable.js';
import { Features } from '../learn/feature-list.js';
import { Atom } from '../text/atom.js';
import { readAtom } from '../text/atoms.js';
import { Char, classAt, isHan } from '../text/characters.js';
import { AFTER, BEFORE, CHARACTER, Near, SCREEN, WORD } from './features.js';
import { placeOf } from './labels.js';
import { type Names, PLAIN } from './names.js';
import { At, FIRST_ROW, hashUnits, Passage, ROW, unitTable } from './passage.js';
import { SpanDescriber } from './spans.js';

/** A model, or its trainer. */
export interface RunJudge {
  /** Whether the word from `start` to `end` may be in an entity. The run is open if the word before it passed. */
  screen(features: Features, isRunOpen: boolean, start: number, end: number): boolean;
  /** Takes the features of the character at `index` in the run. */
  addCharacter(features: Features, index: number): void;
  /** Ends a run of `length` characters. */
  finishRun(run: Run, length: number): void;
}

export interface Run {
  /** Character i spans `offsets[i]` to `offsets[i + 1]` of the text. */
  readonly offsets: Int32Array;
  /** The features of the characters `from..to` as one entity. The next call overwrites them. */
  describeSpan(from: number, to: number): Features;
}

export class RunReader implements Run {
  offsets = new Int32Array(256);
  /** The row of each character's word. */
  private wordRows = new Int32Array(256);
  private text = '';
  private names!: Names;
  private readonly passage = new Passage();
  private readonly spans = new SpanDescriber(this.passage.rows);
  private readonly features = new Features();
  private readonly facts = new Int32Array(Near.role + 1);
  private readonly atom = new Atom();

  constructor(private readonly judge: RunJudge) {}

  /** `ends` holds where each of the text's `count` tokens ends. */
  read(text: string, ends: Int32Array, count: number, names: Names): void {
    this.text = text;
    this.names = names;
    for (let token = 0; token < count; ) {
      token = this.passage.read(text, ends, token, count);
      this.passage.lookUp(text, names);
      let length = 0;
      for (let row = FIRST_ROW; row <= this.passage.end; row += ROW) {
        if (row < this.passage.end && this.passesScreen(row, length > 0)) length = this.addWord(text, row, length);
        else if (length > 0) {
          this.judge.finishRun(this, length);
          length = 0;
        }
      }
    }
    this.text = '';
  }

  describeSpan(from: number, to: number): Features {
    const { text, offsets, wordRows, features } = this;
    this.spans.spell(text, offsets[from], offsets[to], this.names);
    this.spans.describe(offsets[from], offsets[to], wordRows[from], wordRows[to - 1], features);
    return features;
  }

  private characterEnd(text: string, start: number, wordEnd: number): number {
    if (start + 1 === wordEnd) return wordEnd;
    if (isHan(text.charCodeAt(start)) && classAt(text, start + 1) !== Char.Mark) return start + 1;
    readAtom(text.slice(start, wordEnd), 0, this.atom);
    return start + this.atom.end;
  }

  private describeCharacter(text: string, row: number, start: number, end: number): void {
    const { passage, features, facts } = this;
    const { rows } = passage;
    const units = unitTable();
    const from = rows[FIRST_ROW + At.start];
    const to = rows[passage.end - ROW + At.end];
    const isFirst = start === rows[row + At.start];
    const isLast = end === rows[row + At.end];
    facts[Near.before2] = start - 2 < from ? 0 : units[text.charCodeAt(start - 2)];
    facts[Near.before] = start - 1 < from ? 0 : units[text.charCodeAt(start - 1)];
    facts[Near.character] = hashUnits(text, start, end);
    facts[Near.after] = end >= to ? 0 : units[text.charCodeAt(end)];
    facts[Near.after2] = end + 1 >= to ? 0 : units[text.charCodeAt(end + 1)];
    facts[Near.place] = rows[row + At.place] = placeOf(isFirst, isLast);
    facts[Near.role] = rows[row + At.role];
    features.clear();
    CHARACTER.describe(facts, 0, features);
    WORD.describe(rows, row, features);
    if (isFirst) BEFORE.describe(rows, row, features);
    if (isLast) AFTER.describe(rows, row, features);
  }

  /** Adds a word's characters to a run that has `length` already, and returns its new length. */
  private addWord(text: string, row: number, length: number): number {
    const wordEnd = this.passage.rows[row + At.end];
    let index = length;
    for (let start = this.passage.rows[row + At.start]; start < wordEnd; index++) {
      const end = this.characterEnd(text, start, wordEnd);
      if (index + 2 > this.offsets.length) {
        this.offsets = withRoom(this.offsets, index + 2);
        this.wordRows = withRoom(this.wordRows, index + 2);
      }
      this.wordRows[index] = row;
      this.offsets[index] = start;
      this.offsets[index + 1] = end;
      this.describeCharacter(text, row, start, end);
      this.judge.addCharacter(this.features, index);
      start = end;
    }
    return index;
  }

  private passesScreen(row: number, isRunOpen: boolean): boolean {
    const { rows } = this.passage;
    if (rows[row + At.flags] & PLAIN && rows[row + At.match] === 0) return false;
    this.features.clear();
    SCREEN.describe(rows, row, this.features);
    return this.judge.screen(this.features, isRunOpen, rows[row + At.start], rows[row + At.end]);
  }
}
