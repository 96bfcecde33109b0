// What the lobby board might be told on a busy day, for a page that is shown it in place of the console's answer.
import { itemAt, type AiredMission, type Board, type QueuedFlight } from '@podbay/formats';
import type { Page } from 'playwright-core';

const CALLSIGNS = (
  'Wraith Anvil Cinder Magpie Tundra Rook Sable Juniper Ironclad Moth Viper Ghost 彗星 Halcyon ' +
  'Bramble Sprocket Nightjar Ember Tallboy Quasar Дракон Flint Kestrel Onyx Mongoose Pepper ' +
  'Static Banshee Torque Marigold Zephyr Havoc Biscuit Lynx Overdrive Nimbus Jackal Rivet Comet ' +
  'Thistle Goliath Pixel Raptor Mirage Dynamo Fable Gale Hornet'
).split(' ');
const LONG_CALLSIGNS = ['W'.repeat(20), '彗星'.repeat(10), 'صقر الصحراء الجارح', '🔥'.repeat(20)];
const PAINTS = ['#e0524a', '#4a90e0', '#62c46a', '#f0c040', '#b070e0', '#f08a3c', '#d8dde2'];

function crew(first: number, count = 8): string[] {
  return Array.from({ length: count }, (_, at) => itemAt(CALLSIGNS, (first + at) % 48));
}

function flight(bay: number, callsigns: string[], more: Partial<QueuedFlight>): QueuedFlight {
  return {
    missionId: 100 + bay,
    bayName: `Bay ${bay}`,
    title: null,
    pilots: callsigns.map((callsign, at) => ({ callsign, pod: `Pod ${bay * 8 - 7 + at}` })),
    isBoarding: false,
    startsAt: null,
    waitMinutes: null,
    when: 'Soon',
    ...more,
  };
}

function mission(bay: number, callsigns: string[], more: Partial<AiredMission>): AiredMission {
  const pilots = callsigns.map((callsign, at) => {
    const score = Math.round((1400 + bay * 315) * 0.81 ** at);
    const color = itemAt(PAINTS, (at + bay) % PAINTS.length);
    return { callsign, rank: at + 1, score, color, isBot: false };
  });
  return {
    missionId: bay,
    bayName: `Bay ${bay}`,
    title: null,
    billing: 'Canyon · Free-for-all',
    stage: 'running',
    remainingSeconds: 412 - bay * 97,
    pilots,
    teams: [],
    ...more,
  };
}

export const SATURDAY: Board = {
  at: '2030-06-01T15:42:00Z',
  timeZone: 'UTC',
  venueName: 'The Mech Hangar',
  logoUrl: null,
  hasSidePanel: false,
  joinUrl: 'http://192.0.2.10:4100/join',
  notices: [
    { id: 1, heading: 'League night', text: 'Every Thursday from seven. Sign up at the desk.' },
  ],
  flights: [
    flight(1, crew(24), { title: 'Birthday party', isBoarding: true, when: 'Boarding' }),
    flight(3, crew(32, 7), { when: 'In 4 min' }),
    flight(2, crew(40), { title: 'Summer Cup, heat 5', when: 'In 6 min' }),
  ],
  laterFlights: 0,
  live: [
    mission(1, crew(0), { stage: 'final' }),
    mission(2, crew(8), { title: 'Summer Cup, heat 4', billing: 'Cavern · Free-for-all' }),
    mission(3, crew(16), { billing: 'Grassland · King of the hill' }),
  ],
  leaders: [7, 0, 19, 33, 12, 26, 41, 3, 22, 15].map((pilot, at) => ({
    callsign: itemAt(CALLSIGNS, pilot),
    wins: Math.max(1, 4 - at),
    points: Math.round(7420 * 0.87 ** at),
  })),
  leagues: [],
};

const CROWD = [...LONG_CALLSIGNS, ...crew(0, 28)];

/** As much as the board can be asked to hold. */
export const OVERFULL: Board = {
  ...SATURDAY,
  venueName: 'The Intergalactic Armoured Combat Simulation Centre and Café',
  notices: [{ id: 1, heading: 'W'.repeat(40), text: '機甲戦記'.repeat(35) }],
  flights: [
    flight(1, CROWD, { title: 'W'.repeat(60), when: '16:25', waitMinutes: 43 }),
    ...SATURDAY.flights.slice(1),
  ],
  laterFlights: 14,
  live: [
    mission(1, CROWD, {
      teams: ['Red', 'Blue'].map((team, at) => ({ team, score: 4200, color: itemAt(PAINTS, at) })),
    }),
  ],
  leagues: [
    {
      id: 1,
      name: 'Summer Cup',
      stage: 'heats',
      heatsFlown: 3,
      heatsLeft: 5,
      standings: CROWD.map((callsign, at) => {
        return { rank: at + 1, callsign, points: 32 - at, flown: 1, isFinalist: at < 4 };
      }),
    },
  ],
};

export async function showBoard(page: Page, json: Board): Promise<void> {
  await page.route('**/api/board', (route) => route.fulfill({ json }));
  await page.goto('/lobby');
  await page.getByRole('heading', { name: json.venueName }).waitFor();
  await page.evaluate('document.fonts.ready');
}
