import type { Level, Packet } from '@podbay/formats';
import { DEGREE, type Pose } from '@podbay/sim';
import { expect, it, vi } from 'vitest';
import { HudPainter, type HudState } from '.';
import { blinkOf } from './sight';
import { dropped } from './testing';

vi.stubGlobal('devicePixelRatio', 1);

const centre = { x: 640, y: 250 };
const windscreen = { width: 1280, height: 460, centre, pixelsPerUnit: 1 };

interface Scene extends Partial<Pick<HudState, 'tick' | 'flashes' | 'attributes'>> {
  level?: Level;
  packets?: Packet[];
  pose?: Partial<Pose>;
}

/** Where each line of text went, and how many glows there were. */
function painted({ level = 'expert', packets = [], tick = 10, flashes = 1, ...more }: Scene) {
  const { world, seat, attributes } = dropped(level);
  world.receive({ kind: 'batch', tick: 10, packets });
  const marks = { words: {} as Record<string, { x: number; y: number }>, glows: 0 };
  const answers: Record<string | symbol, unknown> = {
    fillText: (text: string, x: number, y: number) => (marks.words[text] = { x, y }),
    measureText: () => ({ width: 10 }),
    createLinearGradient: () => (marks.glows++, { addColorStop: () => undefined }),
  };
  const brush = new Proxy({}, { get: (_, name) => answers[name] ?? (() => undefined) });
  new HudPainter({ getContext: () => brush } as unknown as HTMLCanvasElement).paint({
    ...{ world, seat, tick, flashes, windscreen, contacts: [], project: () => centre },
    attributes: { ...attributes, ...more.attributes },
    pose: { ...world.mechsAt(tick)[0].pose, ...more.pose },
  });
  return marks;
}

function hit(attacker: number, seat: number): Packet {
  return { kind: 'damage', tick: 10, seat, life: 1, attacker, hits: [] };
}

it('names each attacker on the side that they fire from, for two seconds', () => {
  const packets = [hit(1, 0), hit(2, 0)];
  const { Viper, Moth } = painted({ packets, tick: 120 }).words;
  expect(Viper.x).toBeGreaterThan(centre.x + 100);
  expect(Moth.y).toBeGreaterThan(centre.y + 100);
  expect(painted({ packets, pose: { look: 'behind' } }).words.Viper.x).toBeLessThan(centre.x - 100);
  expect(painted({ packets, tick: 130 }).words).not.toHaveProperty('Viper');
});

it('confirms the pilot’s own hits, and nobody else’s', () => {
  const words = Object.keys(painted({ packets: [hit(0, 1), hit(1, 2)] }).words);
  expect(words.filter((line) => /Viper|Moth/.test(line))).toEqual(['HIT Viper']);
});

it('says which way the legs point, and to a novice only while they look away', () => {
  const legs = (scene: Scene) =>
    Object.keys(painted(scene).words).find((line) => line.startsWith('LEGS'));
  expect(legs({})).toBe('LEGS AHEAD');
  expect(legs({ pose: { twist: 30 * DEGREE } })).toBe('LEGS 30° RIGHT');
  expect(legs({ level: 'novice' })).toBeUndefined();
  expect(legs({ level: 'novice', pose: { look: 'right' } })).toBe('LEGS 60° LEFT');
});

it('warns of a lock, and then of the missile', () => {
  const locked = { 'HUD.lockWarning': true };
  expect(painted({ attributes: locked }).words).toHaveProperty('ENEMY LOCK');
  const inbound = { ...locked, 'HUD.missileRange': 180 };
  expect(painted({ attributes: inbound }).words).toHaveProperty('MISSILE 180 m');
});

it('neither flashes nor blinks with flashes turned off', () => {
  const glows = (flashes: number) => painted({ packets: [hit(1, 0)], flashes }).glows;
  expect([glows(1), glows(0)]).toEqual([2, 0]);
  const dimmest = (flashes: number) =>
    Math.min(...[0, 20].map((tick) => blinkOf({ tick, flashes })));
  expect(dimmest(1)).toBeLessThan(dimmest(0.5));
  expect(dimmest(0)).toBe(1);
});
