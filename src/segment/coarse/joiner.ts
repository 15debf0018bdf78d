// Coarse words are unions of fine ones. One pass joins a term or a quantity forwards from its first word, and a name
// backwards from its last.
import shipped from '#models/coarse';
import { once } from '../../base/once.js';
import type { Model } from '../../model/file.js';
import { openModel, unknownFeatures } from '../../model/open.js';
import type { FixedTest } from '../user-words.js';
import { HashedList, lastOfTerm } from './hashed-list.js';
import { COARSE_FEATURES } from './name-features.js';
import { NameFinder } from './names.js';
import { QuantityFinder } from './quantities.js';
import { Reading } from './reading.js';

const SHARED_LENGTH = 1 << 14;

interface Joining {
  /** Whether the word from `start` to `end` is one that the user asked for, which joins no other. */
  isFixed: FixedTest | undefined;
  joinsQuantities: boolean;
}

/** Whether the words from `first`, which starts at `start`, to `last` may be joined. */
function areFree({ isFixed }: Joining, ends: Int32Array, first: number, last: number, start: number): boolean {
  for (let i = first; isFixed && i <= last; i++) if (isFixed(i === first ? start : ends[i - 1], ends[i])) return false;
  return true;
}

export class Joiner {
  private readonly terms: HashedList;
  private readonly names: NameFinder;
  private readonly quantities = new QuantityFinder();
  private readonly reading = new Reading(SHARED_LENGTH);

  constructor(model: Model) {
    if (model.card.features !== COARSE_FEATURES) throw unknownFeatures(model);
    this.terms = new HashedList(model, 'terms');
    this.names = new NameFinder(model);
  }

  /** Joins the `count` words that end at `ends`, in place, and returns how many are left. */
  join(source: string, ends: Int32Array, count: number, joining: Joining): number {
    const { terms, names, quantities } = this;
    const text = (source.length <= SHARED_LENGTH ? this.reading : new Reading(source.length)).read(source);
    const { units } = text;
    let kept = 0;
    for (let word = 0, start = 0; word < count; word++) {
      let end = ends[word];
      // Most words fail all three tests, which then cost one branch that is easy to predict.
      const opens =
        terms.mayHold(text.hashOf(start, ends[Math.min(word + 1, count - 1)])) | quantities.opensNumber(units[start]);
      if (opens | names.mayBeHead(text, start, end)) {
        if (opens) word = this.lastJoined(text, ends, count, word, start, joining);
        end = ends[word];
        if (kept > 0 && names.isHead(text, start, end)) {
          ends[kept] = end;
          const first = names.firstOfName(text, ends, kept, word + 1 < count ? ends[word + 1] : end);
          if (areFree(joining, ends, first, kept, first > 0 ? ends[first - 1] : 0)) kept = first;
        }
      }
      ends[kept++] = end;
      start = end;
    }
    return kept;
  }

  /** The last word of the term or the quantity that starts with word `first`. */
  private lastJoined(
    text: Reading,
    ends: Int32Array,
    count: number,
    first: number,
    start: number,
    joining: Joining,
  ): number {
    let last = lastOfTerm(this.terms, text, ends, count, first, start);
    if (last === first && joining.joinsQuantities)
      last = this.quantities.lastOfQuantity(text, ends, count, first, start);
    return last > first && areFree(joining, ends, first, last, start) ? last : first;
  }
}

/** Its model is not read until this is called. */
export const sharedJoiner = /* @__PURE__ */ once(() => new Joiner(openModel(shipped(), 'coarse')));
