import { itemAt, type Highlight, type Packet } from '@podbay/formats';
import { expect, it } from 'vitest';
import { filmShot } from '../director/film';
import { isInPicture } from '../director/in-picture';
import { StagedMission } from '../director/testing';
import { missionOf } from '../testing';
import { toSeconds, toTicks } from '../time';
import { bestOf, highlightsOf, Scout } from './scout';
import { shotsOfHighlight } from './shots';

const CALLSIGNS = ['Viper', 'Ghost', 'Moth', 'Rook'];
const PLACE = { x: 0, y: 0, z: 0 };

/** Rook is the only bot. */
function stage(): StagedMission {
  return new StagedMission(4, (seat) => ({
    name: itemAt(CALLSIGNS, seat),
    ...(seat === 3 && { bot: 'veteran' }),
  }));
}

function log(staged: StagedMission, packet: Packet): void {
  staged.frames.push({ kind: 'batch', tick: packet.tick, packets: [packet] });
}

function hit(staged: StagedMission, seconds: number, attacker: number, seat: number, amount = 5) {
  const hits = [{ zone: 0, amount, weapon: 0 }];
  log(staged, { kind: 'damage', tick: toTicks(seconds), seat, life: 1, attacker, hits });
}

function found(staged: StagedMission, kind: Highlight['kind']): Highlight[] {
  staged.at(60);
  return highlightsOf(staged.playback()).filter((highlight) => highlight.kind === kind);
}

it('tells each kill in order, and weighs it by what led up to it and by who made it', () => {
  const staged = stage();
  staged.kill(2, 0, 1);
  staged.kill(6, 0, 2);
  staged.drop(7, 1, { x: 0, z: 1900 });
  staged.kill(20, 3, 1);
  staged.drop(24, 1, { x: 0, z: 1900 });
  staged.kill(30, 0, 1);
  staged.drop(34, 1, { x: 0, z: 1900 });
  staged.kill(59, 1, 0);
  const kills = found(staged, 'kill');
  expect(kills.map(({ words, accolade, weight }) => [words, accolade, weight])).toEqual([
    ['Viper destroys Ghost', 'First blood', 18],
    ['Viper destroys Moth', 'Double kill', 21],
    ['Rook destroys Ghost', null, 10],
    ['Viper destroys Ghost', '3 in a row', 19.5],
    ['Ghost destroys Viper', 'Revenge', 16.5],
  ]);
  expect([kills[0]?.fromTick, kills.at(-1)?.untilTick]).toEqual([0, toTicks(60)]);
  expect(bestOf(kills, 3).map(({ tick }) => toSeconds(tick))).toEqual([6, 30, 59]);
});

it('finds a pilot with no kills their heaviest volley, and one with no hits their survival', () => {
  const staged = stage();
  hit(staged, 10, 1, 0, 12);
  hit(staged, 20, 1, 2, 8);
  hit(staged, 20.5, 1, 2, 8);
  staged.kill(45, 0, 2);
  expect(found(staged, 'hit')).toMatchObject([
    { seat: 1, victim: 2, tick: toTicks(20), words: 'Ghost hits Moth' },
  ]);
  const survivals = found(staged, 'survival');
  expect(survivals.map(({ seat }) => seat).sort()).toEqual([0, 1, 2, 3]);
  expect(survivals.find(({ seat }) => seat === 2)).toMatchObject({
    tick: toTicks(20),
    words: 'Moth survives for 45 seconds',
  });
});

it('credits a hold that lasts, and a limb whose owner fights on', () => {
  const staged = stage();
  const hold = (seconds: number, holder: number | null): void => {
    const timing = { tick: toTicks(seconds), sinceTick: toTicks(seconds), paidSeconds: 0 };
    log(staged, { kind: 'hold', ...timing, ...PLACE, holder, contested: false });
  };
  const { zones } = itemAt(staged.at(0).mission.seats, 0).blueprint;
  const zone = zones.findIndex(({ title }) => title === 'Left arm');
  const maim = (seconds: number, seat: number): void => {
    hit(staged, seconds, 0, seat);
    log(staged, {
      kind: 'severed',
      tick: toTicks(seconds),
      seat,
      life: 1,
      zone,
      ...PLACE,
      heading: 0,
    });
  };
  hold(5, 1);
  hold(6, 2);
  hold(26, null);
  maim(30, 1);
  maim(40, 2);
  staged.kill(41, 0, 2);
  const scout = new Scout(
    missionOf(
      CALLSIGNS.map((name) => ({ name })),
      { scenario: 'kingofthehill' },
    ),
  );
  for (const frame of staged.frames) scout.take(frame);
  const feats = scout
    .highlights(toTicks(60))
    .filter(({ kind }) => ['objective', 'limb'].includes(kind));
  expect(feats).toMatchObject([
    { words: 'Moth takes the hill', accolade: 'Held 20 seconds' },
    { words: 'Viper blows off Ghost’s left arm' },
  ]);
});

it('films a kill on its pilot and then on its victim, or only on a victim who outlived them', () => {
  const staged = stage();
  staged.kill(10, 0, 1);
  staged.kill(11, 1, 2);
  staged.kill(16, 1, 3);
  const [first, , posthumous] = found(staged, 'kill') as [Highlight, Highlight, Highlight];
  const playback = staged.playback();
  const cutsOf = (highlight: Highlight): number[][] =>
    shotsOfHighlight(playback, highlight).map((shot) => [shot.subject, toSeconds(shot.fromTick)]);
  expect(cutsOf(first)).toEqual([
    [0, 5],
    [1, 8],
  ]);
  expect(cutsOf(posthumous)).toEqual([[3, 11]]);

  const { world, mission } = playback;
  const tick = first.tick - 1;
  playback.seek(tick);
  const { view } = filmShot(world, itemAt(shotsOfHighlight(playback, first), 1), tick);
  const mechs = world.mechsAt(tick);
  expect(isInPicture(view, itemAt(mechs, 1), mission.ground, mechs)).toBe(true);
});
