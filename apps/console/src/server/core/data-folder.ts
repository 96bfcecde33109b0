// The names in a data folder that more than one part of the console must agree on.

/** It has the spools too, and the list of packs. */
export const DATABASE_FILE = 'podbay.db';
export const CONTENT_FOLDER = 'content';
export const JOURNALS_FOLDER = 'journals';
export const TAPES_FOLDER = 'tapes';
