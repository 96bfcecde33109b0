// The one table from a class name in a vehicle file to its implementation.
import { InputError, type Vehicle } from '@podbay/formats';
import { controlsMapper } from './controls-mapper';
import { damageManager } from './damage-manager';
import { emitter } from './emitter';
import { hud } from './hud';
import { myomers } from './myomers';
import { sensor } from './sensor';
import type { Part, SubsystemClass } from './subsystem';
import { torso } from './torso';

const CLASSES = {
  ControlsMapper: controlsMapper,
  DamageManager: damageManager,
  Emitter: emitter,
  HUD: hud,
  Myomers: myomers,
  Sensor: sensor,
  Torso: torso,
} satisfies Record<string, SubsystemClass>;
type ClassName = keyof typeof CLASSES;

/** No mech works without one of each of these. */
const ESSENTIAL: readonly ClassName[] = [
  'ControlsMapper',
  'DamageManager',
  'HUD',
  'Myomers',
  'Sensor',
  'Torso',
];

/** The controls mapper comes first, and the rest keep the file's order. @throws InputError */
export function readRoster(vehicle: Vehicle): Part[] {
  const roster = vehicle.subsystems.map((page) => {
    const className = page.get('class').choice(Object.keys(CLASSES) as ClassName[]);
    return { className, name: page.spelledLabel, ...CLASSES[className](page, vehicle) };
  });
  for (const essential of ESSENTIAL) {
    if (roster.filter(({ className }) => className === essential).length !== 1) {
      const reason = `expected exactly one [subsystem] page with class=${essential}`;
      throw new InputError(reason, { file: `${vehicle.name}.mod`, line: 1 });
    }
  }
  const isLater = ({ className }: { className: ClassName }): number =>
    Number(className !== 'ControlsMapper');
  return roster.sort((a, b) => isLater(a) - isLater(b));
}
