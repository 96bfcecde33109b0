// `.scn`: how a mission is scored, and how pilots return.
import type { CatalogItem } from '../egg/egg';
import { readHeading } from './catalog';
import type { Content } from './content';

export interface Scenario extends CatalogItem {
  returnSeconds: number;
  protectionSeconds: number;
  /** Null for no limit. An egg's `lives` overrides it. */
  lives: number | null;
  /** `damage` is for each unit, between mechs of equal weight. Costs are negative. */
  points: Record<'damage' | 'kill' | 'death' | 'eject', number>;
}

export function readScenario(content: Content, name: string): Scenario {
  const file = content.open(`${name}.scn`);
  const page = file.get('scenario');
  const points = file.get('points');
  return {
    ...readHeading(name, page),
    returnSeconds: page.get('returnSeconds').number({ min: 0, max: 5 }),
    protectionSeconds: page.get('protectionSeconds').number({ min: 0, max: 30 }),
    lives: page.optional('lives')?.integer({ min: 1 }) ?? null,
    points: {
      damage: points.get('damage').number(),
      kill: points.get('kill').integer(),
      death: points.get('death').integer(),
      eject: points.get('eject').integer(),
    },
  };
}
