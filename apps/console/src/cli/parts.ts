// What several commands are declared with.
import { Option } from 'commander';
import envPaths from 'env-paths';

export const JSON_OPTION = ['--json', 'print JSON alone'] as const;

export function dataOption(): Option {
  return new Option('--data <dir>', 'where the database, last.spl and last.egg live')
    .env('PODBAY_DATA')
    .default(envPaths('podbay', { suffix: '' }).data);
}

export function packOption(what = 'a pack to lay over those that are installed'): Option {
  return new Option(
    '--pack <path>',
    `${what}: a folder or a zip, and there may be several`,
  ).argParser((path, earlier: string[] | undefined) => [...(earlier ?? []), path]);
}

export function lazily<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => void | Promise<void>>,
): (...args: Args) => Promise<void> {
  return async (...args) => (await load())(...args);
}
