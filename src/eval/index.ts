export { type Score, score } from './score.js';
