// What each format version stored, as committed under e2e/fixtures, still opens and says the same.
import { readSpool } from '@podbay/formats';
import { Playback, spoolEvents, spoolInfo, spoolStates } from '@podbay/sim';
import { describe, expect, test } from 'vitest';
import { TestConsole } from '../testing/test-console';
import { contentsOf, expectFixtureVenue, fixture, FIXTURE_VERSIONS } from './testing';

test('every version has its fixtures', () => expect(FIXTURE_VERSIONS).toEqual(['v1', 'v2']));

describe.each(FIXTURE_VERSIONS)('%s', (version) => {
  test('a console starts on its database, and has all that it held', async () => {
    const venue = await TestConsole.open({ database: fixture(version, 'podbay.db') });
    await expectFixtureVenue(venue, version);
  });

  test('its spool has the same scores, events and positions', () => {
    const { info, eventCounts, states } = contentsOf(version).spool;
    const playback = new Playback(readSpool(fixture(version, 'mission.spl'), 'mission.spl'));
    const counted: Record<string, number> = {};
    for (const { type } of spoolEvents(playback)) counted[type] = (counted[type] ?? 0) + 1;
    const times = states.map(({ t }) => t);

    expect(spoolInfo(playback)).toMatchObject(info);
    expect(counted).toMatchObject(eventCounts);
    expect(JSON.parse(JSON.stringify([...spoolStates(playback, times)]))).toMatchObject(states);
  });
});
