export { loadDictionary, loadModel, saveModel } from '../node/load.js';
