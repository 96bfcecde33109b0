// A venue with bays of pods, for the tests of groups and parties.
import type { Bay, MissionView, Station, StationRole } from '@podbay/formats';
import type { TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

/** Its pods are called A1, A2 and so on, after the bay's letter. */
export async function fillBay(
  venue: TestConsole,
  letter: 'A' | 'B',
  pods: number,
  screens: StationRole[] = [],
): Promise<(TestScreen & Station)[]> {
  const bayId = letter === 'A' ? 1 : (await venue.must<Bay>('POST bays', { name: 'Bay 2' })).id;
  const roles = [...Array<StationRole>(pods).fill('pod'), ...screens];
  return Promise.all(
    roles.map((defaultRole, index) => {
      const name = defaultRole === 'pod' ? `${letter}${index + 1}` : `${letter} ${defaultRole}`;
      return TestScreen.paired(venue, { name, defaultRole, bayId });
    }),
  );
}

export const named = (...callsigns: string[]): { callsign: string }[] =>
  callsigns.map((callsign) => ({ callsign }));

export const people = ({ hosts }: MissionView): MissionView['hosts'] =>
  hosts.filter(({ role, bot }) => role === 'pod' && !bot);

export const podsOf = (mission: MissionView): (string | undefined)[] =>
  people(mission).map(({ station }) => station?.name);
