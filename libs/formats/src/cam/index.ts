export * from './cam';
export * from './read-cam';
export * from './write-cam';
