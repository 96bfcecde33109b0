// A pod's side of a brawl: what its instruments read, which no spool holds, and its view on a page.
import { useShowing } from '@podbay/render';
import { Host } from '@podbay/station';
import type { Instruments } from '@podbay/station/browser';
import { defineComponent, h, type PropType } from 'vue';
// eslint-disable-next-line @nx/enforce-module-boundaries -- An app exports nothing, and its own view is what is timed.
import { PilotView, type PilotFeed } from '../../apps/pod-client/src/pilot-view';

export type { PilotFeed };

export const TICKS_PER_FRAME = 4;
/** Enough that one of them lives through any stretch of the fight. */
const LOGGED_SEATS = 4;

/** One pilot's instruments, by tick. There are none while they have no mech. */
export type InstrumentLog = Map<number, Instruments>;

/** Runs `fly`, and gives a log for each of the first few seats. */
export function logInstruments<T>(fly: () => T): [flown: T, logs: InstrumentLog[]] {
  const logs = Array.from({ length: LOGGED_SEATS }, (): InstrumentLog => new Map());
  const { advance } = Host.prototype;
  Host.prototype.advance = function () {
    advance.call(this);
    if (this.tick % TICKS_PER_FRAME !== 0) return;
    logs.forEach((log, seat) => {
      const mech = this.masters[seat]?.mech;
      if (!mech) return;
      const contacts = structuredClone(mech.chassis.signals.contacts);
      log.set(this.tick, { attributes: mech.readAll(), contacts });
    });
  };
  try {
    return [fly(), logs];
  } finally {
    Host.prototype.advance = advance;
  }
}

type RunFrames = Parameters<typeof useShowing>[0]['runFrames'];

export const Cockpit = defineComponent(
  (props: { feed: PilotFeed | null; runFrames: RunFrames }) => {
    useShowing({
      create: (scene, gauges) => new PilotView(scene, gauges),
      subject: () => props.feed,
      runFrames: props.runFrames,
      draw: (view) => view.draw(false),
      onBuilt: () => undefined,
      onFault(message) {
        if (message) throw new Error(message);
      },
    });
    const style = 'position: absolute; inset: 0; width: 100%; height: 100%';
    return () =>
      h('div', [h('canvas', { ref: 'scene', style }), h('canvas', { ref: 'overlay', style })]);
  },
  {
    props: {
      feed: { type: Object as PropType<PilotFeed | null>, default: null },
      runFrames: { type: Function as PropType<RunFrames>, required: true },
    },
  },
);
