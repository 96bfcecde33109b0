// Keeps one display up with the mech: its glass painted, its keys lit, and its words on record.
import { DisplayPainter, type DisplayState } from '@podbay/render';
import { DISPLAYS, keyCountOf, type DisplayName, type SoftKey } from '@podbay/sim';
import type { Devices, StationPage } from '@podbay/station/browser';
import { shallowRef, watch, type Ref, type ShallowRef } from 'vue';

const UPKEEP_MS = 500;
/** Each display's upkeep is this much quicker than the last's, so that they seldom share a frame. */
const STAGGER_MS = 19;

export interface DisplayProps {
  display: DisplayName;
  station: StationPage;
  devices: Devices;
}

/** The keys are replaced only when one of them changes, so a frame costs Vue nothing. */
export function useDisplay(
  props: DisplayProps,
  glass: Readonly<Ref<HTMLCanvasElement | null>>,
): Readonly<ShallowRef<(SoftKey | null)[]>> {
  const keys = shallowRef<(SoftKey | null)[]>([]);

  watch(
    [glass, () => props.display],
    ([canvas, display], _, onCleanup) => {
      const { station, devices } = props;
      const blanks = (keys.value = Array.from({ length: keyCountOf(display) }, () => null));
      if (!canvas) return;
      const painter = new DisplayPainter(canvas, display);
      const frames = new Frames(canvas, () => {
        const panel = devices.panel.value;
        const state = stateOf(station, devices);
        keys.value = panel && state ? panel.keysOf(display, state.attributes) : blanks;
        painter.paint(state);
      });
      const upkeep = setInterval(
        () => {
          if (frames.followElement()) painter.invalidate();
          // What is inside a canvas is never laid out, and is read in its place.
          const words = painter.lines.join('\n') || 'Standby';
          if (canvas.textContent !== words) canvas.textContent = words;
        },
        UPKEEP_MS - STAGGER_MS * DISPLAYS.indexOf(display),
      );
      onCleanup(() => {
        frames.stop();
        clearInterval(upkeep);
      });
    },
    { immediate: true, flush: 'post' },
  );
  return keys;
}

function stateOf(station: StationPage, devices: Devices): DisplayState | null {
  const [feed, panel] = [station.feed.value, devices.panel.value];
  const seat = feed?.mission.seats[feed.seat ?? -1];
  if (!feed?.instruments || !seat || !panel) return null;
  const { attributes, contacts } = feed.instruments;
  return {
    world: feed.world,
    tick: feed.now().tick,
    seat,
    attributes,
    contacts,
    panel: panel.state,
  };
}

/** The frames of the window that an element is in, which go on while the pod's own is hidden. */
class Frames {
  private view: Window | null = null;
  private request = 0;

  constructor(
    private readonly element: Element,
    private readonly draw: () => void,
  ) {
    this.followElement();
  }

  /** Whether it has been moved to another window. One that has closed gives no last frame to tell by. */
  followElement(): boolean {
    const view = this.element.ownerDocument.defaultView;
    if (view === this.view) return false;
    this.stop();
    this.view = view;
    this.askForFrame();
    return true;
  }

  stop(): void {
    this.view?.cancelAnimationFrame(this.request);
  }

  private askForFrame(): void {
    this.request = this.view?.requestAnimationFrame(this.frame) ?? 0;
  }

  private readonly frame = (): void => {
    this.askForFrame();
    this.draw();
  };
}
