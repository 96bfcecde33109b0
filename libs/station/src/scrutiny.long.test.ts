// The test venue's room throws at any packet that it finds impossible, so these only have to fly.
import { LEVELS } from '@podbay/formats';
import { scoresOf, seededRandom } from '@podbay/sim';
import { missionOf, SHIPPED_MAPS, SHIPPED_VEHICLES } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { FUZZ_ROUNDS } from './fuzz/testing';
import { Venue } from './testing';

const SCENARIOS = ['freeforall', 'destruction', 'beacon', 'kingofthehill'];
const flights = Array.from({ length: 2 * FUZZ_ROUNDS }, (_, seed) => ({
  seed,
  map: SHIPPED_MAPS[(seed * 3) % SHIPPED_MAPS.length],
  scenario: SCENARIOS[(seed + Math.floor(seed / 8)) % SCENARIOS.length],
}));

it.each(flights)(
  'refuses no honest packet in $scenario on $map, through stalls, rejoins and a restart',
  ({ seed, map, scenario }) => {
    const pilots = SHIPPED_VEHICLES.map((vehicle, seat) => ({
      vehicle,
      experience: LEVELS[(seat + seed) % LEVELS.length],
    }));
    const venue = new Venue(missionOf(pilots, { map, scenario, seed, length: 600 }), seed);
    const pods = pilots.map((_, seat) => venue.add('pod', [seat]));
    const random = seededRandom(seed);
    venue.run(1);
    venue.room.launch(0);

    for (let mishap = 0; mishap < 18; mishap++) {
      const pod = pods[Math.floor(random() * pods.length)];
      venue.run(2);
      if (mishap % 2 === 0) pod.connect();
      pod.frozen = mishap % 2 === 1;
      venue.run(3 * random());
      pod.frozen = false;
      // Experts may run their legs and their weapons over voltage.
      for (const { host } of pods) {
        for (const { power } of host?.masters[0]?.mech?.chassis.units ?? []) {
          power?.stepSeek(random() < 0.7 ? 1 : -2);
        }
      }
      if (mishap === 12) {
        venue.restartConsole();
        venue.room.resume(1);
      }
    }
    const dealt = scoresOf(venue.room.world).reduce((sum, row) => sum + row.damageDealt, 0);
    expect(dealt).toBeGreaterThan(0);
  },
);
