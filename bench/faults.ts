// How soon each fault is noticed, and what it costs. Name parts to run only those.
import * as clocks from './faults/clocks';
import * as crash from './faults/crash';
import * as disk from './faults/disk';
import * as links from './faults/links';
import { judge } from './judge';

const asked = process.argv.slice(2);

for (const [name, { measure }] of Object.entries({ crash, links, disk, clocks })) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const { fault, figure, target, met } of await measure()) {
    judge(`${fault}: ${figure} (${target})`, met);
  }
}
