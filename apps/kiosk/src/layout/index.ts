// Which monitor shows what. All of it is pure.
export * from './draft';
export * from './layouts';
export type { Monitor } from './monitor';
export { place, type Placement } from './place';
