// A small venue for tests: two pods and a live cam in one bay, and a pod in another.
import type { Catalog, CatalogItem, Desk, Station, StationRole } from '@podbay/formats';

const item = (name: string): CatalogItem => ({ name, title: name, description: '' });

export const catalog: Catalog = {
  maps: [
    { ...item('arena'), dropzones: ['one'] },
    { ...item('grass'), dropzones: ['one', 'two'] },
  ],
  scenarios: [
    { ...item('freeforall'), teams: [], lives: null },
    { ...item('teams'), teams: ['red', 'blue'], lives: null },
  ],
  vehicles: [
    { ...item('scout'), tons: 25 },
    { ...item('warden'), tons: 55 },
  ],
  colors: ['red', 'blue', 'green', 'white'].map((name) => ({ name, hex: '#808080' })),
  badges: ['star'],
  patches: ['plain'],
};

export function station(id: number, role: StationRole, bayId = 1, online = true): Station {
  return {
    id,
    name: `Station ${id}`,
    address: `192.0.2.${id}`,
    defaultRole: role,
    role,
    bayId,
    outOfService: null,
    helpCalledAt: null,
    isPrinter: false,
    health: {
      online,
      state: 'waiting',
      fault: null,
      roundTripMs: null,
      framesPerSecond: null,
      audio: 'none',
      controls: [],
      unplugged: [],
      onAir: null,
      review: null,
      version: null,
    },
  };
}

export const bayOne = [station(1, 'pod'), station(2, 'pod'), station(3, 'camera')];

export const desk: Desk = {
  bays: [
    {
      id: 1,
      name: 'Bay 1',
      kind: 'venue',
      autoLaunchSeconds: null,
      pilotsMayChoose: false,
      site: null,
    },
    {
      id: 2,
      name: 'Bay 2',
      kind: 'venue',
      autoLaunchSeconds: null,
      pilotsMayChoose: false,
      site: null,
    },
    {
      id: 3,
      name: 'Try it',
      kind: 'trial',
      autoLaunchSeconds: null,
      pilotsMayChoose: false,
      site: null,
    },
  ],
  stations: [...bayOne, station(4, 'pod', 2), station(5, 'pod', 3)],
  pairings: [],
  signUps: [],
  missions: [],
  results: [],
};
