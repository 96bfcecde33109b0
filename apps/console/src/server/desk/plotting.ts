// A world as the live map shows it: in whole metres and degrees, which is all that a desk can see.
import { type Chart, type GameMap, type PlottedMech, type PlottedObjective } from '@podbay/formats';
import { downedOf, integrityOf, objectiveOf, type Spot, type World } from '@podbay/sim';

export function chartOf({ extent, lineMap }: Pick<GameMap, 'extent' | 'lineMap'>): Chart {
  const layers = lineMap.map(({ color, lines }) => ({
    color,
    path: lines.map((line) => `M${line.flat().join(' ')}`).join(''),
  }));
  return { extent, layers };
}

/** A wreck, and a mech whose pod is silent, stay where they were last heard of. */
export function mechsOn(world: World, tick: number): PlottedMech[] {
  const inPlay = world.mechsAt(tick);
  return world.mission.seats.flatMap(({ index, callsign, color }) => {
    const standing = world.latest('standing', index);
    const pose =
      inPlay.find((mech) => mech.seat.index === index)?.pose ?? world.replicant(index)?.motion;
    if (!standing || !pose) return [];
    return {
      seat: index,
      life: standing.life,
      callsign,
      color,
      ...rounded(pose),
      headingDegrees: compassDegrees(pose.heading),
      healthPercent: Math.ceil(100 * integrityOf(world, index)),
      status: standing.status,
    };
  });
}

/** The hill, the beacon, or the targets that are standing. */
export function objectivesOn(world: World, tick: number): PlottedObjective[] {
  const site = objectiveOf(world, null, tick);
  if (site) {
    const { kind, radius, holder, contested } = site;
    return [{ kind, ...rounded(site), radius, holder, contested }];
  }
  return world.mission.targets
    .filter((_, target) => !downedOf(world, target, tick))
    .map(({ centre, halfWidth }) => ({
      kind: 'target',
      ...rounded(centre),
      radius: halfWidth,
      holder: null,
      contested: false,
    }));
}

function rounded({ x, z }: Spot): Spot {
  return { x: Math.round(x), z: Math.round(z) };
}

/** A heading grows to the left, and a compass to the right. */
function compassDegrees(heading: number): number {
  return ((Math.round((-heading * 180) / Math.PI) % 360) + 360) % 360;
}
