// Bots in a draft.
import { itemAt, MAX_PILOTS, pilotsOf, readEgg } from '@podbay/formats';
import { expect, it } from 'vitest';
import { addBot, asBot, asPilot, fillWithBots } from './bots';
import { newDraft, withHost, writeDraft } from './draft';
import { bayOne, catalog, station } from '../test-venue';

const draft = newDraft(catalog, bayOne);
const pod = itemAt(draft.hosts, 0);

it('fills only the pods that have no pilot, under callsigns that nobody has', () => {
  const filled = fillWithBots(withHost(draft, { ...pod, name: 'gasket' }), 'expert');
  expect(filled.hosts.map(({ name, bot }) => [name, bot])).toEqual([
    ['gasket', undefined],
    ['Flywheel', 'expert'],
    [undefined, undefined],
  ]);
});

it('gives an extra bot a colour of its own, and an address that no station has', () => {
  const squatter = { ...station(9, 'pod', 2), address: 'BOT-1' };
  expect(addBot(draft, 'novice', catalog, [squatter]).hosts.at(-1)).toMatchObject({
    address: 'bot-2',
    color: 'green',
    bot: 'novice',
  });
});

it('stays a sound egg up to the most pilots that one can hold', () => {
  let egg = draft;
  while (pilotsOf(egg).length < MAX_PILOTS) egg = addBot(egg, 'standard', catalog, bayOne);
  expect(pilotsOf(readEgg(writeDraft(egg), 'full.egg', catalog).egg)).toHaveLength(MAX_PILOTS);
});

it('hands a seat back with the callsign that it had before', () => {
  expect(asPilot(asBot(draft, pod, 'novice'))).toEqual(pod);
  const seated = { ...pod, name: 'Wraith' };
  expect(asPilot(asBot(draft, seated, 'novice'))).toEqual(seated);
});
