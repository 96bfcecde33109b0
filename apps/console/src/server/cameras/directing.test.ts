import type { List, LogEntry } from '@podbay/formats';
import { expect, test } from 'vitest';
import { pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

test('a camera ship is sent the directions that it can follow, and says what it has on air', async () => {
  const venue = await TestConsole.open();
  const [cockpit, ship] = [await TestScreen.paired(venue), await TestScreen.paired(venue)];
  const idle = await TestScreen.paired(venue, { defaultRole: 'camera' });
  const hosts = [pod(cockpit, 'Viper'), { ...pod(ship, 'Eye'), gamemodel: 'camera' }];
  const { id } = await venue.must('POST missions', { hosts });
  await venue.must(`POST missions/${id}/load`);
  await ship.hears('egg');

  const route = `POST stations/${ship.id}/direct`;
  const toDirector = { to: 'director' };
  const refusalOf = (station: { id: number }): Promise<string> =>
    venue.refuses(409, `POST stations/${station.id}/direct`, toDirector);
  expect(await refusalOf(cockpit)).toMatch('Pod 1 is not a camera ship');
  expect(await refusalOf(idle)).toMatch('Live cam is in no mission');
  expect(await venue.refuses(400, route, { to: 'pilot', seat: 1 })).toMatch('no seat 1');
  expect(await venue.refuses(400, route, { to: 'trackside', camera: 16 })).toMatch('0 to 15');

  const directions = [
    { to: 'pilot', seat: 0 },
    { to: 'trackside', camera: 15 },
    { to: 'height', steps: -1 },
    toDirector,
  ];
  for (const direction of directions) await venue.must(route, direction);
  await eventually(() =>
    expect(ship.messages.filter(({ type }) => type === 'direct')).toEqual(
      directions.map((direction) => ({ type: 'direct', direction })),
    ),
  );
  const { items } = await venue.must<List<LogEntry>>('GET log?limit=4');
  expect(items.map(({ what }) => what).reverse()).toEqual([
    'Had Pod 2 follow pilot 1',
    'Cut Pod 2 to camera 16',
    'Lowered Pod 2',
    'Handed Pod 2 to its director',
  ]);

  const onAir = { by: 'trackside', seat: 0, camera: 15 } as const;
  ship.report(id, { onAir });
  await eventually(async () =>
    expect((await venue.must(`GET missions/${id}`)).hosts[1]?.health?.onAir).toEqual(onAir),
  );
  ship.socket.close();
  await eventually(async () => expect(await refusalOf(ship)).toMatch('Pod 2 is offline'));
});
