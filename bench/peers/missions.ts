// The bot missions whose traffic every part measures.
import type { Mission } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { MECHS } from '../flights';

/** Veterans in all six mechs, free for all on `grass`. */
export function botMission(mechs: number, length: number, seed = 1): Mission {
  const hosts = Array.from({ length: mechs }, (_, seat) => ({
    vehicle: MECHS[seat % MECHS.length],
    bot: 'veteran' as const,
  }));
  return missionOf(hosts, { map: 'grass', scenario: 'freeforall', length, seed });
}
