import { dict, idf } from '../../jieba/built-in.js';

export { dict, idf };
export default { dict, idf };
