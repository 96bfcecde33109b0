// Joins a camera ship to its station: its controls, the console, the picture and the panel.
import type { Action, CameraDirection, OnAir } from '@podbay/formats';
import {
  CameraShip,
  changesOf,
  SHIP_ELEVATION,
  type Controls,
  type Mission,
  type ShipNotice,
} from '@podbay/sim';
import { onScopeDispose, shallowRef, watch, type ShallowRef } from 'vue';
import { isSame } from '../overlay/same';
import type { CameraOperator } from '../viewer/broadcast';
import { draftFor, keepDraft } from './kept-drafts';
import { paintCameras } from './paint-cameras';
import { readoutOf, type ShipReadout } from './readout';

/** What it uses of a station's page, and of its devices. */
export interface ShipStation {
  readonly feed: { readonly value: { missionId: number; mission: Mission } | null };
  request(method: 'PUT', path: string, body: unknown): Promise<unknown>;
  reportScreen(change: { onAir: OnAir | null }): void;
  onDirection(listener: (direction: CameraDirection) => void): () => void;
}
export interface ShipDevices {
  onSample(listener: (sample: { controls: Controls }) => void): () => void;
  labelsOf(...actions: Action[]): string[];
}

export interface StationShip {
  operator: CameraOperator;
  /** Null unless its mission is on screen, and is not over. */
  readout: Readonly<ShallowRef<ShipReadout | null>>;
  notice: Readonly<ShallowRef<ShipNotice | null>>;
}

const NOTICE_MS: Record<ShipNotice['tone'], number> = { plain: 4000, good: 8000, bad: 20_000 };

/**
 * Each mission has a new ship, which starts with the director. `onSwitch` hears when the controls
 * have changed who has the picture.
 */
export function useCameraShip(
  station: ShipStation,
  devices: ShipDevices,
  onSwitch: (wantsGuide: boolean) => void,
): StationShip {
  const readout = shallowRef<ShipReadout | null>(null);
  const notice = shallowRef<ShipNotice | null>(null);
  const onAir = shallowRef<OnAir | null>(null);
  let ship: CameraShip | null = null;
  /** A screen can hold a mission that it never shows, as after a reboot long after the end. */
  let isShown = false;

  function launch(missionId: number, mission: Mission): CameraShip {
    const draft = draftFor(localStorage, missionId, mission);
    return new CameraShip(mission, draft, {
      now: () => performance.now(),
      send: (text, base) => station.request('PUT', 'cameras', { map: mission.egg.map, text, base }),
      tell: (told) => (notice.value = told),
      onChange: () => keepDraft(localStorage, missionId, draft),
    });
  }

  function changeTo(next: CameraShip | null): void {
    if (ship?.authoring.hasLeftWork) notice.value = warningOf(ship);
    ship = next;
    isShown = false;
  }

  function read(): void {
    if (ship?.isOver) changeTo(null);
    const mission = station.feed.value?.mission;
    const latest = ship && mission && isShown ? readoutOf(ship, mission) : null;
    if (!isSame(latest, readout.value)) readout.value = latest;
    if (!isSame(ship?.onAir ?? null, onAir.value)) onAir.value = ship?.onAir ?? null;
  }

  // An amended egg keeps the ship, unless it has changed the map.
  watch(
    [() => station.feed.value?.missionId, () => station.feed.value?.mission.egg.map],
    () => {
      const feed = station.feed.value;
      changeTo(feed && launch(feed.missionId, feed.mission));
      read();
    },
    { immediate: true, flush: 'sync' },
  );
  watch(onAir, () => station.reportScreen({ onAir: onAir.value }), { immediate: true });
  watch(notice, (told, _, onCleanup) => {
    if (!told) return;
    const timer = setTimeout(() => (notice.value = null), NOTICE_MS[told.tone]);
    onCleanup(() => clearTimeout(timer));
  });

  onScopeDispose(station.onDirection((direction) => ship?.direct(direction)));
  onScopeDispose(
    devices.onSample(({ controls }) => {
      const before = ship?.mode;
      if (isShown) ship?.hold(controls);
      if (ship?.mode !== before) onSwitch(before?.by === 'director' || ship?.mode.by === 'manual');
      read();
    }),
  );
  onScopeDispose(() => station.reportScreen({ onAir: null }));

  const paint: CameraOperator['paint'] = (...canvas) => {
    const ground = station.feed.value?.mission.ground;
    if (ship && ground) paintCameras(ship, ground, canvas);
  };
  const operator: CameraOperator = {
    get elevation() {
      return ship?.elevation ?? SHIP_ELEVATION.usual;
    },
    take(world, tick, directed) {
      isShown = true;
      return ship ? ship.take(world, tick, directed) : directed;
    },
    get paint() {
      return ship?.isAuthoring ? paint : undefined;
    },
  };
  return { operator, readout, notice };
}

function warningOf({ authoring: { draft } }: CameraShip): ShipNotice {
  const text = `${changesOf(draft)} to ${draft.file} not written. This station keeps the work for its next mission on that map`;
  return { tone: 'bad', text };
}
