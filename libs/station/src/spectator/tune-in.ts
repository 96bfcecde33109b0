// What a page watches with: the console's spectator feed, as reactive state.
import {
  DEFAULT_BROADCAST,
  InputError,
  type BroadcastSettings,
  type ScoreRow,
  type Tuning,
  type WatchClosure,
  type WatchGuide,
} from '@podbay/formats';
import { computed, onScopeDispose, shallowRef, type Ref } from 'vue';
import type { LiveFeed } from '../browser/live-feed';
import { dialWatch, type WatchAddress } from './dial-watch';
import { Reception } from './reception';

const ADVANCE_INTERVAL_MS = 50;

export interface TunedIn {
  /** The mission on air. It outlasts a lost link, and its own end until the podium has had its time. */
  readonly feed: Readonly<Ref<LiveFeed | null>>;
  readonly settings: Readonly<Ref<BroadcastSettings>>;
  /** The console's, once the feed has the mission's end, which is before a delayed picture has. */
  readonly scores: Readonly<Ref<ScoreRow[] | null>>;
  readonly isVoid: Readonly<Ref<boolean>>;
  /** Why the console is sending nothing. */
  readonly closure: Readonly<Ref<WatchClosure | null>>;
  /** Null until the console has first answered. */
  readonly guide: Readonly<Ref<WatchGuide | null>>;
  /** All the way to the console, if it watches through a relay. */
  readonly isOnline: Readonly<Ref<boolean>>;
  tune(tuning: Tuning): void;
  /** The end of the effect scope that it was called in does the same. */
  close(): void;
}

export function tuneIn(address: WatchAddress): TunedIn {
  const guide = shallowRef<WatchGuide | null>(null);
  const feed = shallowRef<LiveFeed | null>(null);
  const isLinked = shallowRef(false);
  const director = computed(() => (guide.value?.settings ?? DEFAULT_BROADCAST).director);
  const delaySeconds = computed(() => (guide.value?.settings ?? DEFAULT_BROADCAST).delaySeconds);
  /** A guide can overtake the last chunks, and its scores must wait for them. */
  const hasEnded = shallowRef(false);
  const result = computed(() => {
    const onAir = guide.value?.onAir;
    return hasEnded.value && onAir?.missionId === feed.value?.missionId ? onAir : null;
  });
  /** Ahead of `feed` from an opening until its first chunks, so that the picture never goes blank. */
  let reception: Reception | null = null;

  const link = dialWatch(address, {
    onLink: (isUp) => (isLinked.value = isUp),
    onGuide(news) {
      guide.value = news;
      if (!news.onAir) feed.value = reception = null;
    },
    onOpening(opening) {
      if (reception?.feed.missionId === opening.missionId) reception.reopen(opening);
      else reception = new Reception(opening);
    },
    onChunks(bytes) {
      try {
        reception?.receive(bytes);
        reception?.advance(delaySeconds.value);
        feed.value = reception?.feed ?? null;
        hasEnded.value = feed.value?.world.latest('final') !== undefined;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        link.redial();
      }
    },
  });
  const loop = setInterval(() => reception?.advance(delaySeconds.value), ADVANCE_INTERVAL_MS);
  const close = (): void => {
    clearInterval(loop);
    link.hangUp();
  };
  onScopeDispose(close, true);

  return {
    feed,
    // From its parts, so that a guide with other news does not look like new settings.
    settings: computed(() => ({ director: director.value, delaySeconds: delaySeconds.value })),
    scores: computed(() => result.value?.scores ?? null),
    isVoid: computed(() => result.value?.isVoid ?? false),
    closure: computed(() => guide.value?.closure ?? null),
    guide,
    isOnline: computed(() => isLinked.value && !guide.value?.isCutOff),
    tune: link.tune,
    close,
  };
}
