// How the assets of a venue's packs reach whatever draws or sounds a mission.
export { default as AssetSupply } from './AssetSupply.vue';
