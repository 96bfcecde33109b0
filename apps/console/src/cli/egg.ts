// `podbay egg check`.
import {
  Content,
  formatClock,
  HOST_ROLES,
  readCatalog,
  readEgg,
  type EggReading,
} from '@podbay/formats';
import { readText } from './files';
import { print, printJson, table } from './output';
import { contentFor, type ContentOptions } from './venue-content';

export async function checkEgg(
  file: string,
  options: ContentOptions & { json?: boolean },
): Promise<void> {
  const text = readText(file);
  const reading = readEgg(text, file, readCatalog(new Content(await contentFor(options))));
  if (options.json) printJson(toJson(reading));
  else print(...toLines(reading));
}

function toJson({ egg, warnings }: EggReading): object {
  const { map, scenario, time, weather, length, temperature, seed, lives } = egg;
  const hosts = egg.hosts.map(({ address, role, name = null, vehicle = null, ...rest }) => {
    return { address, hostType: HOST_ROLES.indexOf(role), role, name, vehicle, ...rest };
  });
  return { map, scenario, time, weather, length, temperature, seed, lives, hosts, warnings };
}

function toLines({ egg, warnings }: EggReading): string[] {
  const hosts = egg.hosts.map(({ address, role, bot, name, vehicle }) => [
    address,
    bot ? `${bot} bot` : role,
    name ?? '',
    vehicle ?? '',
  ]);
  return [
    `${egg.scenario} on ${egg.map}, ${egg.time}, ${egg.weather}, ${formatClock(egg.length)}`,
    '',
    ...table(['Address', 'Role', 'Name', 'Vehicle'], hosts),
    '',
    ...warnings.map((warning) => `Warning: ${warning}`),
    'The egg can be flown.',
  ];
}
