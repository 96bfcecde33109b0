// The draft: how it starts, how it changes, and the egg that it makes.
import { itemAt, readEgg, withoutHost } from '@podbay/formats';
import { describe, expect, it } from 'vitest';
import {
  colorOf,
  judge,
  newDraft,
  teamsOf,
  withHost,
  withMap,
  withScenario,
  withSettings,
  writeDraft,
} from './draft';
import { bayOne, catalog, station } from '../test-venue';

const draft = newDraft(catalog, bayOne);
const pod = itemAt(draft.hosts, 0);

describe('a new draft', () => {
  it('is a sound egg, with each station in its default role and each pod in its own colour', () => {
    const { egg, warnings } = readEgg(writeDraft(draft), 'draft.egg', catalog);
    expect(warnings).toEqual([]);
    expect(egg.map).toBe('grass');
    expect(egg.hosts).toEqual([
      { address: '192.0.2.1', role: 'pod', vehicle: 'warden', color: 'red', experience: 'novice' },
      { address: '192.0.2.2', role: 'pod', vehicle: 'warden', color: 'blue', experience: 'novice' },
      { address: '192.0.2.3', role: 'camera' },
    ]);
  });

  it('leaves out an offline station, unless the whole bay is offline', () => {
    const offline = station(2, 'pod', 1, false);
    expect(newDraft(catalog, [station(1, 'pod'), offline]).hosts).toMatchObject([pod]);
    expect(newDraft(catalog, [offline]).hosts).toMatchObject([{ address: offline.address }]);
  });
});

describe('changing a draft', () => {
  it("offers teams only where the scenario has them, with the egg's own among them", () => {
    const wolves = withHost(draft, { ...pod, team: 'wolves' });
    expect(teamsOf(wolves, catalog)).toEqual([]);
    expect(teamsOf({ ...wolves, scenario: 'teams' }, catalog)).toEqual(['red', 'blue', 'wolves']);
  });

  it("leaves pilots to wear their team's colour", () => {
    const egg = withHost(withScenario(draft, 'teams', catalog), {
      ...pod,
      color: undefined,
      team: 'blue',
    });
    expect(egg.hosts.map((host) => colorOf(host, egg, catalog))).toEqual([
      'blue',
      'red',
      undefined,
    ]);
    expect(withScenario(draft, 'freeforall', catalog)).toEqual(draft);
  });

  it('carries lives and the handicap into its egg', () => {
    const text = writeDraft({ ...draft, lives: 2, handicap: false });
    expect(text).toContain('handicap=no');
    expect(readEgg(text, 'draft.egg', catalog).egg).toMatchObject({ lives: 2, handicap: false });
  });

  it('keeps only the drop zones that a new map has', () => {
    const hosts = ['one', 'two'].map((dropzone, seat) => ({
      ...itemAt(draft.hosts, seat),
      dropzone,
    }));
    const moved = withMap({ ...draft, hosts }, 'arena', catalog);
    expect(moved.hosts.map(({ dropzone }) => dropzone)).toEqual(['one', undefined]);
  });

  it('takes a host’s unknown keys away with it', () => {
    const extras = [pod.address, 'notes'].map((name) => ({ name, entries: [] }));
    expect(withoutHost({ ...draft, extras }, pod.address).extras).toMatchObject([
      { name: 'notes' },
    ]);
  });

  it('takes all of a preset’s settings, and keeps its pilots', () => {
    const setting = { map: 'arena', scenario: 'teams', time: 'night', length: 90 } as const;
    const preset = {
      ...setting,
      weather: 'clear',
      rated: true,
      fillTo: 0,
      botSkill: 'novice',
    } as const;
    const seated = withHost({ ...draft, lives: 2 }, { ...pod, name: 'Wraith' });
    const egg = withSettings(seated, preset, catalog);
    expect(egg).toMatchObject({ ...setting, lives: undefined });
    expect(egg.hosts[0]).toMatchObject({ name: 'Wraith', color: undefined });
  });

  it('places a fault on its line of the text that is shown', () => {
    const second = { ...itemAt(draft.hosts, 1), name: 'wraith ' };
    const text = writeDraft(withHost(withHost(draft, { ...pod, name: 'Wraith' }), second));
    expect(judge(() => text, 'draft.egg', catalog)).toMatchObject({
      fault: {
        reason: expect.stringContaining('already used') as string,
        place: { line: text.split('\n').indexOf('name=wraith') + 1 },
      },
    });
  });
});
