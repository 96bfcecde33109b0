// Missions for tests, as the editor would post them.
import type { MissionFromEditor } from '@podbay/formats';

type Host = MissionFromEditor['hosts'][number];

export function pod({ address }: { address: string }, name: string): Host {
  return { address, role: 'pod', name, vehicle: 'warden' };
}

export function bot(name: string): Host {
  return { ...pod({ address: `bot-${name}` }, name), bot: 'veteran' };
}
