import { expect, test } from 'vitest';
import { nextTick, ref } from 'vue';
import { openKioskWindows } from './kiosk-windows';

function pod(online: boolean) {
  const isOnline = ref(online);
  const windows: { name: string; closed: boolean }[] = [];
  let tell: (names: string[]) => void;
  openKioskWindows(
    { onDisplays: (listener) => (tell = listener) },
    () => isOnline.value,
    (name) => windows[windows.push({ name, closed: false }) - 1],
  );
  return {
    isOnline,
    windows,
    async ask(...names: string[]) {
      tell(names);
      await nextTick();
      return windows.map(({ name }) => name);
    },
  };
}

test('a pod opens each window that it knows once, and again only if it has gone', async () => {
  const { ask, windows } = pod(true);
  expect(await ask('radar', 'periscope', 'span')).toEqual(['radar', 'span']);
  expect(await ask('radar', 'span')).toEqual(['radar', 'span']);
  windows[0].closed = true;
  expect(await ask('radar', 'span')).toEqual(['radar', 'span', 'radar']);
});

test('it waits for the console, and then opens what was asked for last', async () => {
  const { ask, windows, isOnline } = pod(false);
  await ask('radar');
  expect(await ask('span')).toEqual([]);
  isOnline.value = true;
  await nextTick();
  expect(windows).toEqual([{ name: 'span', closed: false }]);
});
