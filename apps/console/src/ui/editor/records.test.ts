// Who a draft's callsigns are, as they are typed, picked and brought from a stored mission.
import { itemAt, type MissionHost, type Pilot } from '@podbay/formats';
import { expect, it } from 'vitest';
import { bayOne, catalog } from '../test-venue';
import { asBot } from './bots';
import { newDraft, withHost } from './draft';
import { applyMatches } from './matching';
import { asGuest, crewOf, withPilot, withRecords } from './records';

const draft = newDraft(catalog, bayOne);
const pod = itemAt(draft.hosts, 0);
const max = { id: 7, callsign: 'Max', experience: 'veteran', vehicle: 'scout' } as Pilot;
const picked = withPilot(pod, max, catalog);

it('seats a returning pilot with their experience, and their mech if there is such a mech', () => {
  expect(picked).toMatchObject({ name: 'Max', experience: 'veteran', vehicle: 'scout' });
  expect(withPilot(pod, { ...max, vehicle: 'scrapped' }, catalog).vehicle).toBe('warden');
});

it('puts a mission on a record only when that pilot is picked', () => {
  expect(crewOf([asGuest(pod, 'Max ')])).toEqual([{ callsign: 'Max', pilotId: null }]);
  expect(crewOf([picked])).toEqual([{ callsign: 'Max', pilotId: 7 }]);
  expect(crewOf([asGuest(picked)])).toEqual([{ callsign: 'Max', pilotId: null }]);
  expect(crewOf([pod, asBot(draft, picked, 'novice')])).toEqual([]);
});

it('keeps a stored guest, until the roster’s pilot of that callsign is picked', () => {
  const stored = [{ callsign: 'Max', pilotId: 3, guest: true } as MissionHost];
  const egg = withRecords(withHost(draft, { ...pod, name: 'Max' }), stored);
  expect(crewOf(egg.hosts)).toEqual([{ callsign: 'Max', pilotId: 3 }]);
  expect(crewOf([withPilot(itemAt(egg.hosts, 0), max, catalog)])).toMatchObject([{ pilotId: 7 }]);
});

it('follows a pilot to another pod', () => {
  const target = itemAt(bayOne, 1);
  const moved = applyMatches(
    { ...draft, hosts: [picked] },
    [{ host: picked, target: target.id }],
    bayOne,
  );
  expect(moved.hosts).toMatchObject([{ address: target.address }]);
  expect(crewOf(moved.hosts)).toEqual([{ callsign: 'Max', pilotId: 7 }]);
});
