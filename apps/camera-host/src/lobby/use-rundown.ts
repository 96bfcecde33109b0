// Gathers what `whatIsOn` decides by, from the station, the console and the clock.
import type { Lobby, Orders } from '@podbay/formats';
import { keepAsking, type StationPage } from '@podbay/station/browser';
import { computed, onScopeDispose, ref, shallowRef, watch, type Ref } from 'vue';
import type { Footage } from './footage';
import { whatIsOn, type Feature, type Situation } from './what-is-on';

export interface Rundown {
  feature: Readonly<Ref<Feature>>;
  /** With the console down, it has only the reels that are in hand. */
  lobby: Readonly<Ref<Lobby>>;
  /** The feature has played to its end, or cannot be played. */
  moveOn(): void;
}

const NO_NEWS: Lobby = { flying: [], reels: [], next: [], timeZone: 'UTC' };
/** More than a whole round. */
const REMEMBERED_FEATURES = 32;

export function useRundown(station: StationPage, orders: () => Orders, footage: Footage): Rundown {
  const news = shallowRef(NO_NEWS);
  const hear = (answer: Lobby): void => {
    news.value = answer;
    // A console that has just restarted has yet to find its reels again.
    if (answer.reels.length > 0) footage.keepFor(answer.reels);
    // The maps are fetched while they can be.
    footage.maps().catch(() => undefined);
  };
  onScopeDispose(keepAsking(() => station.request<Lobby>('GET', 'lobby'), hear));

  const isOffline = (): boolean => !station.status.value.online;
  const lobby = computed((): Lobby => {
    const { reels, timeZone } = news.value;
    if (!isOffline()) return news.value;
    return { ...NO_NEWS, timeZone, reels: reels.filter((reel) => footage.has(reel)) };
  });

  const feature = shallowRef<Feature>({ kind: 'own' });
  let shown: Feature[] = [];
  const offlineSeconds = useStopwatch(isOffline);
  const finishedSeconds = useStopwatch(() => {
    const { assignment } = orders();
    return assignment?.state === 'finished' && assignment.missionId;
  });
  const landedSeconds = useStopwatch(() => {
    const bay = feature.value.kind === 'bay' && feature.value.bay;
    return (
      bay && !lobby.value.flying.some((each) => each.missionId === bay.missionId) && bay.missionId
    );
  });

  const situation = (): Omit<Situation, 'showing' | 'shown'> => ({
    ...lobby.value,
    own: orders().assignment && station.feed.value && { finishedSeconds: finishedSeconds.value },
    delaySeconds: orders().broadcast.delaySeconds,
    offlineSeconds: offlineSeconds.value ?? 0,
    landedSeconds: landedSeconds.value ?? 0,
  });
  const choose = (showing: Feature | null): void => {
    feature.value = whatIsOn({ ...situation(), showing, shown });
  };
  watch(situation, () => choose(feature.value), { immediate: true });

  return {
    feature,
    lobby,
    moveOn() {
      shown = [...shown, feature.value].slice(-REMEMBERED_FEATURES);
      choose(null);
    },
  };
}

/** Whole seconds since `subject` became what it is, or null while it is false. */
function useStopwatch(subject: () => number | boolean): Readonly<Ref<number | null>> {
  const seconds = ref<number | null>(null);
  watch(
    subject,
    (current, _, onCleanup) => {
      seconds.value = current ? 0 : null;
      if (!current) return;
      const startMs = performance.now();
      const read = (): number => Math.round((performance.now() - startMs) / 1000);
      const timer = setInterval(() => (seconds.value = read()), 1000);
      onCleanup(() => clearInterval(timer));
    },
    { immediate: true, flush: 'sync' },
  );
  return seconds;
}
