export { type ClauseModelOptions, type LabelledClause, trainClauseModel } from '../../train/standards/train.js';
