import { describe, expect, it } from 'vitest';
import { missionOf, SHIPPED_CONTENT } from '../testing';
import { launchBlockers, launchWarnings, refusal } from './life';
import { loadMission } from './mission';

describe('loading a mission', () => {
  it('keeps only the content that it needs, which is enough to load it again', () => {
    const unused = '[scenario]\ntitle=Other\ndescription=Unused';
    const { files } = missionOf([{}], {}, { ...SHIPPED_CONTENT, 'other.scn': unused });
    expect(files.content).not.toHaveProperty(['other.scn']);
    expect(loadMission(files).files).toEqual(files);
  });

  it('paints pilots apart unless they choose, and falls back from an unknown colour', () => {
    const [first, second, odd] = missionOf([{}, {}, { color: 'plaid' }]).seats.map(
      ({ color }) => color,
    );
    expect(second).not.toBe(first);
    expect(odd).toBe(first);
  });

  it.each([
    ['class=Torso', 'class=Turret', 'unknown class "Turret"'],
    ['topSpeed=30', 'topSpeed=fast', 'topSpeed: expected a number above 0, found "fast"'],
    ['reverseSpeed=10', 'topSped=3\nreverseSpeed=10', '[drive] takes no topSped'],
    ['walk=warden-walk.ani', 'walk=amble.ani', 'the content has no file named amble.ani'],
    ['slice=leftleg:0.8 hip:0.2', 'slice=leftleg:0.8', 'slice: expected weights that sum to 1'],
  ])('refuses a vehicle with %j made %j, by file and line', (from, to, reason) => {
    const text = SHIPPED_CONTENT['warden.mod'];
    const line = text.split('\n').indexOf(from) + 1;
    const content = { ...SHIPPED_CONTENT, 'warden.mod': text.replace(from, to) };
    expect(() => missionOf([{}], {}, content)).toThrow(`warden.mod:${line}: ${reason}`);
  });
});

it('explains a step that cannot be taken', () => {
  expect(refusal('ready', 'launch')).toBeNull();
  expect(refusal('scheduled', 'launch')).toBe(
    'This mission cannot be launched: it has not been loaded yet.',
  );
  expect(refusal('finished', 'abort')).toBe('This mission cannot be aborted: it has finished.');
  expect(refusal('ready', 'removePilot')).toMatch(/Go without their station instead\.$/);
});

it('lets pods block a launch, and other screens only warn', () => {
  const health = {
    online: true,
    state: 'ready',
    fault: null,
    roundTripMs: null,
    framesPerSecond: null,
  };
  const host = (name, role, change) => ({
    address: name,
    role,
    seat: role === 'pod' ? 0 : null,
    bot: null,
    station: { id: 1, name },
    health: { ...health, ...change },
  });
  const hosts = [
    host('Pod 1', 'pod', {}),
    host('Pod 2', 'pod', { online: false }),
    host('Pod 3', 'pod', { state: 'loading' }),
    host('Pod 4', 'pod', { fault: 'no WebGL' }),
    host('Pod 5', 'pod', { state: 'results' }),
    { ...host('Pod 6', 'pod', { online: false }), removed: true },
    { ...host('Camera ship', 'pod', { state: 'loading' }), seat: null },
    host('Lobby', 'camera', { online: false }),
  ];
  expect(launchBlockers(hosts)).toEqual([
    'Pod 2 is offline.',
    'Pod 3 is loading.',
    'Pod 4 has a fault: no WebGL',
    'Pod 5 is still showing the last results.',
  ]);
  expect(launchWarnings(hosts)).toEqual(['Camera ship is loading.', 'Lobby is offline.']);
});
