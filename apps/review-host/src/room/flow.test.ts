import { MAX_WAITING, RESULTS_HOLD_SECONDS } from '@podbay/formats';
import { seededRandom } from '@podbay/sim';
import { describe, expect, it } from 'vitest';
import { advance, reopened, type FlowEvent } from './flow';
import {
  isFree,
  STILL_PATIENCE_SECONDS,
  UNCLAIMED_PATIENCE_SECONDS,
  UNTOUCHED_PATIENCE_SECONDS,
} from './patience';
import { announcedOf, EMPTY_ROOM, flowSchema, turnOf, type Flow } from './turn';

const START_SECONDS = 60;
const LENGTH_SECONDS = 180;
const pilots = [{ callsign: 'Anvil', color: '#f80', isBot: false }];
const billed = (spool: number) => ({ spool, title: `Mission ${spool}`, pilots });

/** A room whose spools open at once. */
class TestRoom {
  flow: Flow = advance(EMPTY_ROOM, { type: 'ended', missions: [] });
  private readonly missions: number[] = [];

  /** As `2 ready, then 3 4`. */
  get shown(): string {
    const { on, waiting } = this.flow;
    const queue = waiting.map(({ spool }) => spool).join(' ');
    return `${on ? `${on.spool} ${on.phase}` : 'idle'}${queue && `, then ${queue}`}`;
  }

  hear(event: FlowEvent): this {
    this.flow = advance(this.flow, event);
    return this.flow.opening
      ? this.hear({ type: 'opened', lengthSeconds: LENGTH_SECONDS, pilots })
      : this;
  }

  end(...spools: number[]): this {
    this.missions.push(...spools);
    return this.hear({ type: 'ended', missions: this.missions.map(billed) });
  }

  wait(seconds: number, isPlayerMoving = false): this {
    for (let second = 0; second < seconds; second++)
      this.hear({ type: 'time', seconds: 1, startSeconds: START_SECONDS, isPlayerMoving });
    return this;
  }

  press(): this {
    return this.hear({ type: 'button' });
  }

  reload(): this {
    this.flow = reopened(flowSchema.parse(JSON.parse(JSON.stringify(this.flow))));
    return this.end();
  }
}

const ended = (...spools: number[]): TestRoom => new TestRoom().end(...spools);
const handsOn = (): TestRoom => ended(1).hear({ type: 'enter', phase: 'player' });

describe('left alone', () => {
  it('shows the names for the delay, plays the debrief, and rests on the ranking', () => {
    const room = ended(1);
    expect(room.wait(START_SECONDS - 1).shown).toBe('1 ready');
    expect(room.wait(1).shown).toBe('1 debrief');
    expect(room.wait(LENGTH_SECONDS - 1).shown).toBe('1 debrief');
    expect(room.wait(1).shown).toBe('1 ranking');
    expect(isFree(room.flow)).toBe(false);
    expect(room.wait(3600).shown).toBe('1 ranking');
    expect(isFree(room.flow)).toBe(true);
    expect(room.end(2).shown).toBe('2 ready');
  });

  it('starts on a button, and is not thrown by more of them', () => {
    expect(ended(1).press().wait(5).press().flow.on).toMatchObject({
      phase: 'debrief',
      seconds: 5,
    });
  });

  it('has the names up while the spool opens, and remembers a button that is pressed by then', () => {
    const room = new TestRoom();
    room.flow = advance(room.flow, { type: 'ended', missions: [billed(1)] });
    expect([room.flow.on, announcedOf(room.flow)?.pilots]).toEqual([null, pilots]);
    expect(room.press().shown).toBe('1 debrief');
  });

  it('keeps missions that end meanwhile in order, until the ranking has been read', () => {
    const room = ended(1).press().wait(10).end(2, 3).end();
    expect(room.wait(LENGTH_SECONDS - 11).shown).toBe('1 debrief, then 2 3');
    expect(room.wait(RESULTS_HOLD_SECONDS).shown).toBe('1 ranking, then 2 3');
    expect(room.wait(1).shown).toBe('2 ready, then 3');
  });

  it('takes only the latest mission when it has no memory, and drops the oldest of too many', () => {
    const fresh = advance(EMPTY_ROOM, { type: 'ended', missions: [billed(1), billed(2)] });
    expect([fresh.opening?.spool, fresh.waiting]).toEqual([2, []]);
    const { waiting } = ended(1).end(
      ...Array.from({ length: MAX_WAITING + 1 }, (_, n) => n + 2),
    ).flow;
    expect([waiting.length, waiting[0].spool]).toEqual([MAX_WAITING, 3]);
  });

  it('goes on to the next when a spool will not open', () => {
    const flow = advance(new TestRoom().flow, { type: 'ended', missions: [billed(1), billed(2)] });
    expect(advance(flow, { type: 'failed' }).opening?.spool).toBe(2);
  });

  it('plays out a debrief that is left paused', () => {
    const room = ended(1).press().wait(10).hear({ type: 'pause' }).end(2);
    expect(room.wait(STILL_PATIENCE_SECONDS).flow.on?.seconds).toBe(10);
    expect(room.wait(5).flow.on).toMatchObject({ spool: 1, seconds: 15 });
  });
});

