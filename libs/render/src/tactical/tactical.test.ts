import { expect, it } from 'vitest';
import { seatAt } from './counters';
import { legible } from './history';
import { mapFrameOf, placeOnMap } from './map-frame';

const PHONE = {
  size: { width: 452, height: 290 },
  hasOverlay: false,
  hasContest: false,
  extent: 300,
  zoom: 1,
};

it('shows the whole map with north up, wherever its pilot is', () => {
  const frame = mapFrameOf({ ...PHONE, focus: { x: 290, z: 290 } });
  expect(placeOnMap(frame, { x: 0, z: 0 })).toEqual({ x: 195, y: 145 });
  const { y } = placeOnMap(frame, { x: 0, z: -300 });
  expect(y).toBeGreaterThan(0);
  expect(y).toBeLessThan(12);
});

it('follows its pilot when zoomed in, as far as the edge', () => {
  const focus = { x: 100, z: 299 };
  const { x, y } = placeOnMap(mapFrameOf({ ...PHONE, zoom: 4, focus }), focus);
  expect(x).toBe(195);
  expect(y).toBeGreaterThan(260);
  expect(y).toBeLessThan(290);
});

it('picks by a label, or else the nearest mech within a finger’s reach', () => {
  const counters = [
    { seat: 3, x: 100, y: 100, label: { x: 110, y: 90, width: 60, height: 17 } },
    { seat: 5, x: 170, y: 120, label: null },
  ];
  const picked = [
    [165, 105],
    [165, 112],
    [80, 100],
    [20, 20],
  ].map(([x, y]) => seatAt(counters, { x, y }));
  expect(picked).toEqual([3, 5, 3, null]);
});

it('lightens only a colour that would be lost on the dark ground', () => {
  expect(['#000000', '#ffe75e'].map(legible)).toEqual(['#969696', '#ffe75e']);
});
