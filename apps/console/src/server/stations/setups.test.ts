import {
  stationSettingsSchema,
  type Calibration,
  type DeviceSettings,
  type List,
  type LogEntry,
  type Station,
} from '@podbay/formats';
import { expect, test } from 'vitest';
import { openDatabase } from '../database/database';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import { copiedOnto, DEFAULT_SETTINGS } from './setups';

function travel(axis: number, max: number, isInverted = false): Calibration {
  return { axis, min: -1, centre: 0, max, deadZone: 0.1, isInverted };
}

function device(id: string, button: number, ...calibrations: Calibration[]): DeviceSettings {
  const bindings = [{ action: 'trigger1', input: { kind: 'button', button } } as const];
  return { id, name: id, bindings, calibrations };
}

test('a copy takes bindings and the way that axes run, and leaves what was measured', () => {
  const source = stationSettingsSchema.parse({
    devices: [device('stick', 1, travel(0, 0.5, true), travel(1, 0.6, true), travel(2, 0.7))],
    serial: { rioBaud: 19200 },
  });
  const pedals = device('pedals', 3, travel(0, 0.8));
  const own = stationSettingsSchema.parse({
    devices: [device('stick', 2, travel(0, 0.9)), pedals, device('keyboard', 4)],
  });
  expect(copiedOnto(own, source)).toEqual({
    ...own,
    devices: [
      device('stick', 1, travel(0, 0.9, true), travel(1, 1, true)),
      { ...pedals, bindings: undefined },
    ],
  });
});

test("a station's settings are kept, copied to its bay and reset, and a lost device is told", async () => {
  const venue = await TestConsole.open();
  const { id: bayId } = await venue.must('POST bays', { name: 'Bay 2' });
  const [first, second] = [await TestScreen.paired(venue), await TestScreen.paired(venue)];
  const away = await TestScreen.paired(venue, { bayId });
  const settings = { comfort: { shake: 0.25 }, serial: { rioBaud: 19200 } };

  await first.call('PUT settings', { comfort: { shake: 0.5 } });
  await first.call('PUT settings', settings);
  const refused = await first.call('PUT settings', { comfort: { shake: 2 } });
  expect([refused.status, refused.body.message]).toEqual([400, expect.stringContaining('shake')]);
  await first.isOrdered({ settings });

  await venue.must(`POST stations/${first.id}/settings/copy`);
  await second.isOrdered({ settings: { ...settings, serial: DEFAULT_SETTINGS.serial } });
  expect(await venue.must(`GET stations/${away.id}/settings`)).toEqual(DEFAULT_SETTINGS);
  await venue.refuses(409, `POST stations/${away.id}/settings/copy`);
  await venue.must(`DELETE stations/${first.id}/settings`);
  await first.isOrdered({ settings: DEFAULT_SETTINGS });
  const { items: log } = await venue.must<List<LogEntry>>('GET log?limit=4');
  expect(log.map(({ what }) => what)).toEqual([
    'Reset the settings of Pod 1',
    'Copied the settings of Pod 1 to Pod 2',
    'Changed its settings',
    'Paired Pod 3',
  ]);

  for (const unplugged of [[], ['Pedals'], ['Pedals'], ['Pedals', 'Stick']]) {
    second.report(null, { unplugged });
  }
  const database = await openDatabase(venue.dataDir);
  await eventually(async () =>
    expect(await database.stationFault.findMany()).toMatchObject([
      { stationName: 'Pod 2', kind: 'device', detail: 'Pedals' },
      { stationName: 'Pod 2', kind: 'device', detail: 'Stick' },
    ]),
  ).finally(() => database.$disconnect());
  const { items: stations } = await venue.must<List<Station>>('GET stations');
  expect(stations.map(({ health }) => health.unplugged)).toEqual([[], ['Pedals', 'Stick'], []]);
});
