import { itemAt, writeSpool } from '@podbay/formats';
import { toTicks } from '@podbay/sim';
import { beforeEach, describe, expect, it } from 'vitest';
import { Replay } from '../replay';
import { actionsOf, bindingsOf, borrowedButtonsOf } from './bindings';
import { cueOf, linkOf } from './cue-link';
import { runUpOf } from './marks';
import { PAD_BUTTONS, PadPresses, type PadButton } from './pad-presses';
import { PlayerControl } from './player-control';
import { BRAWL } from './testing';

let wallMs = 0;
const replay = new Replay(await writeSpool(BRAWL), 'a.spl', () => wallMs);
let control: PlayerControl;

beforeEach(() => {
  replay.now();
  replay.clock.set({ tick: 0, speed: 1, paused: false });
  control = new PlayerControl(replay);
});

it('obeys a remote, and tells it the state', () => {
  control.obey({ type: 'seek', seconds: 10 });
  control.obey({ type: 'speed', speed: 16 });
  wallMs += 500;
  control.obey({ type: 'step', ticks: -30 });
  control.obey({ type: 'view', kind: 'cockpit', seat: 2 });
  const view = { kind: 'cockpit', seat: 2, camera: null };
  expect(control.read()).toEqual({
    seconds: 17.5,
    lengthSeconds: 50,
    speed: 16,
    paused: true,
    view,
  });

  control.obey({ type: 'view', seat: 4, camera: 999 });
  control.obey({ type: 'seek', seconds: 9999 });
  expect(control.read()).toMatchObject({ seconds: 50, view });
  control.obey({ type: 'play' });
  expect(control.read()).toMatchObject({ seconds: 0, paused: false });
});

it('goes through the marks both ways, and is not stuck on one that it is playing', () => {
  const starts = [...new Set(control.marks.value.map(runUpOf))].filter((tick) => tick > 0);
  expect(new Set(control.marks.value.map(({ kind }) => kind))).toEqual(new Set(['kill', 'lead']));
  expect(starts.length).toBeGreaterThan(1);
  expect(starts.map(() => (control.shiftMark(1), control.cue.tick))).toEqual(starts);

  wallMs += 10;
  control.shiftMark(-1);
  expect(control.cue.tick).toBeLessThan(Math.max(...starts));
  expect(starts).toContain(control.cue.tick);
});

it('plays a score line from just before it, on its pilot, and keeps a cockpit', () => {
  const { seat } = itemAt(
    control.marks.value.filter(({ kind }) => kind === 'kill'),
    0,
  );
  control.setView({ seat });
  const line = itemAt(
    control.lines.value.filter(({ reason }) => reason === 'kill'),
    0,
  );
  replay.clock.set({ speed: 8, paused: true });
  control.readClock();
  control.trace(line);
  expect(control.cue).toEqual({ tick: line.tick - toTicks(3), speed: 1, paused: false });
  expect(control.view.value).toMatchObject({ kind: 'chase', seat });

  control.setView({ kind: 'cockpit' });
  control.trace(line);
  expect(control.view.value.kind).toBe('cockpit');
});

describe('a link', () => {
  it('brings another player to the same tick and pilot', () => {
    control.obey({ type: 'step', ticks: 1001 });
    control.follow(2);
    const link = new URL(linkOf('http://venue.test/replay/k?slot=1&t=3', control.linkCue));
    expect(link.search).toBe('?slot=1&t=16.68&pilot=R%26B+%231');

    replay.clock.set({ tick: 0 });
    const other = new PlayerControl(replay);
    other.goTo(cueOf(link.search));
    expect([other.cue.tick, other.view.value]).toEqual([1001, control.view.value]);
  });

  it('may be typed by hand, and says when its pilot did not fly', () => {
    const times = ['1:23.5', '90s', '-4', 'soon', ''].map((t) => cueOf(`?t=${t}`).seconds);
    expect(times).toEqual([83.5, 90, undefined, undefined, undefined]);
    control.goTo(cueOf('?pilot=КРЕЧЕТ'));
    expect([control.pilot.callsign, ...control.notices]).toEqual(['Кречет']);
    control.goTo(cueOf('?t=5&pilot=Ghost'));
    expect([control.cue.tick, ...control.notices]).toEqual([300, expect.stringMatching('Ghost')]);
  });
});

describe('a gamepad', () => {
  const holding = (...names: PadButton[]) => {
    const places: number[] = names.map((name) => PAD_BUTTONS[name]);
    const buttons = Array.from({ length: 16 }, (_, place) => ({ pressed: places.includes(place) }));
    return [null, { mapping: 'standard' as const, buttons }];
  };

  it('presses once, repeats a seek, and ignores a button held from the screen before', () => {
    const presses = new PadPresses();
    expect(presses.read(holding('A'), 0)).toEqual([]);
    expect(presses.read(holding('A', 'X', '→'), 10)).toEqual(['X', '→']);
    expect(presses.read(holding('A', 'X', '→'), 300)).toEqual([]);
    expect(presses.read(holding('X', '→'), 500)).toEqual(['→']);
    expect(presses.read(holding('A'), 510)).toEqual(['A']);
  });

  it('reaches every view, a camera, and a line of the breakdown', () => {
    const panels = { dock: true, points: false, guide: false, link: false };
    const press = (button: PadButton) =>
      ({ ...actionsOf(bindingsOf(control, panels), 'pad'), ...borrowedButtonsOf(control, panels) })[
        button
      ]?.();
    const kinds = control.viewKinds.map(() => (press('X'), control.view.value.kind));
    expect(kinds).toEqual(['trackside', 'chase', 'cockpit', 'free', 'map', 'director']);
    for (const button of ['X', 'Y', 'B', '→', '→', '↓'] as const) press(button);
    expect(control.view.value).toEqual({ kind: 'chase', seat: 2, camera: 0 });
    expect(control.lines.value.map(runUpOf)).toContain(control.cue.tick);
  });
});
