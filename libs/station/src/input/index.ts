export { softKeysOf } from './soft-keys';
