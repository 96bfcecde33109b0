// `paints.lst`: the colours, badges and patches that an egg can give a mech. Each `.pnt` adds to it.
import type { Catalog } from '../egg/egg';
import type { PageReader, Value } from '../notation/reader';
import type { Content } from './content';
import type { Insignia } from './shapes';

export type Paints = Pick<Catalog, 'colors' | 'badges' | 'patches'>;

export function readPaints(content: Content): Paints {
  const { color, badge, patch } = readPaintLines(content);
  return {
    colors: [...color].map(([name, line]) => ({ name, hex: readColor(line) })),
    badges: [...badge.keys()],
    patches: [...patch.keys()],
  };
}

/** By name. One that comes again keeps its place, and takes the later line. */
export function readPaintLines(content: Content): Record<'color' | Insignia, Map<string, Value>> {
  const file = content.open('paints.lst');
  const additions = content.list('.pnt').map((name) => content.open(`${name}.pnt`));
  const linesOf = (page: string, kind?: Insignia): Map<string, Value> => {
    const added = additions.flatMap((addition) => addition.optional(page)?.all() ?? []);
    const lines = [...atLeastOne(file.get(page)), ...added];
    const nameOf = (line: Value): string =>
      kind && isBareName(line, kind) ? line.name : line.key.toLowerCase();
    return new Map(lines.map((line) => [nameOf(line), line]));
  };
  return {
    color: linesOf('colors'),
    badge: linesOf('badges', 'badge'),
    patch: linesOf('patches', 'patch'),
  };
}

/** Whether a line is `badge=NAME`, where the other kind is `NAME=FILE`. */
export function isBareName(line: Value, kind: Insignia): boolean {
  return line.key.toLowerCase() === kind;
}

export function readColor(value: Value): string {
  if (!/^#[0-9a-f]{6}$/.test(value.name)) throw value.expected('a colour such as #c8502d');
  return value.name;
}

function atLeastOne(page: PageReader): Value[] {
  const values = page.all();
  if (values.length === 0) throw page.fault('expected at least one, to be the default');
  return values;
}
