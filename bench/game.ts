// Is it a good game? Seeded bot missions, against the figures that it is tuned for.
// Arguments narrow it to some maps, and to some parts: `fights`, `duels`, `matches` or `heat`.
import { itemAt, type ScoreRow } from '@podbay/formats';
import { HANDS_OFF, seededRandom, toSeconds, type Pilot } from '@podbay/sim';
import { missionOf, SHIPPED_MAPS } from '@podbay/sim/testing';
import { simulate } from '@podbay/station';
import { choicesOf } from './choices';
import {
  firstHitSeconds,
  fly,
  longestStuckSeconds,
  MECHS,
  scoresIn,
  timesInsideSolids,
} from './flights';
import { judge } from './judge';

const MATCHES = 120;
const seeds = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

/** Eight veterans for ten minutes: all in wardens, and then in a mix of every mech. */
async function fights(map: string): Promise<void> {
  const rows = [];
  for (const seed of seeds(3)) {
    const isMixed = seed > 1;
    const vehicleOf = (seat: number): string =>
      isMixed ? itemAt(MECHS, (seat + seed) % MECHS.length) : 'warden';
    const hosts = seeds(8).map((seat) => ({ bot: 'veteran' as const, vehicle: vehicleOf(seat) }));
    const playback = await fly(hosts, { map, length: 600, seed });
    rows.push({
      mechs: isMixed ? 'mixed' : 'wardens',
      kills: scoresIn(playback).reduce((sum, { kills }) => sum + kills, 0),
      firstHit: firstHitSeconds(playback),
      longestStuck: longestStuckSeconds(playback),
      insideSolids: timesInsideSolids(playback),
    });
  }
  console.table(rows);
  judge(
    '15 to 60 kills',
    rows.every(({ kills }) => kills >= 15 && kills <= 60),
  );
  judge(
    'the first hit inside 30 s',
    rows.every(({ firstHit }) => firstHit < 30),
  );
  judge(
    'no bot stuck for 10 s',
    rows.every(({ longestStuck }) => longestStuck < 10),
  );
  judge(
    'no mech inside a solid',
    rows.every(({ insideSolids }) => insideSolids === 0),
  );
}

/** An expert against a novice in the same mech, for two minutes. */
async function duels(map: string): Promise<void> {
  const wins: Record<string, number> = {};
  for (const vehicle of MECHS) {
    wins[vehicle] = 0;
    for (const seed of seeds(10)) {
      const pair = (['expert', 'novice'] as const).map((bot) => ({ name: bot, bot, vehicle }));
      const [first, second] = scoresIn(
        await fly(seed % 2 ? pair : pair.reverse(), { map, length: 120, seed }),
      );
      if (first?.name === 'expert' && first.score > (second?.score ?? 0)) wins[vehicle]++;
    }
  }
  console.table(wins);
  judge(
    'the expert outscores the novice in 9 duels of 10',
    Object.values(wins).every((won) => won >= 9),
  );
}

/** A veteran in each mech, in shuffled seats, for two minutes. */
async function matches(map: string): Promise<void> {
  const results: ScoreRow[] = [];
  let longestStuck = 0;
  for (const seed of seeds(MATCHES)) {
    const random = seededRandom(seed);
    const shuffled = MECHS.map((vehicle) => ({ vehicle, order: random() })).sort(
      (a, b) => a.order - b.order,
    );
    const playback = await fly(
      shuffled.map(({ vehicle }) => ({ vehicle, bot: 'veteran' })),
      { map, length: 120, seed },
    );
    results.push(...scoresIn(playback));
    longestStuck = Math.max(longestStuck, longestStuckSeconds(playback));
  }
  const rows = MECHS.map((mech) => {
    const own = results.filter(({ vehicle }) => vehicle === mech);
    const mean = (of: (row: ScoreRow) => number): number =>
      Number((own.reduce((sum, row) => sum + of(row), 0) / own.length).toFixed(1));
    return {
      mech,
      winPercent: mean(({ rank }) => (rank === 1 ? 100 : 0)),
      score: mean(({ score }) => score),
      kills: mean(({ kills }) => kills),
      deaths: mean(({ deaths }) => deaths),
      dealt: mean(({ damageDealt }) => damageDealt),
      taken: mean(({ damageTaken }) => damageTaken),
    };
  });
  console.table(rows);
  judge(
    `every mech wins 7% to 30% of ${MATCHES} matches`,
    rows.every(({ winPercent }) => winPercent >= 7 && winPercent <= 30),
  );
  judge(`no bot stuck for 10 s (longest ${longestStuck} s)`, longestStuck < 10);
}

/** An expert stands and holds every trigger down until something overheats, and then lets go. */
function heat(): void {
  const rows = MECHS.map((vehicle) => {
    const mission = missionOf([{ vehicle, experience: 'expert' }], { length: 240 });
    const units = itemAt(mission.seats, 0).blueprint.parts.filter(({ unit }) => unit);
    const row = { vehicle, overheatsAfter: Infinity, recoversAfter: Infinity };
    const pilot: Pilot = ({ tick, gauge }) => {
      const states = units.map(({ name }) => gauge(name, 'heatState'));
      const seconds = Math.round(toSeconds(tick));
      if (states.includes('failed')) row.overheatsAfter = Math.min(row.overheatsAfter, seconds);
      if (row.overheatsAfter === Infinity) return { ...HANDS_OFF, triggers: [true, true, true] };
      if (states.every((state) => state === 'normal'))
        row.recoversAfter = Math.min(row.recoversAfter, seconds - row.overheatsAfter);
      return HANDS_OFF;
    };
    simulate(mission, undefined, () => pilot);
    return row;
  });
  console.table(rows);
  judge(
    'holding every trigger overheats, and letting go recovers',
    rows.every(({ recoversAfter }) => recoversAfter < Infinity),
  );
}

const ON_EACH_MAP = { fights, duels, matches };
const PARTS = [...Object.keys(ON_EACH_MAP), 'heat'];
const { parts, maps } = choicesOf({ parts: PARTS, maps: SHIPPED_MAPS });

for (const [name, part] of Object.entries(ON_EACH_MAP)) {
  for (const map of parts.includes(name) ? maps : []) {
    console.log(`\n${name} on ${map}`);
    await part(map);
  }
}
if (parts.includes('heat')) heat();
