// The page's side of a station: it starts the Worker, mirrors its state, and changes app on orders.
import type {
  CameraDirection,
  ContentFiles,
  ReviewCommand,
  StationRole,
  StationStatus,
} from '@podbay/formats';
import { HANDS_OFF, loadMission, type Controls } from '@podbay/sim';
import { computed, shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import { AssetLoader, assetsAt } from '../assets';
import { BLANK_SCREEN, type ScreenReport } from '../screen-report';
import { Solo, type SoloKind } from '../solo';
import { UNCONNECTED } from '../station';
import { keepIdentity, proposeIdentity, type Identity } from './identity';
import { Listeners } from './listeners';
import { LiveFeed } from './live-feed';
import type { ToPage, ToWorker } from './messages';
import { fetchAssets } from './mission-assets';
import { request, type Method } from './request';
import { SoloFlights } from './solo-flights';
import { buildIn, keepUpdated } from './updates';

export interface StationPage {
  readonly status: Readonly<ShallowRef<StationStatus>>;
  /** What is being flown: the solo flight if there is one, or else the console's mission. */
  readonly feed: Readonly<Ref<LiveFeed | null>>;
  /** The mission of the console's latest egg. */
  readonly missionFeed: Readonly<ShallowRef<LiveFeed | null>>;
  readonly solo: Readonly<Ref<SoloKind | null>>;
  /** "Practice", or the name of the egg's file. */
  readonly soloTitle: Readonly<Ref<string | null>>;
  /** For the routes that a paired station may call. */
  readonly authorization: string;
  /** For any mission that it shows. Those of the console's latest egg are fetched unasked. */
  readonly assets: AssetLoader;
  /** Calls `/api/station/PATH`. @throws Error in the console's own words. */
  request<T>(method: Method, path: string, body?: unknown): Promise<T>;
  /** The station counts as ready only once this has named the console's mission. */
  reportScreen(change: Partial<ScreenReport>): void;
  sendControls(controls: Controls): void;
  callForHelp(): void;
  /** Called each tick while it is in a room, drawn or not. Returns what stops it. */
  onTick(listener: () => void): () => void;
  /** Called with what the console tells a camera ship to do. Returns what stops it. */
  onDirection(listener: (direction: CameraDirection) => void): () => void;
  /** Called with what the console tells a review station to do. Returns what stops it. */
  onReviewCommand(listener: (command: ReviewCommand) => void): () => void;
  /** Flies `training` alone until the launch. It does nothing unless a pilot is waiting for one. */
  practise(): Promise<void>;
  /** @throws Error for a faulty egg, or while the console has a mission on this pod. */
  flyEgg(text: string, fileName: string): Promise<void>;
  leaveSolo(): void;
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
  const authorization = `Bearer ${secret}`;
  const post = (message: ToWorker): void => worker.postMessage(message);
  const status = shallowRef(UNCONNECTED);
  const missionFeed = shallowRef<LiveFeed | null>(null);
  /** Ahead of `missionFeed` from an amended egg until its snapshot, so that the picture never goes blank. */
  let latest: LiveFeed | null = null;
  const assets = new AssetLoader(assetsAt('/api/station/assets', { authorization }));
  let stopFetching: (() => void) | undefined;
  const ticks = new Listeners();
  const directions = new Listeners<CameraDirection>();
  const reviewCommands = new Listeners<ReviewCommand>();

  const flights = new SoloFlights({
    onTick(feed) {
      solo.observe(feed.world, feed.now().phase);
      ticks.call();
    },
    onFailure: () => solo.leave(),
  });
  const solo: Solo = new Solo({
    duty: () => ({ orders: status.value.orders, loaded: latest }),
    fetchContent: () => request<ContentFiles>(authorization, 'GET', 'content'),
    newSeed: () => Math.floor(Math.random() * 2 ** 31),
    fly: (plan) => flights.fly(plan),
  });
  const { shown } = flights;
  // The real mech is not left with whatever was being held as the solo flight began.
  watch(shown, () => post({ type: 'controls', controls: HANDS_OFF }), { flush: 'sync' });

  let screen = BLANK_SCREEN;
  const reportScreen = (change: Partial<ScreenReport>): void =>
    post({ type: 'screen', screen: (screen = { ...screen, ...change }) });

  const receive = (message: ToPage): void => {
    switch (message.type) {
      case 'status': {
        const role = message.status.orders?.station.role ?? app;
        if (role === app) return void (status.value = message.status);
        worker.terminate();
        const settings = new URLSearchParams(location.search);
        settings.set('slot', slot);
        return location.replace(`/${role}?${settings}`);
      }
      case 'mission': {
        const { mission } = message;
        latest = mission && new LiveFeed(mission.id, loadMission(mission.files), mission.seat);
        const wanted = latest?.mission.assets;
        stopFetching?.();
        stopFetching = wanted?.cards.length ? fetchAssets(assets, wanted, reportScreen) : undefined;
        if (latest?.missionId !== missionFeed.value?.missionId) missionFeed.value = latest;
        return;
      }
      case 'reload':
        return location.reload();
      case 'pulse':
        return post(message);
      case 'direct':
        return directions.call(message.direction);
      case 'review':
        return reviewCommands.call(message.command);
      case 'frame':
        latest?.receive(message.frame);
        missionFeed.value = latest;
        return;
      case 'tick':
        missionFeed.value?.tick(message);
        if (!shown.value) ticks.call();
    }
  };
  worker.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
    receive(data);
    if (data.type !== 'tick') solo.review();
  });

  const suggestedRole = location.pathname.startsWith(`/${app}`) ? app : null;
  reportScreen({ version: import.meta.env.PODBAY_VERSION });
  const hello = { secret, suggestedRole, automatic, build: buildIn(document) };
  post({ type: 'dial', consoleUrl: location.origin, hello });
  keepUpdated(() => status.value.isUpdateDue);
  return {
    status,
    feed: computed(() => shown.value?.feed ?? missionFeed.value),
    missionFeed,
    solo: computed(() => shown.value?.plan.kind ?? null),
    soloTitle: computed(() => shown.value?.plan.title ?? null),
    authorization,
    assets,
    request: (method, path, body) => request(authorization, method, path, body),
    reportScreen,
    callForHelp: () => post({ type: 'help' }),
    sendControls: (controls) =>
      shown.value ? flights.sendControls(controls) : post({ type: 'controls', controls }),
    onTick: (listener) => ticks.add(listener),
    onDirection: (listener) => directions.add(listener),
    onReviewCommand: (listener) => reviewCommands.add(listener),
    practise: () => solo.practise().then(() => flights.started),
    flyEgg: (text, fileName) => solo.flyEgg(text, fileName).then(() => flights.started),
    leaveSolo: () => solo.leave(),
  };
}
