// Rosters as files, and the rules by which callsigns are found and blocked.
export * from './blocklist';
export * from './csv';
export * from './fold';
export * from './read-roster';
export { MAX_ROW_CHARACTERS } from './rows';
