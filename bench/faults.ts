// How soon each fault is noticed, and what it costs. Name parts to run only those.
import * as clocks from './faults/clocks';
import * as crash from './faults/crash';
import * as disk from './faults/disk';
import * as links from './faults/links';
import { judged, Table } from './table';

const asked = process.argv.slice(2);
const table = new Table('Faults', [{ title: 'Fault' }, { title: 'Measured' }, { title: 'Target' }]);

for (const [name, { measure }] of Object.entries({ crash, links, disk, clocks })) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const { fault, figure, target, met } of await measure()) {
    table.add(fault, judged(figure, met), target);
  }
}
table.print();
