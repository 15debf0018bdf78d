// The straight lines that a path paints. A table's rule may be a stroke, a thin filled shape or a thin picture.
import { boundsOf, lengthOf, type Point, type Stroke } from '../../layout/page.js';

export type Operators = typeof import('pdfjs-dist').OPS;
export type Matrix = ArrayLike<number>;
/** The corners of a figure, in order. A curve breaks it. */
export type Outline = Point[];

/** In points. A filled box that is thicker is shading. */
const THICKEST_RULE = 3.5;
/** In points. Shorter edges are the ends of rules, or belong to a character that is drawn. */
const SHORTEST_EDGE = 12;
const MAX_EDGES = 2000;

export function apply(m: Matrix, x: number, y: number): Point {
  return { x: m[0] * x + m[2] * y + m[4], y: m[1] * x + m[3] * y + m[5] };
}

/** The steps of a path as pdf.js 5 and later write them: each code is followed by its numbers. The last is 3 or 4. */
const [MOVE, LINE, CURVE, CLOSE] = [0, 1, 2, 3];

/** pdf.js 4 gives the steps and their numbers as two lists. */
export function interleave(OPS: Operators, steps: number[], numbers: number[]): number[] {
  let at = 0;
  const take = (count: number): number[] => {
    at += count;
    return numbers.slice(at - count, at);
  };
  return steps.flatMap((step) => {
    if (step === OPS.closePath) return [CLOSE];
    if (step === OPS.moveTo || step === OPS.lineTo) return [step === OPS.moveTo ? MOVE : LINE, ...take(2)];
    if (step !== OPS.rectangle) return step === OPS.curveTo ? [CURVE, ...take(6)] : [CURVE, 0, 0, ...take(4)];
    return rectangle(take(4));
  });
}

export function rectangle([x, y, width, height]: number[]): number[] {
  return [MOVE, x, y, LINE, x + width, y, LINE, x + width, y + height, LINE, x, y + height, CLOSE];
}

export function outlinesOf(path: ArrayLike<number>, matrix: Matrix): Outline[] {
  const outlines: Outline[] = [];
  let start: Point | undefined;
  for (let at = 0; at < path.length; ) {
    const step = path[at++];
    const closes = step >= CLOSE;
    at += closes ? 0 : step === CURVE ? 6 : 2;
    const point = closes ? start : apply(matrix, path[at - 2], path[at - 1]);
    if (step === MOVE) start = point;
    if (point && (closes || step === LINE)) outlines.at(-1)?.push(point);
    else if (point) outlines.push([point]);
  }
  return outlines;
}

export function edgesOf(outline: Outline): Stroke[] {
  return outline.slice(1).map((point, index) => [outline[index], point]);
}

/** A frame or a whole lattice of rules may be filled as one figure, whose edges then run in pairs, close together. */
export function rulesOfFill(outlines: Outline[]): Stroke[] {
  const edges = outlines.flatMap((outline) => edgesOf([...outline, outline[0]]));
  const spines = outlines.map(spineOf);
  if (edges.length < 6 || edges.length > MAX_EDGES || spines.every(({ length }) => length > 0)) return spines.flat();
  const isPaired = (edge: Stroke): boolean => {
    const [across, along] = Math.abs(edge[0].y - edge[1].y) < 0.1 ? (['y', 'x'] as const) : (['x', 'y'] as const);
    const points = [0.3, 0.5].map((share) => edge[0][along] + (edge[1][along] - edge[0][along]) * share);
    return edges.some(([from, to]) => {
      const gap = Math.abs(from[across] - edge[0][across]);
      const isParallel = Math.abs(from[across] - to[across]) < 0.1;
      return (
        isParallel &&
        gap > 0.1 &&
        gap <= THICKEST_RULE &&
        points.some((at) => (from[along] - at) * (to[along] - at) < 0)
      );
    });
  };
  const long = edges.filter((edge) => lengthOf(edge) > SHORTEST_EDGE);
  return long.length > 0 && long.every(isPaired) ? long : spines.flat();
}

/** The line along a filled figure, if it is thin. */
export function spineOf(outline: Outline): Stroke[] {
  if (outline.length < 3 || outline.length > 9) return [];
  const { left, right, top, bottom } = boundsOf(outline);
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  if (Math.min(right - left, bottom - top) <= THICKEST_RULE) {
    return [
      right - left >= bottom - top
        ? [
            { x: left, y },
            { x: right, y },
          ]
        : [
            { x, y: top },
            { x, y: bottom },
          ],
    ];
  }
  const edges = edgesOf([...outline, outline[0]]);
  const area = Math.abs(edges.reduce((sum, [from, to]) => sum + from.x * to.y - to.x * from.y, 0)) / 2;
  const longest = edges.reduce((a, b) => (lengthOf(b) > lengthOf(a) ? b : a));
  return area / lengthOf(longest) < THICKEST_RULE / 2 ? [longest] : [];
}
