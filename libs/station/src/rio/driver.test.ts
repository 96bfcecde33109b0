import { HANDS_OFF, seededRandom, type KeyLamp, type SoftKeyPlace } from '@podbay/sim';
import { describe, expect, test } from 'vitest';
import { RioDriver } from './driver';
import { SimulatedBoard } from './testing';

const STEP_MS = 5;
const LAMP_COUNT = 5 * 8 + 12;
const POLL = '82 02';

/** A driver and a board, with a line between them and a clock. */
class Bench {
  readonly driver = new RioDriver();
  readonly board = new SimulatedBoard((bytes) => this.arriving.push(...this.line(bytes)));
  readonly pressed: SoftKeyPlace[] = [];
  nowMs = 0;
  line = (bytes: number[]): number[] => bytes;
  private readonly arriving: number[] = [];

  static started(): Bench {
    const bench = new Bench();
    bench.run(1000);
    return bench;
  }

  /** Gives what the host did meanwhile. */
  run(milliseconds: number): string[] {
    const said: string[] = [];
    for (let step = 0; step < milliseconds / STEP_MS; step++) {
      this.nowMs += STEP_MS;
      this.pressed.push(
        ...this.driver.receive(Uint8Array.from(this.arriving.splice(0)), this.nowMs),
      );
      const output = this.driver.step(this.nowMs);
      if (output?.type === 'dtr') {
        said.push(output.isHigh ? 'DTR high' : 'DTR low');
        this.board.setDtr(output.isHigh);
      } else if (output) {
        said.push(Buffer.from(output.bytes).toString('hex').toUpperCase().replace(/..\B/g, '$& '));
        this.board.receive(this.line([...output.bytes]));
      }
    }
    return said;
  }

  runWithoutPolls(milliseconds: number): string[] {
    return this.run(milliseconds).filter((said) => said !== POLL);
  }

  /** Runs up to the arrival of the next readings. */
  move(axes: number[]) {
    this.board.axes = axes;
    while (!this.run(STEP_MS).includes(POLL));
    this.run(STEP_MS);
    return this.driver.takeControls();
  }

  /** The heat display's keys, from the first. */
  light(...lamps: KeyLamp[]): void {
    this.driver.light((display) => (display === 'heat' ? lamps.map((lamp) => ({ lamp })) : []));
  }
}

describe('the line', () => {
  test('it resets the board, starts it once, and puts out every lamp', () => {
    const bench = new Bench();
    expect(bench.driver.state).toBe('starting');
    const said = bench.run(1000);
    expect(said.slice(0, 5)).toEqual(['DTR low', 'DTR high', '83 00 03', POLL, '84 2F 00 33']);
    expect(said.filter((message) => message !== POLL)).toHaveLength(3 + LAMP_COUNT);
    expect(Object.values(bench.board.lamps)).toEqual(Array(LAMP_COUNT).fill(0));
    expect(bench.driver.state).toBe('live');
  });

  test('it polls after 50 ms of silence, and not while the board is talking', () => {
    const bench = Bench.started();
    bench.move([0, 0, 0, 0, 0]);
    bench.run(30);
    bench.board.press(0x45);
    expect(bench.run(50)).toEqual([]);
    expect(bench.run(5)).toEqual([POLL]);
  });

  test('only the lamps that change are sent', () => {
    const bench = Bench.started();
    bench.light('dim', 'bright', 'off');
    expect(bench.runWithoutPolls(100)).toEqual(['84 2F 14 47', '84 2E 3C 6E']);
    bench.light('dim', 'off', 'off');
    expect(bench.runWithoutPolls(100)).toEqual(['84 2E 00 32']);
  });

  test('a refused message is sent again before any other, but not for ever', () => {
    const bench = Bench.started();
    let refusals = 2;
    bench.board.refuses = ([, id]) => id === 0x2e || (id === 0x2f && refusals-- > 0);
    bench.light('dim', 'dim', 'dim');
    expect(bench.runWithoutPolls(500)).toEqual([
      ...Array(3).fill('84 2F 14 47'),
      ...Array(8).fill('84 2E 14 46'),
      '84 2D 14 45',
    ]);
  });

  test('nothing follows an unanswered message, and then its lamp is not taken on trust', () => {
    const bench = Bench.started();
    bench.move([0, 0, 0, 0, 0]);
    bench.line = (bytes) => (bytes[0] === 0xfc ? [] : bytes);
    bench.light('bright');
    expect(bench.run(195)).toEqual(['84 2F 3C 6F']);
    bench.line = (bytes) => bytes;
    bench.light('off');
    expect(bench.runWithoutPolls(100)).toEqual(['84 2F 00 33']);
  });

  test('2.8 s without readings releases everything, resets the board and lights it again', () => {
    const bench = Bench.started();
    bench.light('bright');
    bench.board.press(0x40);
    expect(bench.move([-400, 0, 0, 0, 0])).toMatchObject({ throttle: 0.5, triggers: { 0: true } });
    bench.board.isHung = true;
    expect(bench.run(2795)).not.toContain('DTR low');
    expect(bench.run(5)).toEqual(['DTR low']);
    expect([bench.driver.state, bench.driver.takeControls()]).toEqual(['hung', HANDS_OFF]);

    expect(bench.runWithoutPolls(1000)).toHaveLength(2 + LAMP_COUNT);
    expect([bench.driver.state, bench.driver.takeControls()]).toEqual(['live', HANDS_OFF]);
    expect(bench.board.lamps[0x2f]).toBe(0x3c);
  });

  test('a board that never answers is reset again and again', () => {
    const bench = new Bench();
    bench.line = () => [];
    bench.run(9000);
    expect([bench.driver.state, bench.board.resets]).toEqual(['hung', 4]);
  });

  test('a host that stalls does not blame the board', () => {
    const bench = Bench.started();
    bench.nowMs += 10_000;
    expect(bench.runWithoutPolls(500)).toEqual([]);
  });

  test.each([1, 2, 3, 4, 5])('lamps and axes come right through noise, from seed %i', (seed) => {
    const [bench, random] = [Bench.started(), seededRandom(seed)];
    const spoil = (byte: number) => (random() < 0.5 ? [] : [byte, Math.floor(random() * 256)]);
    bench.line = (bytes) => bytes.flatMap((byte) => (random() < 0.03 ? spoil(byte) : byte));
    bench.board.axes = [-200, 0, 0, 0, 0];
    for (let round = 0; round < 20; round++) {
      bench.light(...Array<KeyLamp>(8).fill(round % 2 ? 'bright' : 'dim'));
      bench.run(500);
    }
    bench.run(3000);
    for (let id = 0x28; id <= 0x2f; id++) expect(bench.board.lamps[id]).toBe(0x3c);
    expect(bench.driver.takeControls()).toEqual({ ...HANDS_OFF, throttle: 0.25 });
    expect(bench.board.resets).toBe(1);
  });
});

