// A mech on show: turned round, painted, set walking, and taken apart zone by zone.
import {
  clipSeconds,
  itemAt,
  type AssetSource,
  type ClipName,
  type ContentFiles,
} from '@podbay/formats';
import {
  aimedRay,
  along,
  clamp,
  DEGREE,
  viewFrom,
  type Blueprint,
  type Mission,
  type Seat,
} from '@podbay/sim';
import { computed, reactive, ref, watch, type Ref } from 'vue';
import { missionFor, SITTER, worldWithMechAt } from '../pictures/made-up';
import { useStaging, type Exhibit, type Frame, type Staging } from './exhibit';
import { FLOOR, FLOOR_FILES } from './floor';
import { Labels } from './labels';
import { paintZones } from './paint-zones';
import { motionIn } from './posing';
import { useFrames } from './use-frames';

export interface TurntableControls {
  clip: ClipName;
  isPlaying: boolean;
  /** Its place among the mech's zones, and its damage level from 0 to 1. */
  zone: number | null;
  damage: number;
  showsSolids: boolean;
}

export interface Turntable extends Exhibit, Staging {
  controls: TurntableControls;
  blueprint: Readonly<Ref<Blueprint | undefined>>;
  /** How far through the clip it is, from 0 to 1. */
  progress: Ref<number>;
  zoom(factor: number): void;
  resetView(): void;
}

export interface TurntableSubject {
  content(): ContentFiles;
  vehicle(): string;
  paints(): Pick<Seat, 'color' | 'badge' | 'patch'>;
}

/** A three-quarter view. Its range is in the mech's own size. */
const HOME = { yaw: 34 * DEGREE, elevation: 9 * DEGREE, range: 3 };
const RANGE = { nearest: 0.9, furthest: 6 };
const ELEVATION = { lowest: -4 * DEGREE, highest: 80 * DEGREE };
const FIELD_OF_VIEW = 30 * DEGREE;
/** For a drag of the picture's whole height. */
const DRAG_RADIANS = 220 * DEGREE;

export function useTurntable(subject: TurntableSubject, assets: AssetSource): Turntable {
  const staging = useStaging(() => {
    const sitter = { address: 'showroom', role: 'pod', vehicle: subject.vehicle() } as const;
    return missionFor(FLOOR, [sitter], { ...subject.content(), ...FLOOR_FILES });
  }, assets);
  const blueprint = computed(() => staging.mission.value?.seats[0]?.blueprint);
  const painted = computed(
    () => staging.mission.value && repainted(staging.mission.value, subject.paints()),
  );

  const controls = reactive<TurntableControls>({
    clip: 'stand',
    isPlaying: false,
    zone: null,
    damage: 0,
    showsSolids: false,
  });
  const orbit = reactive({ ...HOME });
  const seconds = ref(0);
  const labels = new Labels<number>();
  const motion = computed(
    () => blueprint.value && motionIn(blueprint.value, controls.clip, seconds.value),
  );

  useFrames(
    () => controls.isPlaying,
    (step) => (seconds.value += step),
  );
  watch(
    () => controls.clip,
    () => (seconds.value = 0),
  );
  watch(
    () => controls.zone,
    () => (controls.damage = 0),
  );
  watch(blueprint, () => (controls.zone = null));

  const frame = computed((): Frame | null => {
    const [mission, mech, pose] = [painted.value, blueprint.value, motion.value];
    if (!mission || !mech || !pose) return null;
    const { zone, damage, showsSolids } = controls;
    const zones = mech.zones.map((_, index) => (index === zone ? damage : 0));
    const world = worldWithMechAt(mission, { x: 0, y: 0, z: 0, heading: 0 }, [
      pose,
      { kind: 'condition', tick: 0, ...SITTER, zones },
    ]);
    const { height, radius } = mech.body;
    const middle = { x: pose.x, y: 0.52 * height, z: pose.z };
    const metres = orbit.range * Math.max(height, 2 * radius);
    const eye = along(aimedRay(middle, orbit.yaw, orbit.elevation), metres);
    const lens = { ...viewFrom(eye, middle), fieldOfView: FIELD_OF_VIEW };
    const view = { blueprint: mech, pose, lens, zone, showsSolids, isDamaged: damage > 0 };
    return { world, tick: pose.tick, lens, paint: (canvas) => paintZones(canvas, labels, view) };
  });

  function zoom(factor: number): void {
    orbit.range = clamp(orbit.range / factor, RANGE.nearest, RANGE.furthest);
  }

  return {
    ...staging,
    frame,
    controls,
    blueprint,
    isFocused: ref(false),
    progress: computed({
      get: () => motion.value?.stride ?? 0,
      set: (share) => {
        if (blueprint.value)
          seconds.value = share * clipSeconds(blueprint.value.clips[controls.clip]);
      },
    }),
    zoom,
    resetView: () => void Object.assign(orbit, HOME),
    gestures: (heightPixels) => ({
      tap: (spot) => (controls.zone = labels.at(spot) ?? controls.zone),
      drag({ x, y }) {
        const radians = DRAG_RADIANS / heightPixels();
        orbit.yaw -= x * radians;
        orbit.elevation = clamp(orbit.elevation + y * radians, ELEVATION.lowest, ELEVATION.highest);
      },
      zoom,
    }),
  };
}

/** It keeps the assets that are loaded. */
function repainted(mission: Mission, paints: ReturnType<TurntableSubject['paints']>): Mission {
  return {
    ...mission,
    seats: [{ ...itemAt(mission.seats, 0), ...paints, teamColor: paints.color }],
  };
}
