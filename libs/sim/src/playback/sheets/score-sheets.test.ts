import {
  itemAt,
  type Egg,
  type EggHost,
  type Packet,
  type PilotSheet,
  type StoryBeat,
} from '@podbay/formats';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../random';
import { missionOf, SHIPPED_VEHICLES, shot } from '../../testing';
import { toTicks } from '../../time';
import { rank } from '../../world/scores';
import { drawMech } from './mech-drawing';
import { PHRASES } from './phrases';
import { scoreSheets, type Verdict } from './score-sheets';
import { Tally } from './tally';
import { ordinal, Wording } from './wording';

const END_TICK = toTicks(60);
const HERE = { x: 0, y: 0, z: 0, heading: 0 };
const NAMES = ['Ace', '{who} <b>', 'نسر', 'Idle'];

function award(seconds: number, seat: number, points: number, reason: Packet<'score'>['reason']) {
  return { kind: 'score', tick: toTicks(seconds), seat, points, reason } as const;
}

function hit(seconds: number, attacker: number, seat: number, amount: number, zone = 0): Packet {
  const hits = [{ weapon: 0, zone, amount, damageType: 'laser' }] as const;
  return { kind: 'damage', tick: toTicks(seconds), seat, life: 1, attacker, hits };
}

function kill(seconds: number, killer: number | null, seat: number, more = {}): Packet {
  const ruling = { cause: 'destroyed', lost: [0], life: 1, ...more } as const;
  return { kind: 'kill', tick: toTicks(seconds), seat, killer, ...HERE, ...ruling };
}

/** Gives a function from a verdict's changes to the sheets, by seat. */
function flown(packets: Packet[], egg: Partial<Egg> = {}, more: Partial<EggHost>[] = []) {
  const mission = missionOf(
    NAMES.map((name, seat) => ({ name, ...more[seat] })),
    egg,
  );
  const placings = rank(
    mission.seats.map(({ index: seat }) => {
      const own = packets.filter((each) => each.kind === 'score').filter((p) => p.seat === seat);
      const score = own.reduce((sum, { points }) => sum + points, 0);
      return { seat, score, kills: 0, deaths: 0, damageDealt: 0, damageTaken: 0 };
    }),
  );
  const timing = { tick: 0, startRoomTick: 0, startTick: 0, holdTick: null, endTick: END_TICK };
  const final: Packet = { kind: 'final', tick: END_TICK, rows: placings };
  const tally = new Tally();
  tally.take({
    kind: 'batch',
    tick: 0,
    packets: [{ kind: 'schedule', ...timing }, ...packets, final],
  });
  tally.take({ kind: 'snapshot', tick: 0, roomTick: 0, epoch: 0, packets });

  const rows = placings.map(({ seat, ...placing }) => {
    const { callsign: name, team, color } = itemAt(mission.seats, seat);
    return {
      ...placing,
      name,
      team,
      color,
      bot: false,
      vehicle: 'warden',
      adjustment: 0,
      corrections: [],
    };
  });
  return (change: (verdict: Verdict) => Partial<Verdict> = () => ({})): PilotSheet[] => {
    const verdict = { rows, isVoid: false, seed: 1 };
    const { pilots } = scoreSheets(mission, tally, { ...verdict, ...change(verdict) });
    return pilots.toSorted((a, b) => a.seat - b.seat);
  };
}

function textOf({ words }: Pick<StoryBeat, 'words'>): string {
  return words.map((word) => (typeof word === 'string' ? word : word.name)).join('');
}

/** The themes of a story's sentences, found from their words alone. */
function themesOf(sheet?: PilotSheet): string[] {
  const patternOf = (phrase: string): RegExp =>
    new RegExp(`^${phrase.replaceAll('.', '\\.').replace(/\{\w+\}/g, '.*')}$`);
  return (sheet?.story ?? []).flatMap(
    (beat) =>
      Object.entries(PHRASES).find(([, phrases]) =>
        phrases.some((phrase) => patternOf(phrase).test(textOf(beat))),
      )?.[0] ?? textOf(beat),
  );
}

