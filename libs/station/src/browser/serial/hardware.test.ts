import { encodeRio, stationSettingsSchema } from '@podbay/formats';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { nextTick, ref, shallowRef } from 'vue';
import type { Devices } from '../devices';
import type { StationPage } from '../station-page';
import { Hardware } from './hardware';
import { startRio } from './rio-session';
import type { Serial } from './web-serial';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('the operator is told of a board that is never found, unless it has been given up', async () => {
  const withBoard = () => stationSettingsSchema.parse({ serial: { rio: { index: 0 } } });
  const [settings, rig] = [shallowRef(withBoard()), { expect: vi.fn(), dismiss: vi.fn() }];
  const serial = { getPorts: async () => [] } as unknown as Serial;
  new Hardware(serial, {} as StationPage, { settings, rig } as unknown as Devices);
  settings.value = stationSettingsSchema.parse({});
  await nextTick();
  await vi.advanceTimersByTimeAsync(20_000);
  expect(rig.expect).not.toHaveBeenCalled();

  settings.value = withBoard();
  await nextTick();
  await vi.advanceTimersByTimeAsync(30_000);
  // Once, so that staff can dismiss it.
  expect(rig.expect.mock.calls).toEqual([['RIO board']]);
});

test('the board’s last comm key is lit with no mech, and calls the operator', () => {
  const station = { feed: ref(null), status: ref({ isCalling: false }), callForHelp: vi.fn() };
  const devices = { panel: ref(null), pressSoftKey: vi.fn() };
  const written: number[][] = [];
  const session = startRio(
    { write: (bytes) => written.push([...bytes]), setDtr: () => undefined },
    station as unknown as StationPage,
    devices as unknown as Devices,
    ref('starting'),
  );
  const takeAll = (): void => {
    vi.advanceTimersByTime(200);
    for (let count = 0; count < 60; count++) session.receive?.(encodeRio({ type: 'taken' }));
  };
  takeAll();
  expect(written).toContainEqual([0x84, 0x20, 0x14, 0x38]);

  for (const id of [0x20, 0x21]) session.receive?.(encodeRio({ type: 'press', id }));
  expect(station.callForHelp).toHaveBeenCalledOnce();
  expect(devices.pressSoftKey.mock.calls).toEqual([[{ display: 'comm', key: 6 }]]);
  station.status.value.isCalling = true;
  takeAll();
  expect(written).toContainEqual([0x84, 0x20, 0x3c, 0x60]);
});
