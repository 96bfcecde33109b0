// What the tactical map shows: tracks, wrecks and heat.
export * from './chart';
export * from './heat';
