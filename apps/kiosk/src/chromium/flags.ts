// The command line that makes Chrome or Chromium a kiosk.
import type { Trust } from '../shell/desktop';

const KIOSK = [
  '--kiosk',
  '--kiosk-printing',
  // The shell opens every window, and the browser outlives its last one.
  '--no-startup-window',
  // There is no port for another program to find, and the browser ends when the kiosk does.
  '--remote-debugging-pipe',
  // Keys, the staff's among them, would be dropped until a page had first been drawn.
  '--allow-pre-commit-input',
  '--disable-pinch',
  '--overscroll-history-navigation=0',
  '--autoplay-policy=no-user-gesture-required',
  // The shell judges each popup instead.
  '--disable-popup-blocking',
  // A pod whose graphics driver fails is slow, rather than blank.
  '--enable-unsafe-swiftshader',
];

const NEVER_THROTTLED = [
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
];

const NEVER_ASKING = [
  '--no-first-run',
  '--no-default-browser-check',
  '--noerrdialogs',
  '--hide-crash-restore-bubble',
  '--disable-hang-monitor',
  '--disable-search-engine-choice-screen',
  '--deny-permission-prompts',
  '--password-store=basic',
  '--use-mock-keychain',
];

const NO_OTHER_BUSINESS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-component-extensions-with-background-pages',
  '--disable-default-apps',
  '--disable-extensions',
  '--disable-sync',
  '--disable-breakpad',
  '--no-proxy-server',
  '--disable-features=Translate,MediaRouter,OptimizationHints,AutofillServerCommunication,BackForwardCache',
];

export function kioskFlags(profileDir: string, trust: Trust | null, isRoot: boolean): string[] {
  return [
    `--user-data-dir=${profileDir}`,
    ...KIOSK,
    ...NEVER_THROTTLED,
    ...NEVER_ASKING,
    ...NO_OTHER_BUSINESS,
    ...(trust ? [`--unsafely-treat-insecure-origin-as-secure=${trust.origin}`] : []),
    ...(trust?.keyHash ? [`--ignore-certificate-errors-spki-list=${trust.keyHash}`] : []),
    // Wayland lets no program place its windows.
    ...(process.platform === 'linux' ? ['--ozone-platform=x11'] : []),
    // Chromium has no sandbox for root, and will not start unless it is told so.
    ...(isRoot ? ['--no-sandbox'] : []),
  ];
}
