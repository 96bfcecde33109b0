// The keys of the engineering pages: generators, seek voltages and subsystem status.
import { SEEK_RATIOS } from '../mech/power';
import type { Part } from '../mech/subsystems/subsystem';
import {
  cursorKeys,
  cursorTo,
  flipKey,
  isIntact,
  reads,
  sends,
  type KeyDesign,
  type Layout,
  type Readings,
} from './key-design';
import { partsOfClass } from './rows';

export const generatorKeys: Layout = (view) => {
  const { row, blueprint } = view;
  if (!row) return [];
  const generators = partsOfClass(blueprint, 'Generator');
  const isGenerator = generators.includes(row);
  return [
    ...cursorKeys(view, 'generator or load'),
    isGenerator ? switchKey(row) : autoConnectKey(row),
    flipKey(view),
    ...(isGenerator ? [] : generators.map((generator, place) => connectKey(row, generator, place))),
  ];
};

function switchKey({ name, title }: Part): KeyDesign {
  return {
    label: 'On',
    name: `${title} switch`,
    isOn: reads(name, 'state', (state) => state !== 'off'),
    press: sends({ subsystem: name, action: 'switch' }),
  };
}

function autoConnectKey({ name, title }: Part): KeyDesign {
  return {
    label: 'Auto',
    name: `Auto-connect ${title}`,
    isOn: reads(name, 'autoConnect'),
    press: sends({ subsystem: name, action: 'autoConnect' }),
  };
}

function connectKey(load: Part, generator: Part, place: number): KeyDesign {
  return {
    label: `Gen ${generator.title.slice(-1)}`,
    name: `Move ${load.title} to ${generator.title}`,
    isAvailable: isIntact(generator),
    isOn: reads(load.name, 'generator', (name) => name === generator.name),
    press: sends({ subsystem: load.name, action: 'connect', value: place }),
  };
}

const SEEKS = [
  { action: 'seekDown', way: 'down', sign: '−', lastStep: 0 },
  { action: 'seekUp', way: 'up', sign: '+', lastStep: SEEK_RATIOS.length - 1 },
];

export const voltageKeys: Layout = (view) => {
  const { row, rows } = view;
  if (!row) return [];
  const seekKeys = (label: string, what: string, parts: readonly Part[]): KeyDesign[] =>
    SEEKS.map(({ action, way, sign, lastStep }) => {
      const room = parts.map(({ name }) => reads(name, 'seekStep', (step) => step !== lastStep));
      return {
        label: `${label} ${sign}`,
        name: `${what} ${way}`,
        isAvailable: (readings) => room.some((hasRoom) => hasRoom(readings)),
        press: sends(parts === rows ? { action } : { subsystem: row.name, action }),
      };
    });
  return [
    ...cursorKeys(view, 'voltage'),
    null,
    flipKey(view),
    ...seekKeys('Volt', `${row.title} voltage`, [row]),
    ...seekKeys('All', 'Every voltage', rows),
  ];
};

export const statusKeys: Layout = (view) => {
  const { row, rows } = view;
  if (!row) return [];
  const after = rows.indexOf(row) + 1;
  const onward = [...rows.slice(after), ...rows.slice(0, after)].map((part) => ({
    part,
    isUnfit: reads(part.name, 'fitness', (fitness) => fitness !== 'normal'),
    isDamaged: reads(part.name, 'damage'),
  }));
  const faultIn = (readings: Readings): Part | undefined =>
    onward.find(({ isUnfit, isDamaged }) => isUnfit(readings) || isDamaged(readings))?.part;
  const nextFault: KeyDesign = {
    label: 'Fault',
    name: 'Next fault',
    isAvailable: (readings) => faultIn(readings) !== undefined,
    press: (readings) => cursorTo(view, faultIn(readings) ?? row),
  };
  return [...cursorKeys(view, 'subsystem'), nextFault, flipKey(view)];
};
