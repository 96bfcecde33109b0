// A pod's serial lines: its RIO board and its sign.
export * from './hardware';
export { keepAsking } from './keep-asking';
export { describePort } from './web-serial';
