// The commands on content packs, with their options and their help.
import type { Command } from 'commander';
import { JSON_OPTION, lazily, packOption } from './parts';

export function addContentCommands(program: Command): void {
  const content = program
    .command('content')
    .description("work with packs, which hold a venue's own maps, mechs, badges and sounds");
  content
    .command('check')
    .description('check a pack, and list every problem with its file and line')
    .argument('<pack>', 'a folder or a zip')
    .addOption(packOption('a pack that it builds on'))
    .option(...JSON_OPTION)
    .action(lazily(async () => (await import('./content')).checkContent));
  content
    .command('trace')
    .description("write the radar lines of a pack's maps, and cameras for those that have none")
    .argument('<folder>', 'the pack')
    .addOption(packOption('a pack that it builds on'))
    .action(lazily(async () => (await import('./content')).traceContent));
}
