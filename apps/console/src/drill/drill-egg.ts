// The egg that a drill flies, with its hosts moved to the drill's own stations.
import {
  needsStation,
  readEgg,
  sameAddress,
  type Catalog,
  type Egg,
  type EggHost,
} from '@podbay/formats';

export interface DrillPlan {
  pods: number;
  watchers: number;
  lengthSeconds: number;
  /** When given, it sets the pods and the length. */
  egg?: { file: string; text: string };
}

const MAP = 'grass';

/** @throws InputError for a fault in the given egg. */
export function planEgg(plan: DrillPlan, catalog: Catalog): Egg {
  const egg = plan.egg
    ? readEgg(plan.egg.text, plan.egg.file, catalog).egg
    : closeFight(plan, catalog);
  // An egg of bots alone would leave no station to agree with the console.
  const watchers = Math.max(plan.watchers, egg.hosts.some(needsStation) ? 0 : 1);
  const cameras = Array.from({ length: watchers }, (_, index): EggHost => ({
    address: `drill-watcher-${index}`,
    role: 'camera',
  }));
  return { ...egg, hosts: [...egg.hosts, ...cameras] };
}

/** Gives each host an address in the drill's bay, so that none of the venue's stations is drawn in. */
export function moveToBay(egg: Egg, bayId: number): Egg {
  const rename = (address: string): string => {
    const index = egg.hosts.findIndex(
      (host) => needsStation(host) && sameAddress(host.address, address),
    );
    return index < 0 ? address : `drill-${bayId}-${index + 1}`;
  };
  return {
    ...egg,
    hosts: egg.hosts.map((host) => ({ ...host, address: rename(host.address) })),
    extras: egg.extras.map((page) => ({ ...page, name: rename(page.name) })),
  };
}

/** This map's drop zones are within weapon range of each other. The referee places any more pods. */
function closeFight({ pods, lengthSeconds }: DrillPlan, { maps }: Catalog): Egg {
  const dropzones = maps.find(({ name }) => name === MAP)?.dropzones ?? [];
  const hosts = Array.from({ length: pods }, (_, seat): EggHost => ({
    address: `drill-pod-${seat}`,
    role: 'pod',
    name: `Drill ${seat + 1}`,
    vehicle: 'warden',
    dropzone: dropzones[seat],
    experience: 'veteran',
  }));
  return {
    map: MAP,
    scenario: 'freeforall',
    time: 'day',
    weather: 'clear',
    length: lengthSeconds,
    hosts,
    extras: [],
  };
}
