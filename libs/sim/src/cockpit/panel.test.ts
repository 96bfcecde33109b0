import { describe, expect, it } from 'vitest';
import { Mech } from '../mech/mech';
import { unitOf } from '../mech/testing';
import { seededRandom } from '../random';
import { cockpitOf } from './testing';

const expert = () => cockpitOf({ experience: 'expert' });
const times = (count: number, name: string) => Array<string>(count).fill(name);

describe('the panel', () => {
  it('starts each cursor on its first row, and wraps it round', () => {
    const { panel, press } = expert();
    const first = panel.state;
    press('Previous weapon');
    expect(panel.state.cursors.weapons).toBe('RightLauncher');
    expect(first.cursors).toEqual({
      weapons: 'LeftPPC',
      generators: 'GeneratorA',
      voltages: 'Myomers',
      status: 'Bank',
    });
  });

  it('gives back the same keys until one of them changes', () => {
    const { keysOf, press, run, lamp } = expert();
    const [heat, radar] = [keysOf('heat'), keysOf('radar')];
    run(0.2, { throttle: 1 });
    press('Radar range 250 m', 'Map lines');
    expect(keysOf('heat')).toBe(heat);
    expect(keysOf('radar')).not.toBe(radar);
    expect(['Radar range 250 m', 'Radar range 500 m', 'Map lines'].map(lamp)).toEqual([
      'bright',
      'dim',
      'dim',
    ]);
  });

  it('does nothing for a key that is blank, unlit or not there', () => {
    const { panel, find, mech } = expert();
    const before = panel.state;
    const places = [4, 12, -1].map((key) => ({ display: 'radar' as const, key }));
    for (const place of [...places, find('Dump ammo'), find('Nearest target')])
      expect(panel.press(place, mech().readAll())).toEqual({ commands: [], centreTorso: false });
    expect(panel.state).toBe(before);
  });
});

describe('the keys', () => {
  it('open one valve, even them all out, and flush', () => {
    const { press, read, lamp } = expert();
    expect(lamp('Even out the valves')).toBe('off');
    press('Loop 3 valve', 'Flush coolant');
    expect([2, 3].map((loop) => read(`Condenser${loop}.valve`))).toEqual([1, 2]);
    expect([lamp('Loop 3 valve'), lamp('Flush coolant')]).toEqual(['bright', 'bright']);
    press('Even out the valves');
    expect(read('Condenser3.valve')).toBe(1);
  });

  it('put the selected weapon, and no other, on a trigger', () => {
    const { press, read, lamp } = cockpitOf({ experience: 'standard' });
    const left = read('LeftPPC.trigger');
    press('Next weapon', 'Put Right PPC on trigger 3');
    expect([read('LeftPPC.trigger'), read('RightPPC.trigger')]).toEqual([left, 2]);
    expect(lamp('Put Right PPC on trigger 3')).toBe('bright');
  });

  it('leave a weapon dead on a generator that is off, until it is moved', () => {
    const { press, read, run } = expert();
    const toPPC = 11;
    press('Show generators', 'Generator A switch');
    press(...times(toPPC, 'Next generator or load'), 'Auto-connect Left PPC');
    press('Move Left PPC to Generator A');
    expect(read('LeftPPC.state')).toBe('unpowered');
    press('Move Left PPC to Generator C');
    run(1.1);
    expect([read('LeftPPC.generator'), read('LeftPPC.state')]).toEqual(['GeneratorC', 'loaded']);
  });

  it('step one voltage or all of them, and go dark at the limit', () => {
    const { press, read, lamp } = expert();
    press('Show voltages', ...times(2, 'Myomers voltage up'));
    expect(lamp('Myomers voltage up')).toBe('off');
    press('Every voltage down');
    expect([read('Myomers.seekStep'), read('Laser.seekStep')]).toEqual([3, 1]);
  });

  it('take the cursor from one fault to the next', () => {
    const { press, panel, mech, lamp } = expert();
    press('Show status');
    expect(lamp('Next fault')).toBe('off');
    unitOf(mech(), 'Sensor').wear = unitOf(mech(), 'Laser').wear = 0.2;
    const visited = times(3, 'Next fault').map((key) => (press(key), panel.state.cursors.status));
    expect(visited).toEqual(['Sensor', 'Laser', 'Sensor']);
  });
});

describe('a dump', () => {
  const asked = () => {
    const cockpit = expert();
    cockpit.press('Previous weapon');
    const place = cockpit.find('Dump ammo');
    cockpit.pressAt(place);
    return { ...cockpit, place };
  };

  it('empties the selected weapon’s bin once it is confirmed', () => {
    const { press, run, read, lamp } = asked();
    press('Confirm: dump Right bin');
    expect(lamp('Dump ammo')).toBe('bright');
    run(2);
    expect(read('RightBin.rounds')).toBe(0);
    expect(read('LeftBin.rounds')).toBeGreaterThan(0);
  });

  it.each<[string, (cockpit: ReturnType<typeof asked>) => void]>([
    ['a second press of its key', ({ pressAt, place }) => pressAt(place)],
    ['any other key', ({ press }) => press('Voice assist')],
    ['waiting', ({ run }) => run(5)],
  ])('is called off by %s', (_, callOff) => {
    const cockpit = asked();
    const confirm = cockpit.find('Confirm: dump Right bin');
    callOff(cockpit);
    cockpit.pressAt(confirm);
    expect(cockpit.read('RightBin.dumping')).toBe(false);
  });
});

describe('the control mode', () => {
  const KEY = 'Control mode: the stick turns the legs';

  it('gives the stick the legs and brings the torso round, and then gives it back', () => {
    const { press, run, mech, lamp } = cockpitOf({ experience: 'veteran' });
    const { body } = mech().chassis;
    run(0.5, { stickX: 1 });
    expect([body.heading, Math.sign(body.twist)]).toEqual([0, -1]);
    press(KEY);
    run(1, { stickX: 1, stickY: 1 });
    expect([Math.sign(body.heading), body.twist, lamp(KEY)]).toEqual([-1, 0, 'bright']);
    expect(body.elevation).toBeGreaterThan(0);
    press(KEY);
    run(0.5, { stickX: 1 });
    expect(body.twist).toBeLessThan(0);
  });

  it('survives a rebuild', () => {
    const { press, mech, world } = expert();
    press(KEY);
    const { life, body: pose, zones } = mech().chassis;
    const state = { life, pose, zones, vitals: mech().save() };
    const rebuilt = new Mech(world.mission.seats[0], state, seededRandom(1));
    expect(rebuilt.read('Controls.stickTwists')).toBe(false);
  });

  it.each([{ vehicle: 'goad' }, { experience: 'standard' as const }])('is not for %o', (pilot) => {
    const { find, run, read } = cockpitOf(pilot);
    run(0.1, { commands: [{ action: 'controlMode' }] });
    expect(read('Controls.stickTwists')).toBe(false);
    expect(() => find(KEY)).toThrow('No key');
  });
});
