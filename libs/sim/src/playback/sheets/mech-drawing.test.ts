import { itemAt } from '@podbay/formats';
import { expect, it } from 'vitest';
import { missionOf } from '../../testing';
import { drawMech } from './mech-drawing';

it('draws a mech that is made of models by its hit solids, at about its own size', () => {
  const { blueprint } = itemAt(missionOf([{}]).seats, 0);
  const shape = { name: 'model', parts: [], count: 1, triangles: 12 };
  const pieces = blueprint.art.pieces.map(({ segment }) => ({ segment, shape }));
  const [plated, modelled] = [blueprint, { ...blueprint, art: { ...blueprint.art, pieces } }].map(
    drawMech,
  );

  expect(new Set(modelled.plates.map(({ zone }) => zone))).toEqual(new Set(blueprint.zones.keys()));
  expect(modelled.height / plated.height).toBeCloseTo(1, 0);
  expect(modelled.width / plated.width).toBeCloseTo(1, 0);
});
