// The cockpit's panel: its displays, and what their soft keys do.
export * from './soft-keys';
export * from './panel';
export { displaysOf, pagesOf, rowsOf } from './rows';
