// The pieces of screen that more than one app shows. None of them loads three.js.
export { default as FittedName } from './FittedName.vue';
export { ownName } from './own-name';
export { default as PodbayLogo } from './PodbayLogo.vue';
export { layOutSheets } from './printout';
export { default as RankInsignia } from './RankInsignia.vue';
export { default as ScoreTable } from './ScoreTable.vue';
export { default as StationBackdrop } from './StationBackdrop.vue';
export { default as StationShell } from './StationShell.vue';
