// The venue's live state, as the console pushes it.
import {
  DESK_NAMESPACE,
  type Alarm,
  type Desk,
  type DeskEvents,
  type DeskReadings,
  type DeskRequests,
  type MissionView,
  type Plot,
} from '@podbay/formats';
import { io, type Socket } from 'socket.io-client';
import { ref, shallowRef, watch } from 'vue';
import { queryClient } from './query-client';
import { refreshSession } from './session';

const RECONNECT_DELAY_MS = 1000;

/** Undefined until first heard. While the link is down it stays as it was last heard. */
export const liveDesk = shallowRef<Desk>();
export const liveAlarms = shallowRef<Alarm[]>([]);
export const deskLink = ref<'connecting' | 'live' | 'down'>('connecting');
/** The console sends `livePlots` only while this is set. */
export const watchingPlots = ref(false);
export const livePlots = shallowRef<Plot[]>([]);

/** The console's time, less `performance.now()`, which setting this screen's clock leaves alone. */
let consoleOriginMs = performance.timeOrigin;

/** The time on the console's clock, which this screen's may be far from. */
export function consoleNowMs(): number {
  return consoleOriginMs + performance.now();
}

/** Keeps `liveDesk` current, until the function that it returns is called. */
export function followDesk(): () => void {
  const socket: Socket<DeskEvents, DeskRequests> = io(DESK_NAMESPACE, {
    transports: ['websocket'],
    reconnectionDelayMax: RECONNECT_DELAY_MS,
  });
  let reconnectTimer: number | undefined;

  socket.on('desk', (desk, nowMs) => {
    consoleOriginMs = nowMs - performance.now();
    refetchAfter(desk);
    liveDesk.value = desk;
    deskLink.value = 'live';
  });
  socket.on('readings', (readings) => {
    liveDesk.value &&= withReadings(liveDesk.value, readings);
  });
  socket.on('alarms', (alarms) => (liveAlarms.value = alarms));
  socket.on('changed', () => void queryClient.invalidateQueries());
  socket.on('plots', (plots) => (livePlots.value = plots));

  const askForPlots = (): void => {
    livePlots.value = [];
    if (socket.connected) socket.emit('watch', watchingPlots.value);
  };
  socket.on('connect', askForPlots);
  const stopAsking = watch(watchingPlots, askForPlots);

  const onLost = (): void => {
    deskLink.value = 'down';
    if (socket.active) return;
    // socket.io gives up when it is turned away, which is most likely a session that has lapsed.
    void refreshSession();
    reconnectTimer = window.setTimeout(() => socket.connect(), RECONNECT_DELAY_MS);
  };
  socket.on('disconnect', onLost).on('connect_error', onLost);

  return () => {
    stopAsking();
    window.clearTimeout(reconnectTimer);
    socket.off().disconnect();
    liveDesk.value = undefined;
    liveAlarms.value = [];
    deskLink.value = 'connecting';
  };
}

/** Missions also change with nobody's hand on them, and one that ends changes every total. */
function refetchAfter({ missions }: Desk): void {
  const before = liveDesk.value?.missions ?? missions;
  const hasEnded = before.some(({ id }) => !missions.some((mission) => mission.id === id));
  if (hasEnded || deskLink.value === 'down') void queryClient.invalidateQueries();
  else if (statesOf(missions) !== statesOf(before)) {
    void queryClient.invalidateQueries({ queryKey: ['missions'] });
  }
}

function statesOf(missions: MissionView[]): string {
  return missions.map(({ id, state }) => `${id} ${state}`).join();
}

/** A change of state is left to the whole desk that follows it. */
function withReadings(desk: Desk, { stations, loaded }: DeskReadings): Desk {
  const missions = desk.missions.map(
    (shown) => loaded.find(({ id, state }) => id === shown.id && state === shown.state) ?? shown,
  );
  return { ...desk, stations, missions };
}
