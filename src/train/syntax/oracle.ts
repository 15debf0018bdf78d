// The moves that build a tree. Heads are indexed from 1.
import { LEFT, RIGHT, SHIFT } from '../../parse/states.js';

/** The moves, as far as they go, and the words left on the stack: more than one if arcs cross. */
function follow(heads: Int32Array): { moves: number[]; stack: number[] } {
  const waiting = new Int32Array(heads.length);
  for (let word = 1; word < heads.length; word++) waiting[heads[word]]++;
  const moves: number[] = [];
  const stack: number[] = [];
  for (let word = 1; word < heads.length; word++) {
    moves.push(SHIFT);
    let top = word;
    for (let below = stack.at(-1); below !== undefined; below = stack.at(-1)) {
      if (heads[below] === top && waiting[below] === 0) moves.push(LEFT);
      else if (heads[top] === below && waiting[top] === 0) {
        moves.push(RIGHT);
        top = below;
      } else break;
      waiting[top]--;
      stack.pop();
    }
    stack.push(top);
  }
  return { moves, stack };
}

/** The moves for a tree. No moves make arcs that cross, so those are lifted to the head's head until they do not. */
export function movesFor(tree: Int32Array): number[] {
  const heads = tree.slice();
  for (;;) {
    const { moves, stack } = follow(heads);
    if (stack.length === 1) return moves;
    const stuck = stack.filter((word) => heads[word] !== 0 && heads[heads[word]] !== 0);
    const hasChild = new Set(stack.map((word) => heads[word]));
    // A word that is stuck with no child to wait for has something foreign between it and its head.
    for (const word of stuck) if (!hasChild.has(word)) heads[word] = heads[heads[word]];
  }
}
