// The shell's desktop, made of Electron.
import { app, Menu, powerSaveBlocker, protocol, screen, session, type Session } from 'electron';
import type { Monitor } from '../layout';
import type { Desktop, Trust } from '../shell/desktop';
import { isAccepted } from './certificate';
import { PAGES_SCHEME } from './channels';
import { openPanel, servePage } from './panel';
import { openStation } from './station';

const SWITCHES = [
  'disable-background-timer-throttling',
  'disable-backgrounding-occluded-windows',
  'disable-renderer-backgrounding',
  'enable-unsafe-swiftshader',
  'no-proxy-server',
];
const MONITOR_EVENTS = ['display-added', 'display-removed', 'display-metrics-changed'];
const ACCEPT = 0;
const LEAVE_TO_CHROMIUM = -3;

/** Call it before the app is ready. */
export async function openDesktop(trust: Trust | null): Promise<Desktop> {
  prepareApp(trust);
  await app.whenReady();
  powerSaveBlocker.start('prevent-display-sleep');

  const stations = restrict(session.defaultSession);
  stations.setCertificateVerifyProc(({ hostname, certificate }, answer) =>
    answer(isAccepted(trust, hostname, certificate.data) ? ACCEPT : LEAVE_TO_CHROMIUM),
  );
  const panels = restrict(session.fromPartition('panels'));
  panels.protocol.handle(PAGES_SCHEME, servePage);

  return {
    trust,
    monitors: async () => screen.getAllDisplays().map(monitorOf),
    onMonitorsChange(listener) {
      const emitter: NodeJS.EventEmitter = screen;
      for (const event of MONITOR_EVENTS) emitter.on(event, listener);
      return () => MONITOR_EVENTS.forEach((event) => emitter.off(event, listener));
    },
    openStation: async (bounds, events) => openStation(bounds, events),
    openPanel: async (bounds, events) => openPanel(panels, bounds, events),
  };
}

function prepareApp(trust: Trust | null): void {
  const { commandLine } = app;
  for (const name of SWITCHES) commandLine.appendSwitch(name);
  // A keyring would ask to be unlocked.
  commandLine.appendSwitch('password-store', 'basic');
  if (trust) commandLine.appendSwitch('unsafely-treat-insecure-origin-as-secure', trust.origin);
  // Playwright passes this flag when it is root, for whom Chromium has no sandbox.
  if (!commandLine.hasSwitch('no-sandbox')) app.enableSandbox();
  // Otherwise a graphics driver that fails a few times costs the console its WebGL for good.
  app.disableDomainBlockingFor3DAPIs();
  protocol.registerSchemesAsPrivileged([
    { scheme: PAGES_SCHEME, privileges: { standard: true, secure: true } },
  ]);
  Menu.setApplicationMenu(null);
  // With no listener the app would quit, and the shell is sometimes between windows.
  app.on('window-all-closed', () => undefined);
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-prevent-unload', (event) => event.preventDefault());
  });
}

/** Electron's default is to grant everything. */
function restrict(session: Session): Session {
  session.setPermissionCheckHandler(() => false);
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setSpellCheckerEnabled(false);
  return session.on('will-download', (event) => event.preventDefault());
}

function monitorOf({ id, label, bounds }: Electron.Display): Monitor {
  const isPrimary = id === screen.getPrimaryDisplay().id;
  // A negative id stands for one that is not known.
  return { id: id < 0 ? null : String(id), label, bounds, isPrimary };
}
