// How the kiosk's installers are made, from `dist/kiosk`. Paths are from the checkout's root.
import type { Configuration } from 'electron-builder';

const ICON = 'libs/render/src/theme/mark.svg';
const SHOWN_NAME = 'Podbay Kiosk';

export default {
  appId: 'podbay.kiosk',
  directories: { app: 'dist/kiosk', output: 'installers' },
  files: ['main.js', 'preload.cjs', 'pages'],
  // Everything is bundled. Without this, the console's dependencies would be packed as well.
  beforeBuild: () => false,
  publish: null,
  artifactName: 'podbay-kiosk-${version}-${arch}.${ext}',
  executableName: 'podbay-kiosk',
  // A Debian package must name a home page and a maintainer, and Podbay has neither.
  extraMetadata: { homepage: 'https://podbay.invalid' },

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // A station has no cookie to keep, and the key would need a keyring that someone unlocks.
    enableCookieEncryption: false,
  },

  win: { target: 'nsis', icon: ICON },
  // For every account, so that the one which runs the kiosk need not be able to change it.
  nsis: { perMachine: true, runAfterFinish: false, shortcutName: SHOWN_NAME },

  // Not an AppImage: only a package can install the AppArmor profile that the sandbox needs on Ubuntu.
  linux: {
    target: 'deb',
    syncDesktopName: true,
    desktop: { entry: { Name: SHOWN_NAME } },
    icon: ICON,
    category: 'Game',
    maintainer: 'Podbay <kiosk@podbay.invalid>',
  },
} satisfies Configuration;
