export { Random } from '../corpus/random.js';
