import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { callsignFault, callsignKey, LEVELS, pilotsOf, TIMES, WEATHERS, type Catalog } from './egg';
import { readEgg } from './read-egg';
import { writeEgg } from './write-egg';

const item = (name: string) => ({ name, title: name, description: name });
const catalog: Catalog = {
  maps: ['cavern', 'grass'].map((name) => ({ ...item(name), dropzones: ['one', 'two'] })),
  scenarios: [item('freeforall')],
  vehicles: [{ ...item('warden'), tons: 65 }],
  colors: [{ name: 'white', hex: '#ffffff' }],
  badges: ['chevron'],
  patches: ['stripe'],
};
const EGG = `[mission]
map=Cavern
scenario=FREEFORALL
[pilots]
pilot=192.0.2.113
pilot=192.0.2.114:1502
pilot=192.0.2.120
[192.0.2.113]
hostType=0
name=Wraith
vehicle=Warden
[192.0.2.114:1502]
HOSTTYPE=0
vehicle=warden
bot=Veteran
[192.0.2.120]
hostType=1
`;
const read = (text: string) => readEgg(text, 'a.egg', catalog);

describe('an egg', () => {
  it('has its choices in lower case, and defaults for what it leaves out', () => {
    expect(read(EGG)).toEqual({
      warnings: [],
      egg: {
        map: 'cavern',
        scenario: 'freeforall',
        time: 'day',
        weather: 'clear',
        length: 600,
        extras: [],
        hosts: [
          { address: '192.0.2.113', role: 'pod', name: 'Wraith', vehicle: 'warden' },
          { address: '192.0.2.114:1502', role: 'pod', vehicle: 'warden', bot: 'veteran' },
          { address: '192.0.2.120', role: 'camera' },
        ],
      },
    });
  });

  it.each([
    ['map=Cavern', 'map=moon', 'a.egg:2: unknown map "moon"; expected one of: cavern, grass'],
    ['map=Cavern', '', 'a.egg:1: [mission] expected a value for map'],
    ['FREEFORALL', 'tag', 'a.egg:3: unknown scenario "tag"; expected one of: freeforall'],
    ['vehicle=Warden', 'vehicle=tank', 'a.egg:11: unknown vehicle "tank"; expected one of: warden'],
    ['hostType=1', '', 'a.egg:16: no host type in egg'],
    ['hostType=1', 'hostType=4', 'a.egg:17: hostType: expected a whole number from 0 to 3'],
    ['[192.0.2.120]', '[192.0.2.121]', 'a.egg:7: no host type in egg'],
    ['pilot=192.0.2.120', 'pilot=192.0.2.113', 'a.egg:7: 192.0.2.113 is listed twice'],
    ['[pilots]', 'length=ten\n[pilots]', 'a.egg:4: length: expected a whole number'],
    ['bot=Veteran', 'name=WRAITH', 'a.egg:15: the callsign "WRAITH" is already used on line 10'],
    ['name=Wraith', `name=${'x'.repeat(21)}`, 'a.egg:10: name: a callsign is 1 to 20 characters'],
    ['name=Wraith', 'dropzone=ninety', 'a.egg:10: unknown dropzone "ninety"'],
  ])('with %j made %j is refused', (from, to, message) => {
    expect(() => read(EGG.replace(from, to))).toThrow(message);
  });

  it('warns of an unknown colour, and still flies', () => {
    const { warnings } = read(EGG.replace('name=Wraith', 'color=plaid'));
    expect(warnings).toEqual([expect.stringContaining('a.egg:10: unknown color "plaid"')]);
  });

  it('keeps unknown pages and keys, and writes them back', () => {
    const { egg, warnings } = read(`${EGG}lens=wide\n[party]\nhost="Ana; Bo"\n`);
    expect(warnings).toHaveLength(2);
    expect(writeEgg(egg)).toContain('hostType=1\nlens=wide\n\n[party]\nhost="Ana; Bo"\n');
  });

  it('gives a pilot with no name one that nobody else has', () => {
    const { egg } = read(EGG.replace('Wraith', 'pilot 2'));
    expect(pilotsOf(egg).map(({ name }) => name)).toEqual(['pilot 2', 'Pilot 3']);
  });

  it('is read back as it was written', () => {
    const callsign = fc
      .oneof(
        fc.string({ unit: 'grapheme', maxLength: 8 }),
        fc.string({ unit: fc.constantFrom(...'a "/*;$(=\\') }),
      )
      .filter((name) => !callsignFault(name));
    const pod = fc.record(
      {
        role: fc.constant('pod'),
        name: callsign,
        vehicle: fc.constant('warden'),
        dropzone: fc.constantFrom('one', 'two'),
        color: fc.constantFrom('white', 'plaid'),
        team: fc.constantFrom('red', 'a // b'),
        experience: fc.constantFrom(...LEVELS),
        bot: fc.constantFrom(...LEVELS),
      },
      { requiredKeys: ['role', 'name', 'vehicle'] },
    );
    const eggs = fc.record(
      {
        map: fc.constantFrom('cavern', 'grass'),
        scenario: fc.constant('freeforall'),
        time: fc.constantFrom(...TIMES),
        weather: fc.constantFrom(...WEATHERS),
        length: fc.integer({ min: 1, max: 3600 }),
        seed: fc.integer(),
        lives: fc.integer({ min: 1, max: 9 }),
        hosts: fc
          .tuple(
            fc.uniqueArray(pod, { minLength: 1, selector: ({ name }) => callsignKey(name) }),
            fc.array(fc.record({ role: fc.constantFrom('camera', 'review', 'console') })),
          )
          .map((lists) =>
            lists.flat().map((host, index) => ({ ...host, address: `192.0.2.1:${index}` })),
          ),
        extras: fc.string().map((value) => [{ name: 'notes', entries: [{ key: 'text', value }] }]),
      },
      { requiredKeys: ['map', 'scenario', 'time', 'weather', 'length', 'hosts', 'extras'] },
    );
    fc.assert(fc.property(eggs, (egg) => void expect(read(writeEgg(egg)).egg).toEqual(egg)));
  });
});

it('counts a callsign in characters as people see them, and compares regardless of case', () => {
  expect(callsignFault('👩‍🚀'.repeat(20))).toBeUndefined();
  expect(callsignFault('a\nb')).toMatch('control characters');
  expect(callsignFault('a\u202eb')).toMatch('control characters');
  expect(callsignFault('\u200b')).toMatch('1 to 20 characters');
  expect(callsignKey('STRASSE')).toBe(callsignKey('Straße'));
  expect(callsignKey('E\u0301')).toBe(callsignKey('é'));
});
