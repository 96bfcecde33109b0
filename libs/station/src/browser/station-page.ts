// The page's side of a station: it starts the Worker, mirrors its state, and changes app on orders.
import type { StationRole, StationStatus } from '@podbay/formats';
import { loadMission, type Controls } from '@podbay/sim';
import { shallowRef, type ShallowRef } from 'vue';
import { BLANK_SCREEN, type ScreenReport } from '../screen-report';
import { UNCONNECTED } from '../station';
import { keepIdentity, proposeIdentity, type Identity } from './identity';
import { LiveFeed } from './live-feed';
import type { ToPage, ToWorker } from './messages';

export interface StationPage {
  readonly status: Readonly<ShallowRef<StationStatus>>;
  /** The mission of its latest egg. */
  readonly feed: Readonly<ShallowRef<LiveFeed | null>>;
  /** For the routes that a paired station may call. */
  readonly authorization: string;
  /** The station counts as ready only once this has named its mission. */
  reportScreen(change: Partial<ScreenReport>): void;
  sendControls(controls: Controls): void;
  callForHelp(): void;
  /** Called each tick while it is in a room, whether or not the page is being drawn. */
  onTick(listener: () => void): void;
}

/** `app` is the role that the calling app plays. Given any other, the page moves to that one's app. */
export async function openStation(app: StationRole): Promise<StationPage> {
  for (let attempt = 1; ; attempt++) {
    const identity = proposeIdentity(attempt);
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const page = runStation(app, identity, worker);
    if (!identity.automatic || !(await isTurnedDown(worker))) {
      keepIdentity(identity);
      return page;
    }
    worker.terminate();
  }
}

/** It settles before any egg or orders arrive, so that the app is watching when they do. */
function isTurnedDown(worker: Worker): Promise<boolean> {
  return new Promise((resolve) => {
    worker.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
      if (data.type !== 'status') return;
      const { online, dismissal } = data.status;
      if (online || dismissal) resolve(dismissal === 'taken');
    });
  });
}

function runStation(app: StationRole, identity: Identity, worker: Worker): StationPage {
  const { slot, secret, automatic } = identity;
  const post = (message: ToWorker): void => worker.postMessage(message);
  const status = shallowRef(UNCONNECTED);
  const feed = shallowRef<LiveFeed | null>(null);
  const tickListeners: (() => void)[] = [];
  let screen = BLANK_SCREEN;
  const reportScreen = (change: Partial<ScreenReport>): void =>
    post({ type: 'screen', screen: (screen = { ...screen, ...change }) });
  /** Ahead of `feed` from an amended egg until its snapshot, so that the picture never goes blank. */
  let latest: LiveFeed | null = null;

  worker.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
    switch (data.type) {
      case 'status': {
        const role = data.status.orders?.station.role ?? app;
        if (role === app) return void (status.value = data.status);
        worker.terminate();
        const settings = new URLSearchParams(location.search);
        settings.set('slot', slot);
        return location.replace(`/${role}?${settings}`);
      }
      case 'mission':
        latest =
          data.mission &&
          new LiveFeed(data.mission.id, loadMission(data.mission.files), data.mission.seat);
        if (latest?.missionId !== feed.value?.missionId) feed.value = latest;
        return;
      case 'reload':
        return location.reload();
      case 'frame':
        latest?.receive(data.frame);
        feed.value = latest;
        return;
      case 'tick':
        feed.value?.tick(data);
        for (const listener of tickListeners) listener();
    }
  });

  const suggestedRole = location.pathname.startsWith(`/${app}`) ? app : null;
  reportScreen({ version: import.meta.env.PODBAY_VERSION });
  post({ type: 'dial', consoleUrl: location.origin, hello: { secret, suggestedRole, automatic } });
  return {
    status,
    feed,
    authorization: `Bearer ${secret}`,
    reportScreen,
    callForHelp: () => post({ type: 'help' }),
    sendControls: (controls) => post({ type: 'controls', controls }),
    onTick: (listener) => tickListeners.push(listener),
  };
}
