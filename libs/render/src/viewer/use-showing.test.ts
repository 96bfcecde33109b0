import { worldOf } from '@podbay/sim/testing';
import { afterAll, expect, it, vi } from 'vitest';
import { createRenderer, h, shallowRef, type RendererOptions } from 'vue';
import { useShowing } from './use-showing';

const world = worldOf([{}]);
const nothing = (): null => null;
/** Enough of a page to mount two canvases on. */
const { createApp } = createRenderer({
  createElement: () => ({}),
  insert: nothing,
  patchProp: nothing,
} as unknown as RendererOptions);

vi.stubGlobal(
  'ResizeObserver',
  class {
    observe = nothing;
    disconnect = nothing;
  },
);
afterAll(() => void vi.unstubAllGlobals());

function fail(): never {
  throw new Error('out of memory');
}

it.each([
  ['throws', fail],
  ['rejects', async () => fail()],
])('reports a scene that %s as a fault, which the next mission clears', async (_, build) => {
  const subject = shallowRef<{ world: typeof world; build(): void }>({ world, build });
  const station = { fault: null as string | null, isBuilt: false, frameLoops: 0 };
  createApp({
    setup() {
      useShowing({
        create: () => ({
          show: (shown: typeof subject.value) => shown.build(),
          hear: nothing,
          dispose: nothing,
        }),
        subject: () => subject.value,
        runFrames() {
          station.frameLoops++;
          return () => station.frameLoops--;
        },
        draw: nothing,
        onBuilt: () => (station.isBuilt = true),
        onFault: (message) => (station.fault = message),
      });
      return () => h('div', [h('canvas', { ref: 'scene' }), h('canvas', { ref: 'overlay' })]);
    },
  }).mount({});

  await vi.waitFor(() =>
    expect(station).toEqual({ fault: 'out of memory', isBuilt: false, frameLoops: 0 }),
  );
  subject.value = { world, build: nothing };
  await vi.waitFor(() => expect(station).toEqual({ fault: null, isBuilt: true, frameLoops: 1 }));
});
