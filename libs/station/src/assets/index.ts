// How a page gets its missions' assets. None of this needs a station.
export * from './asset-loader';
export * from './assets-at';
