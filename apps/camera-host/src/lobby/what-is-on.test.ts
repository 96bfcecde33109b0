import { expect, it } from 'vitest';
import { whatIsOn, type Feature, type Situation } from './what-is-on';

const OWN: Feature = { kind: 'own' };
const FLY_OVER: Feature = { kind: 'fly-over' };
const bayOf = (missionId: number) => ({ missionId, bayName: `Bay ${missionId}` });
const reelOf = (missionId: number) => ({ missionId, endedAt: '', isToday: true, highlights: [] });
const following = (missionId: number): Feature => ({ kind: 'bay', bay: bayOf(missionId) });
const playing = (missionId: number): Feature => ({ kind: 'reel', reel: reelOf(missionId) });

function on(situation: Partial<Situation>): Feature {
  const quiet = { own: null, flying: [], reels: [], showing: null, shown: [] };
  return whatIsOn({ ...quiet, delaySeconds: 6, offlineSeconds: 0, landedSeconds: 0, ...situation });
}

it('puts its own mission before another bay, a bay before highlights, and those before a map', () => {
  const [own, flying, reels] = [{ finishedSeconds: null }, [bayOf(2)], [reelOf(1)]];
  expect(on({ own, flying, reels, showing: following(2) })).toEqual(OWN);
  expect(on({ flying, reels, showing: playing(1) })).toEqual(following(2));
  expect(on({ reels, showing: FLY_OVER })).toEqual(playing(1));
  expect(on({})).toEqual(FLY_OVER);
});

it('gives its podium its time after the delay, less when a bay is live, and never goes back', () => {
  const after = (finishedSeconds: number, more: Partial<Situation> = {}): string =>
    on({ own: { finishedSeconds }, showing: OWN, ...more }).kind;
  expect([after(50), after(51)]).toEqual(['own', 'fly-over']);
  const flying = [bayOf(2)];
  expect([after(25, { flying }), after(26, { flying })]).toEqual(['own', 'bay']);
  expect(after(30, { showing: FLY_OVER })).toBe('fly-over');
});

it('waits a while for a console that goes down in mid-mission, and comes back with it', () => {
  const own = { finishedSeconds: null };
  expect(on({ own, showing: OWN, offlineSeconds: 19 })).toBe(OWN);
  expect(on({ own, showing: OWN, offlineSeconds: 20 })).toEqual(FLY_OVER);
  expect(on({ own, showing: FLY_OVER })).toEqual(OWN);
});

it('stays with a bay through its delayed end and its podium, whatever else launches', () => {
  const showing = following(2);
  expect(on({ showing, flying: [bayOf(3), bayOf(2)] })).toBe(showing);
  expect(on({ showing, flying: [bayOf(3)], landedSeconds: 25 })).toBe(showing);
  expect(on({ showing, flying: [bayOf(3)], landedSeconds: 26 })).toEqual(following(3));
});

it('shows something else before it tries again a bay that it could not follow', () => {
  const flying = [bayOf(2)];
  expect(on({ flying, shown: [following(2)] })).toEqual(FLY_OVER);
  expect(on({ flying, shown: [following(2), FLY_OVER] })).toEqual(following(2));
});

it('plays each reel, then a fly-over, and round again', () => {
  const [reels, shown] = [[reelOf(2), reelOf(1)], [] as Feature[]];
  for (let turn = 0; turn < 4; turn++) shown.push(on({ reels, shown }));
  expect(shown).toEqual([playing(2), playing(1), FLY_OVER, playing(2)]);
});

it('lets a reel finish when a newer one comes, but drops one that has been withdrawn', () => {
  const showing = playing(1);
  expect(on({ showing, reels: [reelOf(2), reelOf(1)] })).toBe(showing);
  expect(on({ showing, reels: [reelOf(2)] })).toEqual(playing(2));
});
