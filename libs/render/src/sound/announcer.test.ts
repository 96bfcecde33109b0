import { afterEach, expect, it, vi } from 'vitest';
import { Announcer } from './announcer';

afterEach(() => vi.unstubAllGlobals());

it('says each new message once, only with voice assist on, and stops with the mech', () => {
  vi.stubGlobal('SpeechSynthesisUtterance', String);
  const said: string[] = [];
  const announcer = new Announcer({
    speak: (words) => said.push(String(words)),
    cancel: () => said.push('(stops)'),
  });
  const news = [
    [1, 'Old news'],
    [2, ''],
    [3, 'Loop 1 is leaking'],
    [3, 'Loop 1 is leaking'],
  ] as const;
  for (const [posted, spoken] of news) {
    announcer.follow({ 'MechTech.posted': posted, 'MechTech.spoken': spoken });
  }
  announcer.follow(null);
  expect(said).toEqual(['Loop 1 is leaking', '(stops)']);
});
