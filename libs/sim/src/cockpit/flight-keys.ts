// The keys of the radar, and of the heat, comm, damage and target pages.
import { VALVE } from '../mech/subsystems/cooling';
import {
  flipKey,
  isIntact,
  pageKey,
  reads,
  sends,
  type KeyDesign,
  type Layout,
  type PageView,
} from './key-design';
import { pagesOf, partsOfClass } from './rows';

const RADAR_RANGES_METRES = [1000, 500, 250, 125];
const VALVE_KEYS = 6;

export const radarKeys: Layout = (view) => {
  const { state, handling, blueprint } = view;
  const ranges = RADAR_RANGES_METRES.map((radarMetres) => ({
    label: `${radarMetres}`,
    name: `Radar range ${radarMetres} m`,
    isOn: () => state.radarMetres === radarMetres,
    press: () => ({ panel: { radarMetres } }),
  }));
  const map = {
    label: 'Map',
    name: 'Map lines',
    isOn: () => state.showsMap,
    press: () => ({ panel: { showsMap: !state.showsMap } }),
  };
  const controlMode = {
    label: 'Stick turns',
    name: 'Control mode: the stick turns the legs',
    isOn: reads('Controls', 'stickTwists', (twists) => twists === false),
    press: sends({ subsystem: 'Controls', action: 'controlMode' }),
  };
  return [
    ...ranges,
    null,
    map,
    sightKey(view, 'Searchlight', 'searchlight', 'Light'),
    sightKey(view, 'ThermalSight', 'thermalSight', 'Therm'),
    null,
    null,
    handling.stickTwists && blueprint.twists ? controlMode : null,
    { label: 'Ctr torso', name: 'Centre torso', press: () => ({ centreTorso: true }) },
  ];
};

function sightKey(view: PageView, kind: string, action: string, label: string): KeyDesign | null {
  const [part] = partsOfClass(view.blueprint, kind);
  if (!part) return null;
  return {
    label,
    name: part.title,
    isAvailable: isIntact(part),
    isOn: reads(part.name, 'on'),
    press: sends({ subsystem: part.name, action }),
  };
}

export const loopKeys: Layout = ({ blueprint, handling }) => {
  const loops = handling.valvesByHand ? partsOfClass(blueprint, 'Condenser') : [];
  const valves = loops.map(({ name, title }, place) => ({
    label: `Loop ${place + 1}`,
    name: `${title} valve`,
    isOn: reads(name, 'valve', (valve) => Number(valve) > VALVE.usual),
    press: sends({ subsystem: name, action: 'valve' }),
  }));
  const uneven = loops.map(({ name }) => reads(name, 'valve', (valve) => valve !== VALVE.usual));
  const even: KeyDesign = {
    label: 'Even',
    name: 'Even out the valves',
    isAvailable: (readings) => uneven.some((isUneven) => isUneven(readings)),
    press: sends({ action: 'valve', value: VALVE.usual }),
  };
  const flush = {
    label: 'Flush',
    name: 'Flush coolant',
    isAvailable: reads('Reservoir', 'stock'),
    isOn: reads('Reservoir', 'flushing'),
    press: sends({ subsystem: 'Reservoir', action: 'flush' }),
  };
  return [
    ...Array.from({ length: VALVE_KEYS }, (_, place) => valves[place] ?? null),
    handling.valvesByHand ? even : null,
    handling.heat === 'on' ? flush : null,
  ];
};

export const commKeys: Layout = (view) => [
  ...pagesOf(view, 'comm').map((page) => ({
    ...pageKey(view, page),
    isOn: () => page === view.page,
  })),
  {
    label: 'Voice',
    name: 'Voice assist',
    isOn: reads('MechTech', 'voiceAssist'),
    press: sends({ subsystem: 'MechTech', action: 'voiceAssist' }),
  },
];

export const damageKeys: Layout = (view) => [null, null, null, flipKey(view)];

export const targetKeys: Layout = (view) => {
  const key = (label: string, name: string, action: string): KeyDesign => ({
    label,
    name,
    isAvailable: reads('Sensor', 'contacts'),
    press: sends({ subsystem: 'HUD', action }),
  });
  return [
    ...damageKeys(view),
    key('Near', 'Nearest target', 'targetNearest'),
    key('Prev', 'Previous target', 'targetPrevious'),
    key('Next', 'Next target', 'targetNext'),
    key('Sight', 'Target under the reticle', 'targetUnderReticle'),
  ];
};
