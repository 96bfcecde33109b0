// Who the live cam follows, and from where.
export * from './by-hand';
export * from './cinematographer';
export * from './classic';
export * from './ranking-window';
export * from './ship';
export * from './survey';
export type * from './director';
export { filmShot, type Take } from './film';
export * from './foresight';
export { killsIn } from './measure';
export * from './spool-director';
