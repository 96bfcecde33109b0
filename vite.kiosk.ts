// How the kiosk's three scripts are built, each into one file. With its pages they make `dist/kiosk`
// a whole Electron app, which needs no `node_modules`.
import { fileURLToPath } from 'node:url';
import { defineConfig, type EnvironmentOptions, type Plugin } from 'vite';
import manifest from './package.json' with { type: 'json' };

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

function script(source: string, file: string): EnvironmentOptions {
  return {
    consumer: 'server',
    resolve: { noExternal: true, external: ['electron'] },
    build: {
      target: 'node20',
      outDir: fromRoot('dist/kiosk'),
      emptyOutDir: false,
      rolldownOptions: {
        input: fromRoot(`apps/kiosk/src/${source}`),
        output: {
          format: file.endsWith('.cjs') ? 'cjs' : 'es',
          entryFileNames: file,
          codeSplitting: false,
        },
      },
    },
  };
}

const SCRIPTS = {
  main: script('electron/main.ts', 'main.js'),
  // A sandboxed preload cannot be a module.
  preload: script('electron/preload.ts', 'preload.cjs'),
  launch: script('launch/main.ts', 'launch.js'),
};

const appManifest: Plugin = {
  name: 'app-manifest',
  applyToEnvironment: ({ name }) => name === 'main',
  generateBundle() {
    const app = {
      name: 'podbay-kiosk',
      // It names the folder under /opt, and Chromium's sandbox cannot start from a path with a space.
      productName: 'PodbayKiosk',
      description: 'Makes a PC a station of a Podbay console',
      author: 'Podbay',
      version: manifest.version,
      license: manifest.license,
      desktopName: 'podbay-kiosk.desktop',
      type: 'module',
      main: 'main.js',
    };
    this.emitFile({ type: 'asset', fileName: 'package.json', source: JSON.stringify(app) });
  },
};

export default defineConfig({
  root: fromRoot('apps/kiosk'),
  logLevel: 'warn',
  plugins: [appManifest],
  environments: SCRIPTS,
  builder: {
    async buildApp(builder) {
      for (const environment of Object.values(builder.environments)) {
        if (environment.name in SCRIPTS) await builder.build(environment);
      }
    },
  },
});
