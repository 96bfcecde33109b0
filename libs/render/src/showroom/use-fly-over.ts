// A map on show, flown over with the camera ship's own flight.
import type { AssetSource, ContentFiles } from '@podbay/formats';
import { FreeCamera, toTicks, World, type CameraView } from '@podbay/sim';
import { computed, reactive, ref, shallowRef, watch, type Ref } from 'vue';
import { missionFor, SETTLED_TICK } from '../pictures/made-up';
import type { MapSubject } from '../pictures/subject';
import { flightGestures } from '../steering/flight-gestures';
import { FLIGHT_KEYS } from '../steering/helm';
import { useHelm } from '../steering/use-helm';
import { useStaging, type Exhibit, type Frame, type Staging } from './exhibit';
import { Labels } from './labels';
import {
  landmarksOf,
  overviewOf,
  viewOfLandmark,
  type Landmark,
  type LandmarkKind,
} from './landmarks';
import { paintLandmarks } from './paint-landmarks';
import { useFrames } from './use-frames';

export interface FlyOver extends Exhibit, Staging {
  /** `isPlaying` lets time pass, for the weather and whatever flows. */
  controls: { shown: Record<LandmarkKind, boolean>; isPlaying: boolean };
  landmarks: Readonly<Ref<readonly Landmark[]>>;
  chosen: Readonly<Ref<Landmark | undefined>>;
  goTo(landmark: Landmark): void;
  zoom(factor: number): void;
  resetView(): void;
}

export interface FlyOverSubject {
  /** Undefined while it is on its way. */
  content(): ContentFiles | undefined;
  place(): MapSubject;
}

export function useFlyOver(subject: FlyOverSubject, assets: AssetSource): FlyOver {
  const staging = useStaging(() => {
    const content = subject.content();
    return content ? missionFor(subject.place(), [], content) : null;
  }, assets);
  const { mission } = staging;
  const world = computed(() => mission.value && new World(mission.value));
  const landmarks = computed(() => (mission.value ? landmarksOf(mission.value) : []));

  const shown = { objective: true, dropZone: true, camera: true, solid: false };
  const controls = reactive({ shown, isPlaying: false });
  const chosenId = ref<string>();
  const chosen = computed(() => landmarks.value.find(({ id }) => id === chosenId.value));
  const labels = new Labels<Landmark>();
  const isFocused = ref(false);
  const helm = useHelm(() => (isFocused.value ? FLIGHT_KEYS : []));
  const seconds = ref(0);
  const view = shallowRef<CameraView>();
  let camera: FreeCamera | null = null;

  function flyFrom(from: CameraView): void {
    if (!mission.value) return;
    camera = new FreeCamera(mission.value.ground, from);
    view.value = camera.fly(helm(), performance.now());
  }

  function resetView(): void {
    chosenId.value = undefined;
    if (mission.value) flyFrom(overviewOf(mission.value));
  }

  function goTo(landmark: Landmark): void {
    chosenId.value = landmark.id;
    if (mission.value) flyFrom(viewOfLandmark(mission.value, landmark));
  }

  // Another hour or weather is seen from the same place.
  watch(mission, (now, before) => {
    if (view.value && now?.map.name === before?.map.name) flyFrom(view.value);
    else resetView();
  });
  // A camera at rest gives the same view, so nothing is drawn.
  useFrames(
    () => mission.value !== null,
    (step) => {
      view.value = camera?.fly(helm(), performance.now());
      if (controls.isPlaying) seconds.value += step;
    },
  );

  const frame = computed((): Frame | null => {
    if (!world.value || !view.value) return null;
    const marks = {
      ground: world.value.mission.ground,
      lens: view.value,
      landmarks: landmarks.value.filter(
        (each) => controls.shown[each.kind] || each === chosen.value,
      ),
      chosen: chosen.value,
    };
    return {
      world: world.value,
      tick: SETTLED_TICK + toTicks(seconds.value),
      lens: view.value,
      paint: (canvas) => paintLandmarks(canvas, labels, marks),
    };
  });

  const gestures: Exhibit['gestures'] = (heightPixels) => ({
    ...flightGestures(() => camera, heightPixels),
    tap(spot) {
      const landmark = labels.at(spot);
      if (landmark) goTo(landmark);
    },
  });
  const zoom = (factor: number): void => gestures(() => 1).zoom?.(factor);
  return {
    ...staging,
    frame,
    controls,
    landmarks,
    chosen,
    isFocused,
    goTo,
    zoom,
    resetView,
    gestures,
  };
}
