// When a panel is painted again.
import { afterEach, expect, it, vi } from 'vitest';
import type { Brush } from './paint';
import { Sheet } from './sheet';

afterEach(() => vi.unstubAllGlobals());

function sheetOf() {
  vi.stubGlobal('devicePixelRatio', 1);
  const canvas = new EventTarget();
  const screen = { width: 640, height: 360 };
  const brush = { canvas, reset: vi.fn(), scale: vi.fn() } as unknown as Brush;
  const sheet = new Sheet(brush, { width: 1280, height: 720 });
  const paints = (tick: number, ...scores: number[]): boolean => {
    sheet.begin(screen);
    return sheet.claim('ranking', { rows: scores.map((score) => ({ score })) }, tick, 6);
  };
  return { canvas, screen, sheet, paints };
}

it('paints a panel only when it has changed and has rested', () => {
  const { sheet, paints } = sheetOf();
  expect([paints(0, 1), paints(9, 1), paints(10, 2), paints(12, 2, 3)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
  expect(sheet.isBehind).toBe(true);
  expect([paints(16, 2, 3), sheet.isBehind]).toEqual([true, false]);
});

it('paints it again on a canvas that has been resized or restored', () => {
  const { canvas, screen, paints } = sheetOf();
  paints(0, 1);
  screen.width = 800;
  expect([paints(1, 1), paints(2, 1)]).toEqual([true, false]);
  canvas.dispatchEvent(new Event('contextrestored'));
  expect(paints(3, 1)).toBe(true);
});
