import { HostFrameCodec } from '@podbay/formats';
import { describe, expect, it } from 'vitest';
import { groundDistance } from '../maths';
import { SILENCE_TICKS } from '../referee/referee';
import { scoresOf } from '../world/scores';
import { Room } from './room';
import { claim, damage, death, hits, launched } from './scrutiny/testing';

describe('who decides', () => {
  it('gives points for what the victim announces, never for a claim', () => {
    const { room, first, second, run, attack } = launched();
    first.say(...attack(0));
    run();
    expect(second.heard('claim')).toHaveLength(1);
    expect(scoresOf(room.world)[0].score).toBe(0);
    second.say(damage(1), death(1), death(1));
    run();
    expect(scoresOf(room.world)).toMatchObject([
      { rank: 1, score: 320, kills: 1, damageDealt: 10 },
      { rank: 2, score: -100, deaths: 1, damageTaken: 10 },
    ]);
  });

  it.each([
    ["another's seat", damage(0)],
    ["the referee's voice", { kind: 'score', tick: 0, seat: 0, points: 999, reason: 'kill' }],
    ['a zone that is not there', { ...claim(0), hits: [{ ...hits[0], zone: 31 }] }],
    ['a pilot who is not there', { ...claim(0), victim: 9 }],
    ['an earlier life', { ...claim(0), victimLife: 0 }],
    ['more damage than its weapon does', { ...claim(0), hits: [{ ...hits[0], amount: 500 }] }],
    ['a tick far ahead', claim(500)],
  ])('drops a packet with %s, and keeps its host', (_, packet) => {
    const { first, camera, run, fire, attack } = launched();
    first.say(fire(0), packet);
    run();
    expect(camera.heard(packet.kind)).toEqual([]);
    first.say(...attack(1));
    run();
    expect(camera.heard('claim')).toHaveLength(1);
  });

  it('drops a host that sends a malformed frame, and flies on', () => {
    const { room, first, second, camera, run, motion } = launched();
    first.link.receive(Uint8Array.of(6, 1, 200));
    second.say(motion(1, 0));
    run();
    expect(first.drops).toEqual(['the frame ends too soon']);
    expect([room.phase, camera.heard('motion').length]).toEqual(['running', 1]);
  });

  it('drops a host that floods it, at once or little by little', () => {
    const { first, second, camera, run } = launched();
    second.say(...Array(9000).fill(damage(0)));
    for (let tick = 0; tick < 20; tick++, run()) first.say(...Array(100).fill(claim(tick)));
    expect([...first.drops, ...second.drops]).toEqual(Array(2).fill('it sent too many packets'));
    expect(camera.heard('damage')).toEqual([]);
  });

  it('drops a host whose few packets are huge, and one that joins over and over', () => {
    const { first, camera, run } = launched();
    for (let tick = 0; tick < 30; tick++, run()) {
      const values = Array(1024).fill(tick % 2 ? 1e9 : -1e9);
      first.say({ kind: 'vitals', tick, seat: 0, life: 1, values });
      camera.link.receive(new HostFrameCodec().write({ kind: 'join' }));
    }
    expect([first.drops, camera.drops]).toEqual([
      ['it sent too many packets'],
      ['it joined too often'],
    ]);
  });

  it('drops a claim that sat in a stalled link, but not the damage that did', () => {
    const { first, second, camera, run, attack } = launched();
    first.say(...attack(0));
    run(100);
    first.say(...attack(1));
    second.say(damage(1));
    run();
    expect([camera.heard('claim').length, camera.heard('damage').length]).toEqual([1, 1]);
  });

  it('lets a pilot return only after the delay, and not when their lives are spent', () => {
    for (const [lives, drops] of [
      [2, 3],
      [1, 2],
    ]) {
      const { second, camera, run } = launched({ lives });
      const ask = { kind: 'dropRequest', tick: 0, seat: 1, life: 1 };
      second.say(death(0));
      run();
      second.say(ask);
      run(300);
      expect(camera.heard('drop')).toHaveLength(2);
      second.say(ask, ask);
      run();
      expect(camera.heard('drop')).toHaveLength(drops);
    }
  });

  it('drops pilots where their egg asks, and everyone apart even with more pilots than zones', () => {
    const hosts = Array.from({ length: 40 }, (_, seat) => (seat >= 38 ? { dropzone: 'one' } : {}));
    const { room, camera } = launched({}, hosts);
    const drops = camera.heard('drop');
    expect(groundDistance(drops[38], room.world.mission.map.dropZones[0])).toBe(0);
    const gaps = drops.flatMap((a, seat) => drops.slice(seat + 1).map((b) => groundDistance(a, b)));
    expect(Math.min(...gaps)).toBeGreaterThan(24);
  });
});

