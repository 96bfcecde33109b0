// Every command, with its options and its help.
import { MAX_LENGTH_SECONDS, MAX_PILOTS, STAFF_ROLES } from '@podbay/formats';
import { Command, Option } from 'commander';
import envPaths from 'env-paths';
import { readVersion } from '../shipped';
import { addContentCommands } from './content-commands';
import { dataOption, JSON_OPTION, lazily, packOption } from './parts';
import { addServerCommands } from './server-commands';
import { httpOrigin, label, seconds, secondsList, wholeNumber } from './values';

const MAX_WATCHERS = 128;

export function buildProgram(): Command {
  const program = new Command('podbay')
    .description('Runs an arcade centre of networked mech cockpits.')
    .version(readVersion())
    .exitOverride();
  addServerCommands(program);
  addConsoleCommands(program);
  addKioskCommand(program);
  addBackupCommands(program);
  addEggCommands(program);
  addContentCommands(program);
  addSpoolCommands(program);
  addRosterCommands(program);
  addRioCommands(program);
  addAssetCommands(program);
  return program;
}

function addConsoleCommands(program: Command): void {
  program
    .command('password')
    .description("reset an account's password, which is asked for, or read from standard input")
    .argument('<name>', 'whose it is', label)
    .addOption(dataOption())
    .action(lazily(async () => (await import('./password')).password));

  program
    .command('token')
    .description('make an API token, and print it alone')
    .argument('<name>', 'what the token is for', label)
    .addOption(new Option('--role <role>', 'what it may do').choices(STAFF_ROLES).default('admin'))
    .addOption(dataOption())
    .action(lazily(async () => (await import('./token')).token));

  program
    .command('drill')
    .description('check a console by flying a mission on headless stations, over the network')
    .requiredOption('--console <url>', "the console's address", httpOrigin)
    .requiredOption('--token <token>', 'an API token, from `podbay token`')
    .option('--pods <count>', 'how many pods fly', wholeNumber(1, MAX_PILOTS), 8)
    .option('--watchers <count>', 'how many camera hosts watch', wholeNumber(0, MAX_WATCHERS), 0)
    .option('--length <seconds>', 'how long they fly', wholeNumber(1, MAX_LENGTH_SECONDS), 30)
    .option('--egg <file>', 'fly this egg, with its own pods and length')
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./drill')).drill));
}

function addKioskCommand(program: Command): void {
  program
    .command('kiosk')
    .description('make this PC a station: full screen, until staff press Ctrl+Alt+Shift+K and quit')
    .argument('[url]', "the console's address (default: the last one, or one found on the LAN)")
    .option('--browser', 'use an installed Chrome or Chromium, in place of Electron')
    .option(
      '--data <dir>',
      "where this station's pairing and layout live",
      envPaths('podbay-kiosk', { suffix: '' }).data,
    )
    .action(lazily(async () => (await import('./kiosk')).kiosk));
}

function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description("write one archive of the database, the spools and the venue's content")
    .argument('<file>', 'the archive to write, such as venue.tar.gz')
    .addOption(dataOption())
    .action(lazily(async () => (await import('./backup')).backup));
  program
    .command('restore')
    .description("check a backup, and put it in the place of a stopped console's data")
    .argument('<file>', 'the archive')
    .addOption(dataOption())
    .action(lazily(async () => (await import('./restore')).restore));
}

function addEggCommands(program: Command): void {
  program
    .command('egg')
    .description('work with eggs, the files that describe missions')
    .command('check')
    .description('check an egg, and show what it holds')
    .argument('<file>', 'the egg')
    .addOption(packOption())
    .addOption(dataOption())
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./egg')).checkEgg));

  const anySeed = wholeNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  program
    .command('simulate')
    .description('have bots fly every pod of an egg, as fast as the machine allows')
    .argument('<egg>', 'the egg')
    .requiredOption('--out <file>', 'the spool to write')
    .option('--seed <number>', "one seed gives one result (default: the egg's, or 0)", anySeed)
    .addOption(packOption())
    .addOption(dataOption())
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./simulate')).simulateEgg));
}

function addSpoolCommands(program: Command): void {
  const spools = program.command('spool').description('read spools, the recordings of missions');
  const reading = (name: string, description: string): Command =>
    spools.command(name).description(description).argument('<file>', 'the spool');

  reading('info', "show a spool's mission and scores")
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./spool')).showInfo));
  reading('events', 'print every event, as JSON Lines').action(
    lazily(async () => (await import('./spool')).showEvents),
  );
  reading('state', 'print where every mech was at each time, as JSON Lines')
    .requiredOption('--at <seconds>', 'one time, or several separated by commas', secondsList)
    .action(lazily(async () => (await import('./spool')).showStates));
  reading('shots', "list a director's shots, and count the kills that they show")
    .addOption(
      new Option('--director <name>', 'who chooses the shots')
        .choices(['classic', 'foresight'])
        .makeOptionMandatory(),
    )
    .option('--delay <seconds>', 'how far ahead it sees (default: the whole mission)', seconds)
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./spool')).showShots));
  reading('page', 'write the replay as one HTML file, which plays with no server and no network')
    .requiredOption('--out <file>', 'the page to write')
    .addOption(dataOption())
    .addOption(packOption("a pack that holds the spool's assets"))
    .action(lazily(async () => (await import('./spool-page')).writePage));
}

function addRosterCommands(program: Command): void {
  const roster = program.command('roster').description('bring pilots in and out, as CSV');
  roster
    .command('import')
    .description('add and update pilots; a bad row is reported, and the rest are imported')
    .argument('<file>', 'CSV with callsign, and optionally name, email, experience and vehicle')
    .addOption(dataOption())
    .option('--dry-run', 'show what would change, and change nothing')
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./roster')).importFile));
  roster
    .command('export')
    .description('print the roster')
    .addOption(dataOption())
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./roster')).exportAll));
}

function addAssetCommands(program: Command): void {
  program
    .command('asset')
    .description('work with the images, models and sounds that a pack can hold')
    .command('info')
    .description('read an image, a model, a sound or a sound bank, and show what it holds')
    .argument('<file>', 'PNG, JPEG, TGA, PCX, glTF, GLB, VGF, VMF, WAV or SoundFont')
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./asset')).showAsset));
}

function addRioCommands(program: Command): void {
  program
    .command('rio')
    .description("work with the RIO board, which carries a pod's controls")
    .command('decode')
    .description("print a serial capture's axes, presses and releases, as JSON Lines")
    .argument('<file>', 'the raw bytes, or - for standard input')
    .action(lazily(async () => (await import('./rio')).decodeCapture));
}
