// Why the trigger is doing nothing, kept up long enough to be read after a short pull.
import { refusalOf } from '@podbay/render';
import { toTicks } from '@podbay/sim';
import type { LiveFeed, StationPage } from '@podbay/station/browser';
import { onScopeDispose, shallowRef, type ShallowRef } from 'vue';

const LINGER_TICKS = toTicks(1.2);
/** A pull that fired is not also told that its weapons are recharging, unless it lasts this long. */
const JUST_FIRED_TICKS = toTicks(0.6);

export function useRefusal(
  station: Pick<StationPage, 'feed' | 'onTick'>,
): Readonly<ShallowRef<string | null>> {
  const refusal = shallowRef<string | null>(null);
  let refusedTick = 0;

  const listen = ({ world, mission, seat: index, instruments }: LiveFeed, tick: number): void => {
    const seat = mission.seats[index ?? -1];
    const look = seat && world.replicant(seat.index)?.motion.look;
    if (!look || !instruments?.attributes['Controls.pulled']) return;
    const hasJustFired = world
      .eventsOf('fire')
      .some((shot) => shot.seat === index && tick - shot.tick < JUST_FIRED_TICKS);
    refusal.value = refusalOf({ seat, look, attributes: instruments.attributes, hasJustFired });
    refusedTick = tick;
  };

  const stop = station.onTick(() => {
    const feed = station.feed.value;
    const tick = feed?.now().tick ?? 0;
    if (Math.abs(tick - refusedTick) > LINGER_TICKS) refusal.value = null;
    if (feed) listen(feed, tick);
  });
  onScopeDispose(stop);
  return refusal;
}
