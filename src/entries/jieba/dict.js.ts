// `qieci/jieba/dict.js`: Node makes users of @node-rs/jieba write the extension.
import { dict, idf } from '../../jieba/built-in.js';

export { dict, idf };
export default { dict, idf };
