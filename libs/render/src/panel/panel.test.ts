import { FIRST_PANEL_STATE } from '@podbay/sim';
import { stand, tell, worldOf } from '@podbay/sim/testing';
import { describe, expect, it } from 'vitest';
import { Glass } from './glass';
import { paintLettering } from './lettering';
import { KillLog, killRows, rankingRows } from './lists';
import { contactBlips } from './scope';

/** Every letter is 10 units wide. */
function fakeBrush() {
  const written: string[] = [];
  const known = {
    canvas: { width: 100, height: 100 },
    measureText: (text: string) => ({ width: 10 * [...text].length }),
    fillText: (text: string) => written.push(text),
  };
  const brush = new Proxy(known, { get: (own, name) => own[name] ?? (() => undefined) });
  return { brush, written };
}

it('repaints only what has changed, and what lies under it', () => {
  const glass = new Glass(fakeBrush().brush, { width: 100, height: 100 });
  const show = (readings) => {
    const painted: string[] = [];
    const lefts = { plate: 0, figure: 5, apart: 50 };
    const strokes = Object.entries(readings).map(([key, reading]) => {
      const box = { x: lefts[key], y: 0, width: 10, height: 10 };
      return { key, box, opacity: 1, reading, paint: () => painted.push(key) };
    });
    glass.show(strokes);
    return painted;
  };
  expect(show({ plate: 0, figure: 1, apart: 0 })).toEqual(['plate', 'figure', 'apart']);
  expect(show({ plate: 0, figure: 1, apart: 0 })).toEqual([]);
  expect(show({ plate: 0, figure: 2, apart: 0 })).toEqual(['plate', 'figure']);
  expect(show({ plate: 0, apart: 0 })).toEqual(['plate']);
  glass.invalidate();
  expect(show({ plate: 0, apart: 0 })).toEqual(['plate', 'apart']);
});

it('keeps its pixels while it is hidden, so that it comes back with a picture', () => {
  const { brush } = fakeBrush();
  const glass = new Glass(brush, { width: 100, height: 100 });
  const widthAfter = (clientWidth: number) => {
    Object.assign(brush.canvas, { clientWidth, clientHeight: clientWidth, ownerDocument: {} });
    glass.resize();
    return brush.canvas.width;
  };
  expect([widthAfter(240), widthAfter(0)]).toEqual([240, 240]);
});

it('condenses a long callsign, and cuts a longer one between whole letters', () => {
  const { brush, written } = fakeBrush();
  const box = { x: 0, y: 0, width: 50, height: 15 };
  for (const text of ['Bertha', 'Mar🇳🇴🇳🇴🇳🇴']) {
    paintLettering(brush, text, box, { size: 13, align: 'left' }, '#ffffff');
  }
  expect(written).toEqual(['Bertha', 'Mar🇳🇴…']);
});

describe('in a mission', () => {
  const world = worldOf(['Ann', 'Bo', 'Cy', 'Di'].map((name) => ({ name })));
  for (const seat of [0, 1, 2]) stand(world, seat);
  stand(world, 3, { heading: Math.PI / 4, twist: Math.PI / 4 });
  const seat = world.mission.seats[3];
  const state = { world, tick: 600, seat, attributes: {}, contacts: [], panel: FIRST_PANEL_STATE };
  const textOf = (rows) =>
    rows.map(({ cells }) => cells.flatMap(({ text }) => text || []).join(' '));

  it('keeps the pilot on a ranking that is too short for everyone', () => {
    expect(textOf(rankingRows(state, 2))).toEqual(['1 Ann 0', '1 Di 0']);
  });

  it('remembers a kill once, and for longer than the world does', () => {
    const log = new KillLog();
    tell(world, 10, { kind: 'kill', tick: 10, seat: 0, killer: 3, cause: 'destroyed', lost: [] });
    log.read(world);
    log.read(world);
    tell(world, 9000, { kind: 'kill', tick: 9000, seat: 1, killer: null, cause: 'fell', lost: [] });
    log.read(world);
    expect(textOf(killRows(state, log.kills))).toEqual(['0:00 Bo fell', '0:00 Di » Ann']);
  });

  it("plots contacts with the torso's facing up, and the far ones on the rim", () => {
    const mark = { box: { x: 0, y: 0, width: 114, height: 114 }, value: 500 };
    const contacts = [
      { seat: 0, x: -250, z: 0, isAlly: true },
      { seat: 1, x: 0, z: -900, isAlly: false },
    ];
    expect(contactBlips(mark, { ...state, contacts, attributes: { 'HUD.target': 1 } })).toEqual([
      { sign: 'ally', x: 0, y: -25, isTarget: false },
      { sign: 'enemy', x: 50, y: 0, isTarget: true },
    ]);
  });
});
