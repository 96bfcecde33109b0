import { DISPLAYS } from '@podbay/sim';
import { describe, expect, it } from 'vitest';
import { cockpitLayoutOf, type Mount } from './layout';

const SCREENS = [
  [640, 360],
  [1024, 768],
  [1280, 720],
  [1366, 768],
  [1920, 1080],
  [3440, 1440],
  [3840, 2160],
  [5120, 1440],
];

function overlaps(a: Mount, b: Mount): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

describe.each(SCREENS)('at %i by %i', (width, height) => {
  const layout = cockpitLayoutOf({ width, height }, DISPLAYS);
  const { mounts, windscreen } = layout;

  it('has every display on the screen, clear of the others and of the horizon', () => {
    expect(mounts.map(({ display }) => display).sort()).toEqual([...DISPLAYS].sort());
    for (const mount of mounts) {
      expect(Math.min(mount.x, mount.y)).toBeGreaterThanOrEqual(0);
      expect(mount.x + mount.width).toBeLessThanOrEqual(layout.width);
      expect(mount.y + mount.height).toBeLessThanOrEqual(layout.height);
      expect(mounts.filter((other) => overlaps(mount, other))).toEqual([mount]);
      expect(mount.y > windscreen.height || mount.y + mount.height < windscreen.centre.y).toBe(
        true,
      );
    }
  });

  it('gives each display 250 pixels, or all that a screen narrower than 1280 can spare', () => {
    const narrowest = Math.min(...mounts.map((mount) => mount.width));
    const wanted = Math.floor(250 * Math.min(1, width / 1280));
    expect(Math.round(narrowest * windscreen.pixelsPerUnit)).toBeGreaterThanOrEqual(wanted);
  });
});

it('hangs a display from the roof only when the dash has no room for it', () => {
  const small = { width: 1280, height: 720 };
  expect(cockpitLayoutOf(small, DISPLAYS).overhead?.display).toBe('comm');
  expect(cockpitLayoutOf(small, DISPLAYS.slice(1)).overhead).toBeNull();
  expect(cockpitLayoutOf({ width: 1920, height: 1080 }, DISPLAYS).overhead).toBeNull();
});

it('opens the canopy, and lowers the reticle with it, when the displays are in other windows', () => {
  const { dash, windscreen } = cockpitLayoutOf({ width: 1280, height: 720 }, []);
  expect(dash).toBeNull();
  expect(windscreen.height).toBeGreaterThan(690);
  expect(windscreen.centre.y).toBeCloseTo(360, -1);
});
