import { WIDGET_KINDS } from '@podbay/formats';
import { describe, expect, it } from 'vitest';
import { rowsOf } from '../cockpit/rows';
import { FIRST_PANEL_STATE, PAGES } from '../cockpit/soft-keys';
import { provingGround, unitOf, warm } from '../mech/testing';
import { missionOf, SHIPPED_CONTENT, SHIPPED_VEHICLES } from '../testing';
import { viewOfPage } from './marks';
import { wordsOfRow } from './words';

function cockpitOf(ground, seat = 0) {
  const stateWith = (panel = {}) => ({
    world: ground.world,
    tick: ground.tick(),
    seat: ground.world.mission.seats[seat],
    attributes: ground.mech(seat).readAll(),
    contacts: ground.mech(seat).chassis.signals.contacts,
    panel: { ...FIRST_PANEL_STATE, ...panel },
  });
  const view = (page, cursor?) => viewOfPage(page, stateWith({ cursors: { [page]: cursor } }));
  return { view, words: (page, cursor?) => view(page, cursor).rows.map(wordsOfRow).join('\n') };
}

function fly(...pilots) {
  const ground = provingGround(pilots.map((pilot) => ({ experience: 'expert', ...pilot })));
  ground.run(0.1);
  return { ...ground, ...cockpitOf(ground) };
}

describe('the shipped gauges', () => {
  const everyMech = fly(...SHIPPED_VEHICLES.map((vehicle, seat) => ({ vehicle, x: 100 * seat })));

  it('fill every page, and use every widget that needs no venue’s art', () => {
    const [{ gauges, blueprint }] = everyMech.world.mission.seats;
    expect(new Set(gauges.map(({ page }) => page))).toEqual(new Set(Object.values(PAGES).flat()));
    const used = blueprint.instruments.flatMap(({ widgets }) =>
      widgets.map(({ look }) => look.kind),
    );
    expect(new Set(used)).toEqual(new Set(WIDGET_KINDS.filter((kind) => kind !== 'image')));
  });

  it.each(SHIPPED_VEHICLES)("keep the cursor's row in view and lit on a %s", (vehicle) => {
    const seat = SHIPPED_VEHICLES.indexOf(vehicle);
    const { view } = cockpitOf(everyMech, seat);
    for (const page of ['weapons', 'generators', 'voltages', 'status'] as const) {
      for (const { name, title } of rowsOf(everyMech.world.mission.seats[seat].blueprint, page)) {
        const lit = view(page, name).rows.filter(({ marks }) =>
          marks.some(({ gauge }) => gauge.widget.look.style === 'cursor'),
        );
        expect(lit.map((row) => row.title)).toEqual([title]);
      }
    }
  });

  it('show a novice less than an expert', () => {
    const { words } = fly({ experience: 'novice' });
    expect(words('weapons')).toContain('Laser: READY');
    expect(words('loops')).not.toContain('Loop 1');
    expect(fly({}).words('weapons')).toContain('Laser: trigger 1, READY');
  });

  it('say why a weapon will not fire', () => {
    const { words, run, mech } = fly({});
    expect(words('weapons')).toMatch(/Left rear laser: .*LOOK BACK/);
    run(0.1, { triggers: [true, false, false] });
    warm(mech(), 'LeftPPC', 900);
    unitOf(mech(), 'RightPPC').wear = 1;
    run(0.1, { commands: [{ subsystem: 'LeftBin', action: 'dump' }] });
    expect(words('weapons')).toMatch(/^Laser: .*CHARGING/m);
    expect(words('weapons')).toMatch(/Left PPC: .*TOO HOT/);
    expect(words('weapons')).toMatch(/Right PPC: .*DESTROYED/);
    expect(words('weapons')).toMatch(/Left rack: .*DUMPING/);
    run(1.6, { look: 'left' });
    expect(words('weapons')).toMatch(/Left rack: .*NO AMMO, rounds 0/);
    expect(words('weapons')).toMatch(/Right rack: .*LOOK AHEAD/);
  });

  it('follow valves, leaks, flushes and generators', () => {
    const { words, run, mech } = fly({});
    unitOf(mech(), 'Condenser3').wear = 0.1;
    run(2.1, {
      commands: [
        { subsystem: 'Condenser1', action: 'valve', value: 3 },
        { subsystem: 'Condenser2', action: 'valve', value: 0 },
        { subsystem: 'Reservoir', action: 'flush' },
        { subsystem: 'LeftPPC', action: 'connect', value: 2 },
        { subsystem: 'GeneratorB', action: 'switch' },
      ],
    });
    expect(words('loops')).toMatch(/level 75%[^]*valve 3\nLoop 2: .*SHUT\nLoop 3: .*LEAK\n/);
    expect(words('generators', 'LeftPPC')).toMatch(/B: OFF[^]*Left PPC: supply GeneratorC/);
    expect(words('status', 'Condenser3')).toMatch(/Loop 3: .*LEAKING/);
  });

  it('name the target, with its mech and range', () => {
    const { words, run } = fly({}, { name: 'Кречет', vehicle: 'goad', z: -200, x: 150 });
    run(0.3);
    expect(words('target')).toContain('NO TARGET');
    run(0.1, { commands: [{ action: 'targetNearest' }] });
    expect(words('target')).toContain('Кречет, armour 100%, Goad, 45 tons, range 250 m');
  });
});

describe('a gauge file', () => {
  const load = (text) => missionOf([{}], {}, { ...SHIPPED_CONTENT, 'standard.gau': text });
  const ROWS = 'each=weapon\nbox=0,0,99,99\npitch=20\n';

  it('travels with the mission', () => {
    expect(missionOf([{}]).files.content['standard.gau']).toBe(SHIPPED_CONTENT['standard.gau']);
  });

  it.each([
    ['bar=Reservoir.levle box=0,0,9,9', 'warden publishes no Reservoir.levle'],
    ['bar=Target.callsign box=0,0,9,9', 'bar: expected an attribute that is a number'],
    ['choice=Laser.state box=0,0,9,9 hot=HOT', 'unknown word "hot"; expected one of: loading'],
    ['lamp=Laser.charge:full box=0,0,9,9', 'lamp: expected an attribute that is one of several'],
    ['label=A box=235,0,9,9', 'box: expected a box that lies on the glass'],
    ['label=A box=0,0,9,9 ink=#ff0000', 'ink: expected a tone, since only the radar has colour'],
    [`${ROWS}number=rounds box=0,0,9,9`, 'warden publishes no LeftPPC.rounds'],
    [`${ROWS}number=rounds box=0,0,9,9 for=Canon`, 'unknown class "canon"'],
  ])('is refused by file and line for %j', (lines, reason) => {
    const text = `[group a]\non=weapons\n${lines}`;
    expect(() => load(text)).toThrow(`standard.gau:${text.split('\n').length}: ${reason}`);
  });

  it('is refused for a page that no display has', () => {
    expect(() => load('[group a]\non=weapon')).toThrow('standard.gau:2: unknown page "weapon"');
  });
});
