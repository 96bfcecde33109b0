// Sums up a world's recent events for a reader that asks in every frame, by adding only the new ones.
import type { EventPacket } from '@podbay/formats';
import type { World } from './world';

interface Progress<Sum> {
  sum: Sum;
  /** How many of the events are in it. */
  taken: number;
}

/** The sum is shared and added to, until the world next prunes its events and another is started. */
export function folded<Sum>(
  start: () => Sum,
  take: (sum: Sum, event: EventPacket, world: World) => void,
): (world: World) => Sum {
  const known = new WeakMap<World['events'], Progress<Sum>>();
  return (world) => {
    const { events } = world;
    let progress = known.get(events);
    if (!progress) known.set(events, (progress = { sum: start(), taken: 0 }));
    for (const event of events.slice(progress.taken)) take(progress.sum, event, world);
    progress.taken = events.length;
    return progress.sum;
  };
}