describe('joining', () => {
  it('starts a new epoch, and drops what the old connection still sends', () => {
    const { first, camera, join, run, attack } = launched();
    const again = join(0);
    first.say(...attack(0));
    run();
    expect(camera.heard('claim')).toEqual([]);
    again.say(...attack(0));
    run();
    expect(camera.heard('claim')).toHaveLength(1);
  });

  it("shows a master's private state to that master alone", () => {
    const { first, second, join, run } = launched();
    first.say({ kind: 'vitals', tick: 0, seat: 0, life: 1, values: [0.5] });
    run();
    expect([...second.heard('vitals'), ...join(1).heard('vitals')]).toEqual([]);
    expect(join(0).heard('vitals')).toMatchObject([{ values: [0.5] }]);
  });

  it('withdraws a silent mech, which cannot be hit, and returns it when its master speaks', () => {
    const { room, first, second, camera, run, motion, attack } = launched();
    run(SILENCE_TICKS + 1);
    first.say(...attack(150));
    run();
    expect([room.world.latest('standing', 1).status, camera.heard('claim')]).toEqual([
      'withdrawn',
      [],
    ]);
    second.say(motion(1, 152));
    run();
    expect(room.world.latest('standing', 1)).toMatchObject({ status: 'active', life: 1 });
  });
});

describe('time', () => {
  it('takes earlier-stamped hits and their deaths for a second after the end, then publishes final', () => {
    const { room, first, second, camera, run, attack } = launched({ length: 1 });
    run(80);
    first.say(...attack(60), ...attack(61));
    run();
    second.say(damage(80), death(80));
    run(38);
    expect([room.phase, camera.heard('claim').length]).toEqual(['ending', 1]);
    run();
    expect(room.phase).toBe('finished');
    expect(camera.heard('final')).toMatchObject([
      { tick: 120, rows: [{ seat: 0, kills: 1 }, { seat: 1 }] },
    ]);
  });

  it('between venues, publishes final only once the last claim has had time for an answer', () => {
    const { room, first, second, camera, run, attack } = launched({ length: 1 });
    room.spansVenues = true;
    run(80);
    first.say(...attack(60), ...attack(61));
    run();
    second.say(damage(80), death(80));
    run(89);
    expect([room.phase, camera.heard('claim').length]).toEqual(['ending', 1]);
    run();
    expect(room.phase).toBe('finished');
    expect(camera.heard('final')).toMatchObject([
      { tick: 171, rows: [{ seat: 0, kills: 1 }, { seat: 1 }] },
    ]);
  });

  it('names a future tick for a pause, holds the clock there, and counts down to resume', () => {
    const { room, run } = launched();
    run(45);
    room.pause();
    expect(room.phase).toBe('running');
    run(600);
    expect([room.phase, room.clock().elapsedSeconds]).toEqual(['paused', 1]);
    room.resume(3);
    run(60);
    expect(room.clock()).toEqual({ elapsedSeconds: 1, remainingSeconds: 59, countdownSeconds: 2 });
    run(180);
    expect([room.phase, room.clock().elapsedSeconds]).toEqual(['running', 2]);
  });

  it('can be stopped while paused', () => {
    const { room, run } = launched();
    room.pause();
    run(100);
    room.stop();
    run(60);
    expect([room.phase, room.clock().elapsedSeconds]).toEqual(['finished', 0.25]);
  });

  it('is recovered from its journal, paused, with at most half a second lost', () => {
    const { room, first, second, run, motion, attack, options, read } = launched();
    for (let tick = 0; tick < 400; tick++) {
      if (tick === 349) first.say(...attack(tick));
      second.say(motion(1, tick), ...(tick === 350 ? [damage(tick)] : []));
      run();
    }
    const recovered = Room.recover(read(), options);
    expect(recovered.phase).toBe('paused');
    expect(room.clock().elapsedSeconds - recovered.clock().elapsedSeconds).toBeLessThanOrEqual(0.5);
    expect(scoresOf(recovered.world)).toEqual(scoresOf(room.world));
    expect(scoresOf(recovered.world)[0].score).toBe(20);
  });

  it('is recovered to the very tick after a flush, even in a lull', () => {
    const { room, run, options, read } = launched();
    run(50);
    room.flush();
    expect(Room.recover(read(), options).clock()).toEqual(room.clock());
  });
});
