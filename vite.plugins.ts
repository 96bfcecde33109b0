// What the builds for a browser share.
import type { Plugin } from 'vite';

/** The glTF library loads Node's modules only for its file reader, which no page uses. */
export const withoutGltfFiles: Plugin = {
  name: 'without-gltf-files',
  enforce: 'pre',
  resolveId: (id, importer) =>
    id.startsWith('node:') && importer?.includes('@gltf-transform') ? { id, external: true } : null,
};
