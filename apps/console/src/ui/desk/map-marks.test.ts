// The live map's labels, and its words.
import type { PlottedMech, PlottedObjective } from '@podbay/formats';
import { expect, it } from 'vitest';
import { describePlot, markMechs } from './map-marks';

const EXTENT = 300;

function mech(seat: number, x: number, z: number, rest: Partial<PlottedMech> = {}): PlottedMech {
  const whole = { life: 1, color: '#ffffff', headingDegrees: 0, healthPercent: 100 };
  return { seat, callsign: `Pilot ${seat}`, x, z, status: 'active', ...whole, ...rest };
}

it('puts north at the top, and keeps a label on the map', () => {
  expect(markMechs(EXTENT, [mech(0, -150, -150), mech(1, 300, 0)])).toMatchObject([
    { left: 0.25, top: 0.25, label: { side: 'right', lines: 0 } },
    { left: 1, top: 0.5, label: { side: 'left', lines: 0 } },
  ]);
});

it('gives each of eight mechs in one brawl a label that no other covers', () => {
  const brawl = Array.from({ length: 8 }, (_, seat) => mech(seat, 0, 0));
  const labels = markMechs(EXTENT, brawl).map(({ label }) => `${label.side} ${label.lines}`);
  expect(new Set(labels).size).toBe(8);
});

it('says where everyone is, and who has the hill', () => {
  const mechs = [
    mech(0, 200, -200, { headingDegrees: 350, healthPercent: 40 }),
    mech(1, -250, 0, { headingDegrees: 90 }),
    mech(2, 0, 0, { status: 'dead' }),
  ];
  const hill: PlottedObjective = {
    kind: 'hill',
    x: 0,
    z: 9,
    radius: 40,
    holder: 1,
    contested: false,
  };
  expect(describePlot(EXTENT, { missionId: 1, mechs, objectives: [hill] })).toBe(
    'Pilot 0 is in the north-east, facing north, at 40% health. ' +
      'Pilot 1 is in the west, facing east, at 100% health. ' +
      'The hill is in the middle, held by Pilot 1.',
  );
});
