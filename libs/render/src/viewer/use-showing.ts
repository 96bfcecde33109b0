// Puts a view of a mission on a page: its assets are awaited, and then it is built, drawn each frame,
// heard, and taken down again.
import type { World } from '@podbay/sim';
import {
  inject,
  onBeforeUnmount,
  onMounted,
  shallowRef,
  useTemplateRef,
  watch,
  type ShallowRef,
} from 'vue';
import type { Hearing } from '../sound/hearing';
import { LOUDSPEAKER } from '../sound/loudspeaker';
import { useAssets } from '../supply/use-assets';
import type { RunFrames } from './run-frames';

export interface MissionShowing<Subject> {
  /** Builds its scene. */
  show(subject: Subject): void | Promise<void>;
  hear(): Hearing | null;
  dispose(): void;
}

export interface ShowingOptions<Subject, View> {
  /** @throws Error without WebGL. */
  create(scene: HTMLCanvasElement, overlay: HTMLCanvasElement): View;
  subject(): Subject | null;
  /** Whether stand-ins are better than a wait for its assets. It is built again as they come. */
  isUrgent?(subject: Subject): boolean;
  runFrames: RunFrames;
  draw(view: View): void;
  /** Its scene is built, whether or not the page is on show. */
  onBuilt(): void;
  /** Null withdraws a fault, when the subject that could not be built is taken away. */
  onFault(message: string | null): void;
}

/** The component's template has two canvases, with the refs `scene` and `overlay`. */
export function useShowing<Subject extends { world: World }, View extends MissionShowing<Subject>>(
  options: ShowingOptions<Subject, View>,
): Readonly<ShallowRef<View | null>> {
  const scene = useTemplateRef<HTMLCanvasElement>('scene');
  const overlay = useTemplateRef<HTMLCanvasElement>('overlay');
  const view: ShallowRef<View | null> = shallowRef(null);
  const loudspeaker = inject(LOUDSPEAKER, null);
  const assets = useAssets(() => options.subject()?.world.mission.assets);
  const isAwaited = (): boolean => assets()?.isAwaited ?? false;
  const lacking = (): number => assets()?.missing.length ?? 0;

  onMounted(() => {
    if (!scene.value || !overlay.value) return;
    try {
      view.value = options.create(scene.value, overlay.value);
    } catch (error) {
      options.onFault((error as Error).message);
    }
  });
  onBeforeUnmount(() => view.value?.dispose());

  watch(
    [() => view.value, options.subject, isAwaited, lacking],
    async ([shownBy, subject], _, onCleanup) => {
      const canvas = scene.value;
      if (!shownBy || !subject || !canvas) return;
      if (isAwaited() && !options.isUrgent?.(subject)) return;
      // A station in a frame that is out of view has no size, and is neither drawn nor heard.
      let hasSize = canvas.clientWidth > 0;
      const sizes = new ResizeObserver(() => (hasSize = canvas.clientWidth > 0));
      sizes.observe(canvas);
      const hear = (): Hearing | null => (hasSize ? shownBy.hear() : null);
      const stops = [(): void => sizes.disconnect()];
      const stop = (): void => stops.splice(0).forEach((stopOne) => stopOne());
      onCleanup(stop);
      try {
        const building = shownBy.show(subject);
        stops.push(options.runFrames(canvas, () => options.draw(shownBy)));
        if (loudspeaker) stops.push(loudspeaker.play(subject.world.mission, hear));
        await building;
        if (subject === options.subject()) options.onBuilt();
      } catch (error) {
        stop();
        if (subject !== options.subject()) return;
        options.onFault((error as Error).message);
        onCleanup(() => options.onFault(null));
      }
    },
  );
  return view;
}
