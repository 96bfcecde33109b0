import { LEVELS, writeEgg, eggSchema, type MissionView, type Pilot } from '@podbay/formats';
import { expect, test } from 'vitest';
import { MIN_FLOWN_SECONDS } from '../spools/spools.service';
import { bot, pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

async function openVenue(podCount: number) {
  const venue = await TestConsole.open();
  const pods = [];
  while (pods.length < podCount) pods.push(await TestScreen.paired(venue));
  return { venue, pods };
}

const eggsOf = ({ messages }: TestScreen) => messages.filter((message) => message.type === 'egg');
const levelsOf = ({ hosts }: MissionView) => hosts.map(({ experience }) => experience);

test('eight pilots choose at once, and the launch waits until every pod has all their choices', async () => {
  const { venue, pods } = await openVenue(8);
  const [first, second] = pods;
  const known = await venue.must<Pilot>('POST pilots', { callsign: 'Pilot 0' });
  const hosts = [...pods.map((screen, seat) => pod(screen, `Pilot ${seat}`)), bot('Anvil')];
  const { id } = await venue.must('POST missions', { hosts });
  const whyNot = async (choice: object) => (await first.call('POST choice', choice)).body.message;
  expect(await whyNot({})).toBe('Pod 1 has no pilot in a mission that is loaded.');
  await venue.must(`POST missions/${id}/load`);
  expect(await whyNot({ vehicle: 'flicker' })).toContain('The operator picks');
  await venue.must('PATCH bays/1', { pilotsMayChoose: true, autoLaunchSeconds: 600 });
  await first.isOrdered({ assignment: { mayChoose: true } });
  expect(await whyNot({ vehicle: 'tank' })).toContain('there is no "tank"');
  expect(await whyNot({ experience: 'ace' })).toContain('novice');
  const { autoLaunchAt } = await venue.reaches(id, 'ready');

  second.obliging = false;
  const levels = pods.map((_, seat) => LEVELS[seat % LEVELS.length]);
  await Promise.all(
    pods.map((screen, seat) =>
      screen.call('POST choice', { vehicle: 'Flicker', experience: levels[seat] }),
    ),
  );
  const chosen = await venue.must(`GET missions/${id}`);
  expect(levelsOf(chosen)).toEqual([...levels, 'veteran']);
  expect(chosen).toMatchObject({ state: 'ready', blockers: [] });
  expect(Date.parse(chosen.autoLaunchAt ?? '')).toBeCloseTo(Date.parse(autoLaunchAt ?? ''), -1.5);
  // They were a novice already, as a first-timer, so that is no choice to remember.
  expect(await venue.must(`GET pilots/${known.id}`)).toMatchObject({
    vehicle: 'flicker',
    experience: null,
  });

  // Choosing what they already have changes nothing, and so shows when the choosing has closed.
  const launch = venue.must(`POST missions/${id}/launch`);
  await eventually(async () => expect(await whyNot({})).toContain('too late'));
  for (const screen of pods) {
    await eventually(() =>
      expect(
        eggsOf(screen)
          .at(-1)
          ?.files.egg.match(/flicker/g),
      ).toHaveLength(8),
    );
  }
  expect((await venue.must(`GET missions/${id}`)).launchedAt).toBeNull();
  second.report(id);
  expect((await launch).state).toBe('running');
  await first.isOrdered({ assignment: { mayChoose: false } });
  expect(venue.botHosts.started).toBe(1);
});

test('a pod knows who is next, whether they are seated, and whether they have flown', async () => {
  const { venue, pods } = await openVenue(3);
  const [first, second, third] = pods;
  await venue.must('POST pilots', { callsign: 'Rook' });
  const hosts = [pod(first, 'Max'), pod(second, 'Rook')];
  const { id } = await venue.must('POST missions', { hosts });
  const asText = await venue.must('POST missions', {
    egg: writeEgg(eggSchema.parse({ hosts: [pod(first, 'Heron')] })),
  });
  expect(levelsOf(asText)).toEqual(['standard']);
  await first.isOrdered({
    next: { callsign: 'Max', waitMinutes: 0 },
  });

  expect(levelsOf(await venue.must(`POST missions/${id}/load`))).toEqual(['novice', 'novice']);
  await first.isOrdered({ next: { callsign: 'Heron' } });
  await venue.must(`POST missions/${asText.id}/abort`);
  await first.isOrdered({ next: null });

  for (const screen of [first, second]) await screen.call('POST seated');
  expect((await third.call('POST seated')).status).toBe(409);
  await venue.must(`POST missions/${id}/go-without`, { address: first.address });
  const { hosts: seated } = await venue.must(`POST missions/${id}/latecomer`, {
    stationId: first.id,
    callsign: 'Wren',
  });
  expect(seated).toMatchObject([
    { callsign: 'Rook', isSeated: true },
    { callsign: 'Wren', isSeated: false, experience: 'novice' },
  ]);
  await second.isOrdered({ assignment: { seats: [0], isSeated: true, isFirstFlight: true } });

  await venue.reaches(id, 'ready');
  await venue.must(`POST missions/${id}/launch`);
  await venue.fly(id, MIN_FLOWN_SECONDS);
  await venue.must(`POST missions/${id}/stop`);
  const again = await venue.must('POST missions', { hosts });
  expect(levelsOf(await venue.must(`POST missions/${again.id}/load`))).toEqual([
    'novice',
    'standard',
  ]);
  await second.isOrdered({
    assignment: { missionId: again.id, isSeated: false, isFirstFlight: false },
  });
});