describe('score sheets', () => {
  const brawl = flown([
    shot(1, 0, { struck: 'mech' }),
    shot(2, 0, { struck: 'ground' }),
    shot(3, 0, { struck: 'flying', weapon: 1 }),
    { kind: 'impact', tick: 9, seat: 0, shot: 0, weapon: 1, ...HERE, struck: 'mech' },
    hit(5, 0, 1, 10.5),
    hit(6, 0, 1, 4, 2),
    hit(7, 2, 1, 3),
    award(5, 0, 21, 'damage'),
    kill(10, 0, 1),
    award(10, 0, 300, 'kill'),
    award(10, 1, -100, 'death'),
    kill(30, 2, 0),
    kill(45, 0, 2, { lost: [] }),
    kill(50, null, 1, { cause: 'ejected', lost: [] }),
    award(60.5, 0, 8, 'damage'),
  ]);

  it('makes each score from lines that keep the times of their awards', () => {
    const [ace, victim] = brawl();
    const awards = [
      { seconds: 5, points: 21 },
      { seconds: 60, points: 8 },
    ];
    expect(ace?.lines).toMatchObject([
      { reason: 'damage', points: 29, awards },
      { reason: 'kill', points: 300 },
    ]);
    expect([0, 10, 50, 100].map((step) => ace?.scoreOverTime[step])).toEqual([0, 21, 321, 329]);
    expect(victim?.lines).toMatchObject([{ label: 'Mechs lost', points: -100 }]);
  });

  it('counts shots where they land, and damage by victim and by zone', () => {
    const [ace, victim] = brawl();
    expect(ace?.weapons.slice(0, 2)).toMatchObject([
      { shots: 2, hits: 1 },
      { shots: 1, hits: 1 },
    ]);
    expect(ace).toMatchObject({ damageTo: [0, 14.5, 0, 0], killsOf: [0, 1, 1, 0] });
    expect(victim?.zones.slice(0, 3)).toEqual([
      { damage: 13.5, timesDestroyed: 1 },
      { damage: 0, timesDestroyed: 0 },
      { damage: 4, timesDestroyed: 0 },
    ]);
  });

  it('tells each pilot their own story, with callsigns kept apart from its words', () => {
    const [ace, victim, , idle] = brawl();
    expect(themesOf(ace)).toEqual([
      'opening',
      'firstHit',
      'lead',
      'firstBlood',
      'death',
      'revenge',
      'win',
    ]);
    expect(ace?.story[1]?.words).toContainEqual({ name: '{who} <b>' });
    expect(themesOf(victim)).toContain('ejection');
    expect(themesOf(idle)).toEqual(expect.arrayContaining(['rivalFirstBlood', 'noShots']));
    expect(idle?.story.map(textOf).at(-1)).toMatch(/2nd of 4/);
  });

  it('tells the same story again from the same seed, and another from another', () => {
    expect(brawl()).toEqual(brawl());
    expect(brawl(() => ({ seed: 2 }))).not.toEqual(brawl());
  });

  it('follows a correction in the lines, the chart and the close, and a void too', () => {
    const correction = { points: 500, reason: 'A stuck pedal' };
    const [ace, , , idle] = brawl(({ rows }) => ({
      rows: rows.map((row) =>
        row.name === 'Idle'
          ? { ...row, rank: 1, score: 500, corrections: [correction] }
          : { ...row, rank: row.rank + 1 },
      ),
    }));
    expect(idle?.lines).toMatchObject([
      { reason: 'correction', label: 'A stuck pedal', points: 500 },
    ]);
    expect(idle?.scoreOverTime.slice(-2)).toEqual([0, 500]);
    expect([themesOf(idle).at(-1), themesOf(ace).at(-1)]).toEqual(['win', 'placing']);
    expect(themesOf(brawl(() => ({ isVoid: true }))[0]).at(-1)).toBe('void');
  });

  it('knows friend from foe', () => {
    const teams = ['red', 'red', 'blue', 'blue'].map((team) => ({ team }));
    const packets = [kill(5, 2, 3), kill(10, 1, 2), kill(20, 0, 1), award(10, 1, 300, 'kill')];
    const [ace, ally, foe] = flown(packets, { scenario: 'teams' }, teams)();
    expect(themesOf(ace)).toEqual(expect.arrayContaining(['allyKill', 'friendlyKill', 'teamWin']));
    expect(themesOf(ally)).toContain('friendlyDeath');
    expect(themesOf(foe).at(-1)).toBe('teamLoss');
    expect(ace?.story.map(textOf)[0]).toContain('beside 1 ally and against 2 rivals');
  });

  it('tells of the hill once for each hold, with how long it lasted', () => {
    const hold = (seconds: number, holder: number, paidSeconds = 0): Packet => {
      const tick = toTicks(seconds);
      return {
        kind: 'hold',
        tick,
        holder,
        contested: false,
        ...HERE,
        sinceTick: tick,
        paidSeconds,
      };
    };
    const [ace] = flown([hold(10, 0), hold(11, 0, 1), hold(35, 1)], {
      scenario: 'kingofthehill',
    })();
    expect(themesOf(ace).slice(1, 3)).toEqual(['hill', 'rivalHill']);
    expect(ace?.story.map(textOf)[1]).toContain('25 seconds');
  });

  it('counts a downed target as a hit', () => {
    const downed: Packet = { kind: 'downed', tick: 5, seat: 0, target: 0, raiseTick: 99 };
    const [ace] = flown([shot(5, 0, { struck: 'ground' }), downed], { scenario: 'training' })();
    expect(ace?.weapons[0]).toMatchObject({ shots: 1, hits: 1 });
    expect(themesOf(ace)).toContain('target');
  });

  it('keeps the opening and the close of a long story', () => {
    const kills = Array.from({ length: 100 }, (_, index) => kill(1 + index / 2, 0, 1));
    const themes = themesOf(flown(kills)()[0]);
    expect([themes.length, themes[0], themes.at(-1)]).toEqual([30, 'opening', 'draw']);
  });
});

