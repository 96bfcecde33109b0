// Reads and checks content packs, for commands and for the server alike.
export { checkPack, packNameOf, type Pack, type PackCheck } from './check-pack';
export type { PackEntries, PackEntry } from './entries';
export { readPackAt } from './read-folder';
export { readPackZip } from './read-zip';
