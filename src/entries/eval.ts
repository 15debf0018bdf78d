export { type Score, score } from '../eval/score.js';
