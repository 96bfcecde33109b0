// A short mission with kills and lead changes in it, flown once for all of the player's tests.
import { missionOf } from '@podbay/sim/testing';
import { simulate } from '@podbay/station';

const PILOTS = [
  { name: 'Anvil', vehicle: 'bastille', bot: 'expert' },
  { name: 'Кречет', vehicle: 'flicker', bot: 'novice' },
  { name: 'R&B #1', vehicle: 'pikeman', bot: 'expert' },
  { name: 'Wraith', vehicle: 'flicker', bot: 'novice' },
] as const;

export const BRAWL = simulate(missionOf([...PILOTS], { map: 'arena1', length: 50, seed: 1 }));
