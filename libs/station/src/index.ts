// What every host does: join, follow the clock, and run the loop. None of this needs a page.
export * from './dial';
export * from './frame-parser';
export * from './host';
export * from './screen-report';
export * from './silence';
export * from './simulate';
export * from './sitelink/notice';
export * from './solo';
export * from './spectator';
export * from './station';
