// The one table from a class name in a vehicle file to its implementation.
import { InputError, type Vehicle } from '@podbay/formats';
import { ammoBin } from './ammo-bin';
import { bank, condenser, reservoir } from './cooling';
import { controlsMapper } from './controls-mapper';
import { damageManager } from './damage-manager';
import { emitter, gaussRifle } from './energy-weapons';
import { nameOf, titleOf } from './fittings';
import { generator } from './generator';
import { gyroscope } from './gyroscope';
import { hud } from './hud';
import { mechTech } from './mech-tech';
import { myomers } from './myomers';
import { searchlight, thermalSight } from './night-sights';
import { cannon, missileLauncher } from './projectile-weapons';
import { sensor } from './sensor';
import type { Part, SubsystemClass } from './subsystem';
import { torso } from './torso';

const CLASSES = {
  AmmoBin: ammoBin,
  Cannon: cannon,
  Condenser: condenser,
  ControlsMapper: controlsMapper,
  DamageManager: damageManager,
  Emitter: emitter,
  GaussRifle: gaussRifle,
  Generator: generator,
  Gyroscope: gyroscope,
  HeatSinkBank: bank,
  HUD: hud,
  MechTech: mechTech,
  MissileLauncher: missileLauncher,
  Myomers: myomers,
  Reservoir: reservoir,
  Searchlight: searchlight,
  Sensor: sensor,
  ThermalSight: thermalSight,
  Torso: torso,
} satisfies Record<string, SubsystemClass>;
type ClassName = keyof typeof CLASSES;
export const CLASS_NAMES = Object.keys(CLASSES) as ClassName[];

/** Every mech has exactly one of each of these, under this name, which gauges and bots rely on. */
const ESSENTIAL: Partial<Record<ClassName, string>> = {
  ControlsMapper: 'Controls',
  DamageManager: 'Damage',
  Gyroscope: 'Gyro',
  HeatSinkBank: 'Bank',
  HUD: 'HUD',
  MechTech: 'MechTech',
  Myomers: 'Myomers',
  Reservoir: 'Reservoir',
  Sensor: 'Sensor',
  Torso: 'Torso',
};
const MAX_SUBSYSTEMS = 64;

/** The controls mapper comes first, and the rest keep the file's order. @throws InputError */
export function readRoster(vehicle: Vehicle): Part[] {
  const roster = vehicle.subsystems.map((page, index) => {
    const className = page.get('class').choice(CLASS_NAMES);
    const [name, essential] = [nameOf(page), ESSENTIAL[className]];
    if (!/^\w+$/.test(name)) throw page.fault('expected a name of letters and digits');
    if (essential && name !== essential)
      throw page.fault(`a mech has one ${className}, named ${essential}`);
    if (index >= MAX_SUBSYSTEMS)
      throw page.fault(`a mech has at most ${MAX_SUBSYSTEMS} subsystems`);
    return { page, className, name };
  });
  for (const [className, name] of Object.entries(ESSENTIAL)) {
    if (roster.some((line) => line.className === className)) continue;
    const reason = `expected a [subsystem ${name}] page with class=${className}`;
    throw new InputError(reason, { file: `${vehicle.name}.mod`, line: 1 });
  }
  const parts = roster.map(({ page, className, name }) => ({
    name,
    className,
    title: titleOf(page),
    ...CLASSES[className](page, vehicle),
  }));
  const isLater = ({ name }: Part): number => Number(name !== ESSENTIAL.ControlsMapper);
  return parts.sort((a, b) => isLater(a) - isLater(b));
}
