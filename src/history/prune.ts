export { detailToKeep, KEPT_CHECKPOINTS, prune } from './retention.js';
