import * as api from '../jieba/api.js';

export * from '../jieba/api.js';
/** Both jieba packages are CommonJS, so their users often import the whole module as the default. */
export default api;
