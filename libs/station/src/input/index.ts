// From keys, buttons and axes to controls, by bindings that are data. None of this needs a page.
export * from './actions';
export * from './axes';
export * from './capture';
export * from './device';
export * from './labels';
export * from './rebind';
