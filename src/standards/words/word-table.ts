const SLOTS = 1 << 13;

interface Entry<Value> {
  word: string;
  value: Value;
  next: Entry<Value> | undefined;
}

function slotOf(word: string): number {
  return (word.charCodeAt(0) * 31 + word.charCodeAt(word.length - 1) * 7 + word.length) & (SLOTS - 1);
}

/** A map from words, for asking about every word of a clause. A `Map` would first hash each, and most are in no list. */
export class WordTable<Value> {
  private readonly slots = new Array<Entry<Value> | undefined>(SLOTS).fill(undefined);

  get(word: string): Value | undefined {
    let entry = word === '' ? undefined : this.slots[slotOf(word)];
    while (entry && entry.word !== word) entry = entry.next;
    return entry?.value;
  }

  /** A later value hides an earlier one. */
  set(word: string, value: Value): void {
    this.slots[slotOf(word)] = { word, value, next: this.slots[slotOf(word)] };
  }
}
