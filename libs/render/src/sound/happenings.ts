// The sources that last an instant, read from a world's packets.
import { itemAt, type FactsOf, type Packet, type WorldSource } from '@podbay/formats';
import { clamp, crushedOf, explosionsOf, segmentPosition, type Point } from '@podbay/sim';
import { STILL, type Emitter, type Happening, type Hearing } from './hearing';
import { isOwn, weaponFacts } from './sources';

/** A muzzle this far to one side is panned all the way. */
const FULL_PAN_METRES = 9;

/** Those from `fromTick` to `toTick`. A packet is read only once, and is then among the `read`. */
export function happeningsOf(
  hearing: Hearing,
  fromTick: number,
  toTick: number,
  read: WeakSet<object>,
): Happening[] {
  const { world } = hearing;
  const { seats, map, sounds } = world.mission;
  const found: Happening[] = [];
  const isDue = (news: { tick: number }): boolean =>
    news.tick >= fromTick && news.tick <= toTick && !read.has(news);
  const add = <Kind extends WorldSource>(
    kind: Kind,
    news: { tick: number; seat: number },
    detail: unknown,
    facts: FactsOf<Kind>,
    place: Happening['place'] | undefined,
  ): void => {
    if (place === undefined) return;
    read.add(news);
    const { tick, seat } = news;
    const bindings = itemAt(sounds.bySeat, seat)[kind];
    found.push({ id: `${kind} ${seat} ${tick} ${String(detail)}`, tick, bindings, facts, place });
  };
  const mechFacts = (seat: number): FactsOf<'drop'> => ({
    own: isOwn(hearing, seat),
    tons: itemAt(seats, seat).blueprint.tons,
  });

  for (const shot of world.eventsOf('fire').filter(isDue)) {
    const { blueprint } = itemAt(seats, shot.seat);
    const weapon = itemAt(blueprint.weapons, shot.weapon);
    const pan = clamp(segmentPosition(blueprint, weapon.site).x / FULL_PAN_METRES, -1, 1);
    const facts = weaponFacts(hearing, shot.seat, weapon);
    add('fire', shot, shot.weapon, facts, placeOf(hearing, shot, pan));
  }
  for (const hit of world.eventsOf('damage').filter(isDue)) {
    const facts = Object.assign(mechFacts(hit.seat), blowOf(hit), {
      dealt: isOwn(hearing, hit.attacker),
    });
    add('hit', hit, hit.attacker, facts, placeOf(hearing, hit, 0));
  }
  for (const kill of world.eventsOf('kill').filter(isDue)) {
    const dealt = kill.killer !== kill.seat && isOwn(hearing, kill.killer);
    add('kill', kill, '', { ...mechFacts(kill.seat), dealt }, stillAt(kill));
  }
  for (const explosion of explosionsOf(world).filter(isDue)) {
    const { seat, weapon, struck, x, z } = explosion;
    const facts = Object.assign(weaponFacts(hearing, seat, weapon), { struck });
    add('explosion', explosion, [x, z], facts, stillAt(explosion));
  }
  for (const { index } of seats) {
    const drop = world.latest('drop', index);
    if (drop && isDue(drop)) add('drop', drop, '', mechFacts(index), stillAt(drop));
  }
  map.props.forEach(({ position, size }, prop) => {
    const crushed = crushedOf(world, prop);
    if (!crushed || !isDue(crushed)) return;
    const [x, y, z] = position;
    add('crush', crushed, prop, { height: size[1] }, stillAt({ x, y, z }));
  });
  return found;
}

function stillAt(position: Point): Emitter {
  return { position, velocity: STILL };
}

function placeOf(
  hearing: Hearing,
  { seat, tick }: { seat: number; tick: number },
  ownPan: number,
): Happening['place'] | undefined {
  if (isOwn(hearing, seat)) return ownPan;
  const pose = hearing.world.replicant(seat)?.poseAt(tick);
  return pose && stillAt(pose);
}

/** A tick's hits are heard as one, of the heaviest's type. */
function blowOf({ hits }: Packet<'damage'>): Pick<FactsOf<'hit'>, 'type' | 'amount'> {
  const [heaviest] = hits.toSorted((a, b) => b.amount - a.amount);
  const amount = hits.reduce((sum, hit) => sum + hit.amount, 0);
  return { type: heaviest?.damageType ?? 'collision', amount };
}
