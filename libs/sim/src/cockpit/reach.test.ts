// Presses every key of every page, to find out all that a pilot can make a mech do.
import type { Level } from '@podbay/formats';
import { expect, it } from 'vitest';
import type { Mech } from '../mech/mech';
import { unitOf } from '../mech/testing';
import { SHIPPED_VEHICLES } from '../testing';
import type { Readings } from './key-design';
import { Panel } from './panel';
import { displaysOf, type PanelSeat } from './rows';
import type { DisplayName } from './soft-keys';
import { cockpitOf } from './testing';

/** It builds each subsystem once more, which spoils the mech. */
function offeredBy(mech: Mech): string[] {
  const { chassis } = mech;
  return chassis.blueprint.parts.flatMap((part) => {
    const unit = part.unit && unitOf(mech, part.name);
    const subsystem = part.unit
      ? part.build(chassis, unitOf(mech, part.name))
      : part.build(chassis);
    return Object.keys({ ...unit?.commands(), ...subsystem.commands }).map(
      (action) => `${part.name}.${action}`,
    );
  });
}

/** Breadth first, through the states that one display's keys lead to. */
function explore(seat: PanelSeat, display: DisplayName, readings: Readings) {
  const [sent, pages, seen] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const after = (route: number[]) => {
    const panel = new Panel(seat);
    return { panel, last: route.map((key) => panel.press({ display, key }, readings)).at(-1) };
  };
  const routes: number[][] = [[]];
  for (const route of routes) {
    const { panel, last } = after(route);
    for (const { subsystem, action } of last?.commands ?? []) sent.add(`${subsystem}.${action}`);
    const page = panel.state.pages[display];
    const where = [page, panel.state.cursors[page], panel.state.dumpAskedAtSeconds].join();
    if (seen.has(where)) continue;
    seen.add(where);
    pages.add(page);
    panel.keysOf(display, readings).forEach((key, place) => key && routes.push([...route, place]));
  }
  return { sent: [...sent], pages: [...pages] };
}

function reachOf(vehicle: string, experience: Level) {
  const { mech, world } = cockpitOf({ vehicle, experience });
  const [seat] = world.mission.seats;
  // Some keys wait for a reason to be pressed.
  const readings = { ...mech().readAll(), 'Sensor.contacts': 1 };
  for (const { name, family } of seat.blueprint.weapons)
    if (['cannon', 'missile'].includes(family))
      Object.assign(readings, { [`${name}.state`]: 'jammed' });
  const found = displaysOf(seat).map((display) => explore(seat, display, readings));
  const sent = found.flatMap((each) => each.sent);
  return {
    sent,
    actions: [...new Set(sent.map((command) => command.split('.')[1]))],
    pages: found.flatMap((each) => each.pages),
    offered: offeredBy(mech()),
  };
}

it.each(SHIPPED_VEHICLES)('gives an expert a key for every command of the %s', (vehicle) => {
  const { sent, offered } = reachOf(vehicle, 'expert');
  expect(offered.length).toBeGreaterThan(30);
  expect(sent.filter((command) => !command.startsWith('undefined.')).sort()).toEqual(
    offered.sort(),
  );
});

it('gives each level more pages and commands than the last, and a novice no engineering', () => {
  const levels = (['novice', 'standard', 'veteran', 'expert'] as const).map((level) =>
    reachOf('warden', level),
  );
  const gains = (what: 'pages' | 'actions') =>
    levels.map((level, at) =>
      level[what]
        .filter((each) => !levels[at - 1]?.[what].includes(each))
        .sort()
        .join(' '),
    );

  expect(gains('pages')).toEqual([
    'damage kills messages radar ranking target weapons',
    'loops',
    'status',
    'generators voltages',
  ]);
  expect(gains('actions')).toEqual([
    'searchlight targetNearest targetNext targetPrevious targetUnderReticle thermalSight voiceAssist',
    'trigger',
    'clearJam controlMode flush',
    'autoConnect connect dump seekDown seekUp switch valve',
  ]);
});
