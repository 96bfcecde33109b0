// Writes an egg as text that `readEgg` reads back to the same egg.
import { writeNotation, type Page } from '../notation/notation';
import { HOST_ROLES, type Egg, type EggHost } from './egg';

export function writeEgg(egg: Egg): string {
  const { map, scenario, time, weather, length, temperature, seed, lives, hosts } = egg;
  const handicap = egg.handicap === undefined ? undefined : egg.handicap ? 'yes' : 'no';
  const pages: Page[] = [
    pageOf('mission', { map, scenario, time, weather, length, temperature, seed, lives, handicap }),
    { name: 'pilots', entries: hosts.map(({ address }) => ({ key: 'pilot', value: address })) },
    ...hosts.map(hostPage),
  ];
  const named = new Map(pages.map((page) => [page.name.toLowerCase(), page]));
  for (const { name, entries } of egg.extras) {
    let page = named.get(name.toLowerCase());
    if (!page) {
      named.set(name.toLowerCase(), (page = { name, entries: [] }));
      pages.push(page);
    }
    for (const entry of entries) page.entries.push(entry);
  }
  return writeNotation(pages);
}

function hostPage(host: EggHost): Page {
  const { name, vehicle, dropzone, color, badge, patch, team, experience, bot, gamemodel } = host;
  const pod = { vehicle, dropzone, color, badge, patch, team, experience, bot, gamemodel };
  const hostType = HOST_ROLES.indexOf(host.role);
  return pageOf(host.address, { hostType, name, ...(host.role === 'pod' && pod) });
}

function pageOf(name: string, values: Record<string, string | number | undefined>): Page {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== '');
  return { name, entries: given.map(([key, value]) => ({ key, value: String(value) })) };
}