describe('hands on', () => {
  it('is kept for as long as it is used, and given up once it is left', () => {
    const room = handsOn().end(2);
    for (let turn = 0; turn < 10; turn++) room.wait(STILL_PATIENCE_SECONDS - 1).press();
    expect(room.wait(STILL_PATIENCE_SECONDS - 1).shown).toBe('1 player, then 2');
    expect(room.wait(1).shown).toBe('2 ready');
  });

  it('may be watched untouched while it plays, but not for ever', () => {
    const room = handsOn().end(2);
    expect(room.wait(UNTOUCHED_PATIENCE_SECONDS - 1, true).shown).toBe('1 player, then 2');
    expect(room.wait(1, true).shown).toBe('2 ready');
  });

  it('keeps the place of a group whose debrief gives way to a pick, unless that fails', () => {
    const room = ended(1, 2).press().wait(5);
    const pick = { type: 'pick', turn: turnOf(billed(9), {}) } as const;
    expect(advance(advance(room.flow, pick), { type: 'failed' })).toEqual(room.flow);
    expect(room.hear(pick).shown).toBe('9 player, then 1 2');
  });
});

describe('the operator', () => {
  it('holds the countdown against time and buttons, and a debrief where it is', () => {
    const room = ended(1).hear({ type: 'hold' });
    expect(room.wait(600).press().shown).toBe('1 ready');
    room.hear({ type: 'start' }).wait(10).hear({ type: 'hold' }).wait(600);
    expect(room.hear({ type: 'start' }).wait(1).flow.on?.seconds).toBe(11);
  });

  it('holds the queue, and lets it go without playing the last debrief again', () => {
    const room = ended(1, 2).hear({ type: 'enter', phase: 'ranking' }).hear({ type: 'hold' });
    expect(room.wait(600).shown).toBe('1 ranking, then 2');
    expect(room.hear({ type: 'start' }).shown).toBe('2 ready');
  });

  it('skips what is on or what waits, and starts one ahead of the rest', () => {
    const room = ended(1, 2, 3, 4).press();
    expect(room.hear({ type: 'skip', spool: 3 }).shown).toBe('1 debrief, then 2 4');
    expect(room.hear({ type: 'start', spool: 4 }).shown).toBe('4 debrief, then 1 2');
    expect(room.hear({ type: 'skip', spool: 4 }).shown).toBe('1 ready, then 2');
    expect(room.hear({ type: 'skip', spool: 4 }).shown).toBe('1 ready, then 2');
    expect(room.hear({ type: 'skip' }).hear({ type: 'skip' }).end().shown).toBe('idle');
  });

  it('sends a debrief to the back, once, and a moment to the front', () => {
    const send = (spool: number, cue?: object): FlowEvent => ({
      type: 'send',
      turn: turnOf(billed(spool), cue),
    });
    const room = ended(1, 2).press().hear(send(7)).hear(send(7)).hear(send(1));
    expect(room.shown).toBe('1 debrief, then 2 7');
    room.hear(send(8, { seconds: 5 })).hear(send(9, { seconds: 5 }));
    expect(room.shown).toBe('1 debrief, then 9 2 7');
    expect(room.hear(send(1, { seconds: 5 })).shown).toBe('1 player, then 9 2 7');
  });
});

it('does not forget what it has debriefed while it has another role', () => {
  const room = ended(1).hear({ type: 'skip' }).hear({ type: 'ended', missions: [] });
  expect(room.end().shown).toBe('idle');
});

it('gives a group its debrief back soon after a moment of it that nobody took up', () => {
  const room = ended(1).hear({ type: 'send', turn: turnOf(billed(1), { seconds: 5 }) });
  expect(room.wait(UNCLAIMED_PATIENCE_SECONDS - 1, true).shown).toBe('1 player, then 1');
  expect(room.wait(1, true).shown).toBe('1 ready');
});

describe('a reload', () => {
  it('comes back to the same place with the same queue, and forgets a local file', () => {
    const room = ended(1, 2).press().wait(42).hear({ type: 'hold' });
    const before = room.flow;
    expect(room.reload().flow).toEqual(before);
    room.hear({ type: 'pick', turn: turnOf({ spool: null, title: 'away.spl' }, {}) });
    expect(room.reload().shown).toBe('1 ready, then 2');
  });

  it('never costs a group any of its debrief, whatever ends or is pressed meanwhile', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const random = seededRandom(seed);
      const room = new TestRoom();
      const played: unknown[] = [];
      let count = 0;
      for (let second = 0; second < 3000; second++) {
        const roll = random();
        if (roll < 0.02 && count < 8) room.end(++count);
        else if (roll < 0.04) room.press();
        else if (roll < 0.05) room.reload();
        if (room.flow.on?.phase === 'debrief') played.push(room.flow.on.spool);
        room.wait(1);
      }
      const inFull = Array.from({ length: count }, (_, n) => Array(LENGTH_SECONDS).fill(n + 1));
      expect(played, `seed ${seed}`).toEqual(inFull.flat());
    }
  });
});
