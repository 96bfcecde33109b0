// Does the live cam miss the kill? Each director, on the same seeded missions of eight veterans.
import { itemAt } from '@podbay/formats';
import { SHIPPED_MAPS } from '@podbay/sim/testing';
import { fly, MECHS } from './flights';
import { judge } from './judge';
import { report } from './progress';
import { kindsOf, screen, SCREENINGS, summaryOf, type Screened } from './screenings';

const MISSIONS = 20;
const PILOTS = 8;
const LENGTH_SECONDS = 300;
const SHOWN_TARGETS: Partial<Record<string, number>> = {
  'foresight, 6 s': 90,
  'foresight, whole mission': 95,
} satisfies Partial<Record<keyof typeof SCREENINGS, number>>;

const runs = Object.entries(SCREENINGS).map(([name, screening]) => ({
  name,
  screening,
  missions: [] as Screened[],
}));
for (let seed = 1; seed <= MISSIONS; seed++) {
  const map = itemAt(SHIPPED_MAPS.toSorted(), (seed - 1) % SHIPPED_MAPS.length);
  const hosts = Array.from({ length: PILOTS }, (_, seat) => ({
    bot: 'veteran' as const,
    vehicle: itemAt(MECHS, (seat + seed) % MECHS.length),
  }));
  report(`Seed ${seed} of ${MISSIONS}, on ${map}`);
  const playback = await fly(hosts, { map, length: LENGTH_SECONDS, seed });
  for (const { screening, missions } of runs) missions.push(screen(playback, screening));
}

console.table(Object.fromEntries(runs.map(({ name, missions }) => [name, summaryOf(missions)])));
console.table(Object.fromEntries(runs.map(({ name, missions }) => [name, kindsOf(missions)])));
for (const { name, missions } of runs.filter(({ screening }) => screening.director !== 'classic')) {
  const { shownPercent, shortestShotSeconds, leastAirtimePercent, insideSolids, jumps } =
    summaryOf(missions);
  const target = SHOWN_TARGETS[name];
  if (target) judge(`${name}: ${target}% as many kills shown as showable`, shownPercent >= target);
  judge(`${name}: no shot under 3 s`, shortestShotSeconds >= 3);
  judge(`${name}: half of an even share of airtime for every pilot`, leastAirtimePercent >= 50);
  judge(`${name}: never inside a solid`, insideSolids === 0);
  judge(`${name}: no jump within a shot`, jumps === 0);
}
