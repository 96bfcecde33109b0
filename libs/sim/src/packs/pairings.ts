// What is sound in itself, and goes badly with something else: a map with a mech or a scenario, and a
// scenario with a mech.
import {
  itemAt,
  problemAt,
  problemOf,
  type DropZone,
  type Findings,
  type GameMap,
  type NotationReader,
  type Problem,
  type Scenario,
} from '@podbay/formats';
import { Chart } from '../bots/chart';
import { Ground } from '../ground/ground';
import { groundDistance } from '../maths';
import type { Blueprint } from '../mech/blueprint';
import { bindPrompts } from '../objectives/prompts';

/** With its `.map`, for the lines of its pages. */
export type PlacedMap = GameMap & { file: NotationReader };

/** Routes end on a grid, so one that comes this near has arrived. */
const NEAR_METRES = 15;
/** Each costs a search for a route. */
const MAX_ZONES_CHECKED = 128;

export function warnOfDropZones(map: PlacedMap, mechs: readonly Blueprint[]): Problem[] {
  const [widest] = mechs.toSorted((a, b) => b.body.radius - a.body.radius);
  if (!widest) return [];
  const ground = new Ground(map);
  const chart = new Chart(ground, widest.body);
  const zones = map.dropZones.slice(0, MAX_ZONES_CHECKED);
  const level = zones.filter((zone) => ground.floorAt(zone) === 0);

  const faultOf = (zone: DropZone): string | undefined => {
    const y = ground.floorAt(zone);
    if (y > 0) {
      const [from] = level.toSorted((a, b) => groundDistance(a, zone) - groundDistance(b, zone));
      const end = from && chart.route({ ...from, y: 0 }, zone).at(-1);
      if (!end || groundDistance(end, zone) > NEAR_METRES || end.y < y / 2) {
        return `is inside a solid, so a mech lands on top of it, ${Math.round(y)} m up`;
      }
    }
    if (ground.intrusion({ ...zone, y }, widest.body) === 0) return undefined;
    return `is too near a solid or the boundary, so the ${widest.title} lands somewhere else`;
  };
  const pages = map.file.ofKind('dropzone');
  return zones.flatMap((zone, index) => {
    const [page, fault] = [itemAt(pages, index), faultOf(zone)];
    return fault ? problemAt(page.place, `[${page.name}] ${fault}`) : [];
  });
}

/** Only of the pairs in which the map or the scenario is new. */
export function warnOfMissingGoals(
  map: PlacedMap,
  scenarios: readonly Scenario[],
  isNew: (file: string) => boolean,
): Problem[] {
  const has = { hill: !!map.hill, beacon: !!map.beacon, target: map.targets.length > 0 };
  return (['hill', 'beacon', 'target'] as const).flatMap((kind) => {
    const barred = scenarios
      .filter(({ goal }) => goal?.kind === kind && !has[kind])
      .filter(({ name }) => isNew(map.file.file) || isNew(`${name}.scn`))
      .map(({ name }) => name);
    const message = `it has no [${kind}] page, so ${barred.join(' and ')} cannot be flown on it`;
    return barred.length > 0 ? problemAt(map.file.get('map').place, message) : [];
  });
}

/** A prompt that no mech can follow is a problem. One that only some can is worth a warning. */
export function checkPrompts({ name, prompts }: Scenario, mechs: readonly Blueprint[]): Findings {
  const findings: Findings = { problems: [], warnings: [] };
  for (const prompt of prompts) {
    const faults = mechs.flatMap((mech) => {
      try {
        bindPrompts([prompt], mech);
        return [];
      } catch (error) {
        return problemOf(error, `${name}.scn`);
      }
    });
    const ruledOut = faults.map((fault) => ({
      ...fault,
      message: `${fault.message}, so it cannot fly ${name}`,
    }));
    if (faults.length === mechs.length) findings.problems.push(...faults.slice(0, 1));
    else findings.warnings.push(...ruledOut);
  }
  return findings;
}
