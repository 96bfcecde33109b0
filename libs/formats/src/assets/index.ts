// Images, models and sounds that a venue brings. Their decoders are reached through `readAsset`.
export * from './asset';
export * from './asset-cache';
export * from './asset-news';
export * from './assets';
export * from './card';
export * from './foreign';
export * from './image/image';
export * from './inspect';
export * from './model/model';
export * from './model/posed-surfaces';
export * from './model/posture';
export * from './sound/sound';
