// The names that the main process and the preload share.

/** The shell's own pages have a scheme of their own, which only their session serves. */
export const PAGES_SCHEME = 'podbay';

export const CHANNELS = {
  displays: 'station:displays',
  print: 'station:print',
  view: 'panel:view',
  request: 'panel:request',
} as const;
