// The effects of a mission that bots flew, stroke for stroke.
import { readSpool, writeSpool } from '@podbay/formats';
import { Playback } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { simulate } from '@podbay/station';
import { describe, expect, it } from 'vitest';
import { Battle } from '../libs/render/src/scene/effects/battle';
import { battleAt, type Stroke } from '../libs/render/src/scene/effects/testing';

describe('a battle', () => {
  it('looks the same when a mission is played to a moment as after a seek to it', async () => {
    const hosts = ['warden', 'bastille', 'longshore', 'pikeman'].map((vehicle) => ({
      vehicle,
      bot: 'veteran' as const,
    }));
    const spool = readSpool(
      await writeSpool(simulate(missionOf(hosts, { length: 30 }))),
      'bots.spl',
    );
    const [played, sought] = [new Playback(spool), new Playback(spool)];
    const battle = new Battle(played.mission);
    const seen = new Set<string>();
    // What follows a mech about is eased along with it, which a seek skips.
    const settled = (strokes: Stroke[]): Stroke[] =>
      strokes.filter(({ name }) => name !== 'dust' && name !== 'vapour');

    for (let tick = 0.4; tick < played.endTick; tick += 13) {
      played.seek(tick);
      sought.seek(played.endTick);
      sought.seek(tick);
      const strokes = settled(battleAt(played.world, tick, battle));
      expect(JSON.stringify(settled(battleAt(sought.world, tick))), `at tick ${tick}`).toBe(
        JSON.stringify(strokes),
      );
      for (const { name } of strokes) seen.add(name);
    }
    expect([...seen]).toEqual(expect.arrayContaining(['trail', 'flame', 'smoke', 'tracer']));
  });
});