describe('the controls', () => {
  test('the throttle counts down from its largest reading, and pedals up from their smallest', () => {
    const bench = Bench.started();
    expect(bench.move([100, -50, 20, 0, 0])).toMatchObject({ throttle: 0, pedals: 0.04 });
    expect(bench.move([-100, 200, 0, 0, 0])).toMatchObject({ throttle: 0.25, pedals: -0.5 });
    expect(bench.move([-750, -50, 600, 0, 0])).toMatchObject({ throttle: 1, pedals: 1 });
  });

  test('one wild reading does not spoil the calibration', () => {
    const bench = Bench.started();
    for (const throttle of [8000, 0, 0]) {
      expect(bench.move([throttle, -throttle, 0, 0, 0])).toEqual(HANDS_OFF);
    }
  });

  test.each([
    [5, -5, 0, 0],
    [40, 40, 0.5, -0.5],
    [-75, -90, -1, 1],
  ])('the stick at Y %i and X %i gives %d up and %d right', (y, x, stickY, stickX) => {
    expect(Bench.started().move([0, 0, 0, y, x])).toMatchObject({ stickX, stickY });
  });

  test.each([
    [0x40, { triggers: [true, false, false] }],
    [0x47, { triggers: [false, true, false] }],
    [0x46, { triggers: [false, false, true] }],
    [0x42, { look: 'down' }],
    [0x41, { look: 'behind' }],
    [0x44, { look: 'left' }],
    [0x43, { look: 'right' }],
    [0x3f, { reverse: true }],
    [0x3e, { panic: true }],
  ])('button %i gives %j while it is held, and once for the shortest tap', (id, change) => {
    const bench = Bench.started();
    const twice = () => (bench.run(5), [bench.driver.takeControls(), bench.driver.takeControls()]);
    const held = { ...HANDS_OFF, ...change };
    bench.board.press(id);
    expect(twice()).toEqual([held, held]);
    bench.board.release(id);
    bench.board.press(id);
    bench.board.release(id);
    expect(twice()).toEqual([held, HANDS_OFF]);
    expect(bench.pressed).toEqual([]);
  });

  test.each([
    [0x2f, 'heat', 0],
    [0x24, 'comm', 3],
    [0x33, 'one', 4],
    [0x08, 'two', 7],
    [0x00, 'three', 7],
    [0x18, 'radar', 0],
    [0x1d, 'radar', 5],
    [0x10, 'radar', 6],
    [0x15, 'radar', 11],
  ])('button %i is the soft key of %s at %i', (id, display, key) => {
    const bench = Bench.started();
    bench.board.press(id);
    bench.board.release(id);
    bench.run(5);
    expect(bench.pressed).toEqual([{ display, key }]);
  });
});