describe('wording', () => {
  it('repeats no sentence until its theme has run out, and needs no blank that it lacks', () => {
    const wording = new Wording(seededRandom(1));
    const say = (blanks = {}): string =>
      textOf({ words: wording.say('kill', { whom: 'A', ...blanks }) });
    const said = PHRASES.kill.map(() => say({ weapon: 'laser', theirs: 'Goad' }));
    expect(new Set(said).size).toBe(PHRASES.kill.length);
    expect(PHRASES.kill.map(() => say()).join('')).not.toMatch(/ [ .,]/);
  });

  it('counts in English', () => {
    const ordinals = [1, 2, 3, 4, 11, 12, 21, 112].map(ordinal).join(' ');
    expect(ordinals).toBe('1st 2nd 3rd 4th 11th 12th 21st 112th');
  });
});

it('draws each mech with its own outline, a plate in every zone, and its left on our right', () => {
  const { seats } = missionOf(SHIPPED_VEHICLES.map((vehicle) => ({ vehicle })));
  const drawings = seats.map(({ blueprint }) => drawMech(blueprint));
  expect(new Set(drawings.map(({ plates }) => JSON.stringify(plates))).size).toBe(seats.length);
  for (const { zones, plates } of drawings) {
    expect(plates.map(({ zone }) => zone)).toEqual(expect.arrayContaining([...zones.keys()]));
    const leg = zones.findIndex(({ title }) => title === 'Left leg');
    const xs = plates.filter(({ zone }) => zone === leg).map(({ points }) => parseInt(points));
    expect(Math.min(itemAt(zones, leg).x, ...xs)).toBeGreaterThan(0);
  }
});
