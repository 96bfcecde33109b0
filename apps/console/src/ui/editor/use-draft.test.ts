// Bringing an egg into the editor, and moving a draft between bays.
import { decodeText, itemAt, readEgg } from '@podbay/formats';
import { describe, expect, it } from 'vitest';
import { withHost } from './draft';
import { clashes, type Target } from './matching';
import { catalog, desk } from '../test-venue';
import { useDraft, type Arrival, type Draft } from './use-draft';

const VISITOR = `[mission]
map=grass
scenario=freeforall
seed=7
lives=3
sponsor=Acme
[pilots]
pilot=far-1
pilot=far-2
pilot=far-3
pilot=far-bot
pilot=far-review
[far-1]
hostType=0
name=Wraith
vehicle=scout
team=north
badge=star
seat=leather
[far-2]
hostType=0
vehicle=warden
seat=cloth
[far-3]
hostType=0
name=Anvil
vehicle=warden
experience=expert
[far-bot]
hostType=0
vehicle=warden
bot=novice
[far-review]
hostType=2
`;

function editor(): Draft {
  return useDraft(
    () => desk,
    () => catalog,
  );
}

function arrivalIn({ arrival }: Draft): Arrival {
  if (!arrival) throw new Error('Nothing is waiting to be matched');
  return arrival;
}

function retargeted(arrival: Arrival, targets: Target[]): Arrival {
  const matches = arrival.matches.map(({ host }, at) => ({ host, target: itemAt(targets, at) }));
  return { ...arrival, matches };
}

describe('opening an egg', () => {
  it.each([
    ['bad.egg:2: unknown map "moon"', () => VISITOR.replace('grass', 'moon')],
    ['bad.egg: this is not UTF-8', () => decodeText(Uint8Array.of(0xff), 'bad.egg')],
  ])('refuses with %s, and leaves the draft as it was', (message, readText) => {
    const draft = editor();
    const before = draft.text;
    draft.open(readText, 'bad.egg');
    expect(draft.refusal?.message).toContain(message);
    expect([draft.text, draft.arrival]).toEqual([before, undefined]);
  });

  it('needs no matching when the venue has its stations, and follows them to their bay', () => {
    const draft = editor();
    const text = `[mission]\nmap=arena\nscenario=freeforall\n[pilots]\npilot=192.0.2.4\n[192.0.2.4]\nhostType=0\nvehicle=scout`;
    draft.open(() => text, 'home.egg');
    expect(draft).toMatchObject({ arrival: undefined, bayId: 2, egg: { map: 'arena' } });
  });

  it('suggests the bay’s stations by role, then bots, and never offers a trial’s', () => {
    const draft = editor();
    const before = draft.text;
    draft.open(() => VISITOR, 'visitor.egg');
    const { matches, stations } = arrivalIn(draft);
    expect(matches.map(({ target }) => target)).toEqual([1, 2, 'bot', 'out']);
    expect(stations.map(({ id }) => id)).toEqual([1, 2, 4, 3]);
    expect(draft.text).toBe(before);
  });

  it('keeps all that the form does not show, under the addresses that were matched', () => {
    const draft = editor();
    draft.open(() => VISITOR, 'visitor.egg');
    draft.settle(retargeted(arrivalIn(draft), [2, 'out', 'bot', 3]));

    const { egg } = readEgg(draft.text, 'out.egg', catalog);
    expect(egg).toMatchObject({ seed: 7, lives: 3 });
    expect(egg.hosts).toMatchObject([
      { address: '192.0.2.2', name: 'Wraith', vehicle: 'scout', team: 'north', badge: 'star' },
      { address: 'far-3', name: 'Anvil', bot: 'expert' },
      { address: 'far-bot', bot: 'novice' },
      { address: '192.0.2.3', role: 'review' },
    ]);
    expect(egg.extras).toEqual([
      { name: 'mission', entries: [{ key: 'sponsor', value: 'Acme' }] },
      { name: '192.0.2.2', entries: [{ key: 'seat', value: 'leather' }] },
    ]);
  });

  it('finds a station that is given two parts', () => {
    const draft = editor();
    draft.open(() => VISITOR, 'visitor.egg');
    const { matches } = retargeted(arrivalIn(draft), [1, 1, 'out', 'out']);
    expect(matches.map((match) => clashes(match, matches))).toEqual([false, true, false, false]);
  });
});

describe('moving to another bay', () => {
  it('takes that bay’s stations while nobody is seated', () => {
    const draft = editor();
    draft.moveTo(2);
    expect(draft).toMatchObject({ bayId: 2, egg: { hosts: [{ address: '192.0.2.4' }] } });
  });

  it('asks where seated pilots go', () => {
    const draft = editor();
    draft.egg = withHost(draft.egg, { ...itemAt(draft.egg.hosts, 0), name: 'Wraith' });
    draft.moveTo(2);
    expect(draft.bayId).toBe(1);
    draft.settle(arrivalIn(draft));
    expect(draft.bayId).toBe(2);
    expect(draft.egg.hosts[0]).toMatchObject({ address: '192.0.2.4', name: 'Wraith' });
  });
});

it('joins another bay’s pods to the form, and parts from them again', () => {
  const draft = useDraft(
    () => desk,
    () => catalog,
    1,
  );
  const alone = draft.text;
  draft.toggleJoin(2);
  expect(draft.bayIds).toEqual([1, 2]);
  expect(draft.egg.hosts.at(-1)).toMatchObject({
    address: '192.0.2.4',
    role: 'pod',
    color: 'green',
  });
  draft.toggleJoin(2);
  expect([draft.bayIds, draft.text]).toEqual([[1], alone]);
});
