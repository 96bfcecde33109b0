// What several commands are declared with.
import { Option } from 'commander';
import envPaths from 'env-paths';

export function dataOption(): Option {
  return new Option('--data <dir>', 'where the database, last.spl and last.egg live')
    .env('PODBAY_DATA')
    .default(envPaths('podbay', { suffix: '' }).data);
}

export function lazily<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => void | Promise<void>>,
): (...args: Args) => Promise<void> {
  return async (...args) => (await load())(...args);
}
