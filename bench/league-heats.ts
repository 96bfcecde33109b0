// How well a league night's heats mix, for the table in docs/performance/game.md.
import { itemAt } from '@podbay/formats';
import { seededRandom } from '@podbay/sim';
import { drawHeats } from '../apps/console/src/server/leagues/draw';
import { qualityOf, type Quality } from '../apps/console/src/server/leagues/quality';
import { Table } from './table';

const FIELDS = [12, 16, 17, 24, 32];
const PODS = [4, 6, 8];
const FLIGHTS_EACH = 4;
const SEEDS = [1, 2, 3];

async function worstOf(pilots: number, pods: number): Promise<string> {
  const draw = { owed: Array<number>(pilots).fill(FLIGHTS_EACH), past: [], pods, bays: 1 };
  const draws: Quality[] = [];
  for (const seed of SEEDS) draws.push(qualityOf(await drawHeats(draw, seededRandom(seed))));
  const met = Math.min(...draws.map(({ pairsMet }) => pairsMet));
  const unrested = Math.max(...draws.map(({ twiceRunning }) => twiceRunning));
  return `${met} of ${itemAt(draws, 0).mostPairs} (${unrested})`;
}

const columns = [{ title: 'Pilots' }, ...PODS.map((pods) => ({ title: `${pods} pods` }))];
const table = new Table('Pairs who meet', columns);
for (const pilots of FIELDS) {
  const cells: string[] = [];
  for (const pods of PODS) cells.push(await worstOf(pilots, pods));
  table.add(pilots, ...cells);
}
table.print();
