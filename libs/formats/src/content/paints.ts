// `paints.lst`: the colours, badges and patches that an egg can give a mech.
import type { Catalog } from '../egg/egg';
import type { PageReader, Value } from '../notation/reader';
import type { Content } from './content';

export type Paints = Pick<Catalog, 'colors' | 'badges' | 'patches'>;

export function readPaints(content: Content): Paints {
  const file = content.open('paints.lst');
  return {
    colors: atLeastOne(file.get('colors')).map((value) => ({
      name: value.key.toLowerCase(),
      hex: readColor(value),
    })),
    badges: atLeastOne(file.get('badges'), 'badge').map(({ name }) => name),
    patches: atLeastOne(file.get('patches'), 'patch').map(({ name }) => name),
  };
}

export function readColor(value: Value): string {
  if (!/^#[0-9a-f]{6}$/.test(value.name)) throw value.expected('a colour such as #c8502d');
  return value.name;
}

function atLeastOne(page: PageReader, key?: string): Value[] {
  const values = page.all(key);
  if (values.length === 0) throw page.fault('expected at least one, to be the default');
  return values;
}
