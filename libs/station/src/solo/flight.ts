// A solo flight: the real room, referee and bots around one human, with nothing recorded.
import { botFor, type Pilot } from '@podbay/sim';
import type { HostOptions } from '../host';
import { LocalRoom } from '../local-room';
import type { SoloPlan } from './plans';

export function launchSolo(
  { mission, seat, countdownSeconds }: Pick<SoloPlan, 'mission' | 'seat' | 'countdownSeconds'>,
  pilot: Pilot,
  options: Omit<HostOptions, 'pilotFor'>,
): LocalRoom {
  const local = new LocalRoom(mission, {
    ...options,
    pilotFor: (_, index) => (index === seat ? pilot : botFor(mission, index)),
  });
  local.room.launch(countdownSeconds);
  return local;
}
