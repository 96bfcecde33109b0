// Lists what the content offers to an egg, reading no more of each file than its heading.
import type { Catalog, CatalogItem } from '../egg/egg';
import type { PageReader } from '../notation/reader';
import type { Content } from './content';
import { withLikeness } from './likeness';
import { readPaints } from './paints';

export function readCatalog(content: Content): Catalog {
  const maps = content.list('.map').map((name) => {
    const file = content.open(`${name}.map`);
    const dropzones = file.ofKind('dropzone').map(({ label }) => label);
    return { ...readHeading(name, file.get('map')), dropzones };
  });
  const scenarios = content.list('.scn').map((name) => {
    const page = content.open(`${name}.scn`).get('scenario');
    return { ...readHeading(name, page), ...readSides(page) };
  });
  const vehicles = content.list('.mod').map((name) => {
    const model = withLikeness(content, content.open(`${name}.mod`)).get('model');
    return { ...readHeading(name, model), tons: model.get('tons').positive() };
  });
  return { maps, scenarios, vehicles, ...readPaints(content) };
}

/** The part of a scenario that an egg can override. */
export function readSides(page: PageReader): { teams: string[]; lives: number | null } {
  const value = page.optional('teams');
  const teams = [...new Set(value?.words())];
  if (value && teams.length < 2) throw value.expected('the names of two or more teams');
  return { teams, lives: page.optional('lives')?.integer({ min: 1 }) ?? null };
}

export function readHeading(name: string, page: PageReader): CatalogItem {
  return { name, title: page.get('title').text, description: page.get('description').text };
}
