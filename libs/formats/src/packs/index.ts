// What a content pack may hold, and how every fault in its text is found.
export * from './fault-finder';
export * from './lone-files';
export * from './manifest';
export * from './pack-files';
export * from './problem';
