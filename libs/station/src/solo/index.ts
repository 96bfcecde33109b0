// A pod that flies alone.
export * from './flight';
export * from './plans';
export * from './solo';
