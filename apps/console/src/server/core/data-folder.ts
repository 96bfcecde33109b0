// The names in a data folder that more than one part of the console must agree on.

/** It has the spools and the venue's content too. */
export const DATABASE_FILE = 'podbay.db';
export const JOURNALS_FOLDER = 'journals';
export const TAPES_FOLDER = 'tapes';
