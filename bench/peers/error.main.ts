// Replicant error on a LAN: what one of eight pods draws, against each master's truth.
import { Table } from '../table';
import { MEASURES, replicantErrors } from './error/errors';
import { flyOnLan } from './error/lan';
import { botMission } from './missions';

const PODS = 8;
const SECONDS = 300;
const SEEDS = [1, 2];

const table = new Table(`Replicant error on a LAN, ${PODS} pods for ${SECONDS} s`, [
  { title: 'Mission' },
  { title: 'Position p50, cm', decimals: 1 },
  { title: 'Position p99, cm', decimals: 1, atMost: 5 },
  { title: 'Heading p99, °', decimals: 2, atMost: 0.5 },
  { title: 'Twist p99, °', decimals: 2, atMost: 0.5 },
  { title: 'Elevation p99, °', decimals: 2, atMost: 0.5 },
]);
for (const seed of SEEDS) {
  const mission = botMission(PODS, SECONDS, seed);
  const crews = mission.seats.map(({ index }) => [index]);
  const errors = replicantErrors(flyOnLan(mission, crews));
  const worst = MEASURES.map((measure) => errors.quantile(measure, 0.99));
  table.add(`Seed ${seed}`, errors.quantile('position', 0.5), ...worst);
}
table.print();
