// What SiteLink's tests and its benchmark share.
export * from './internet';
export * from './witness';
