import { describe, expect, it } from 'vitest';
import { Gestures } from './gestures';
import { helmOf } from './helm';

describe('the helm', () => {
  it('flies faster with Shift, but turns no faster', () => {
    const helm = helmOf(new Set(['KeyW', 'KeyQ', 'ShiftLeft']), []);
    expect(helm).toMatchObject({ forward: 2.5, panRight: -1, up: 0 });
  });

  it('reads sticks and triggers, but not their drift, nor a pad that is laid out some other way', () => {
    const buttons = [0, 0, 0, 0, 0, 0, 0, 1].map((value) => ({ value }));
    const pad = { mapping: 'standard', axes: [0.1, -1, 1, 0], buttons };
    const wheel = { ...pad, mapping: '', axes: [1, 1, 1, 1] };
    const helm = helmOf(new Set(), [null, pad, wheel]);
    expect(helm).toMatchObject({ forward: 1, right: 0, up: 1, panRight: 1, tiltUp: 0 });
  });
});

describe('gestures', () => {
  function rig() {
    const heard: unknown[] = [];
    const note = (name: string) => (value: unknown) => void heard.push([name, value]);
    const listener = Object.fromEntries(['tap', 'drag', 'slide', 'zoom'].map((n) => [n, note(n)]));
    return { heard, gestures: new Gestures(listener) };
  }
  const at = (pointerId: number, offsetX: number) => ({
    pointerId,
    offsetX,
    offsetY: 0,
    button: 0,
  });

  it('tells a tap from a drag', () => {
    const { heard, gestures } = rig();
    gestures.press(at(1, 10));
    gestures.release(at(1, 10));
    gestures.press(at(1, 10));
    gestures.move(at(1, 40));
    gestures.release(at(1, 40));
    gestures.move(at(1, 90));
    expect(heard).toEqual([
      ['tap', { x: 10, y: 0 }],
      ['drag', { x: 30, y: 0 }],
    ]);
  });

  it('slides and zooms with two fingers, and takes neither for a tap', () => {
    const { heard, gestures } = rig();
    gestures.press(at(1, 0));
    gestures.press(at(2, 4));
    gestures.move(at(2, 8));
    gestures.release(at(2, 8));
    gestures.release(at(1, 0));
    expect(heard).toEqual([
      ['slide', { x: 2, y: 0 }],
      ['zoom', 2],
    ]);
  });
});
