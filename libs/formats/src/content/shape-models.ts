// A shape's `model` part: all of `crate.glb`, or one node of a model, as in `kit.glb#lid`.
import type { AssetCard } from '../assets/card';
import { InputError } from '../input-error';
import type { Value } from '../notation/reader';
import type { Material, Materials } from './materials';
import { readShapeOptions, type ShapeOptions } from './shape-options';

export interface DrawnNode {
  /** Its place among the model's nodes. */
  index: number;
  /** It is drawn only from near by, or only from afar. */
  detail: 'near' | 'far' | null;
  /** The damage zone that a `dz_` name ties it to: its own, or that of a node above it. */
  zone: string | null;
}

export interface ModelPart extends ShapeOptions {
  kind: 'model';
  card: AssetCard<'model'>;
  /** The node whose origin is the part's. Without one, the part has the model's. */
  root: number | null;
  nodes: readonly DrawnNode[];
  triangles: number;
  /** In place of all the model's own. */
  material: Material | null;
}

type Nodes = AssetCard<'model'>['facts']['nodes'];

/** A file's name may have spaces in it. A node's has `_` for each of its own. */
const SUBJECT = /^(.+?\.(?:gltf|glb|vgf))(?:#(\S+))?(?=\s|$)/;
const LEVEL = /(?:^|[_. -])lod(\d+)$/;
/** Blender tells things of one name apart with `.001` and on. */
const ZONE = /^dz_(.+?)(?:[_. -]lod\d+)?(?:\.\d+)?$/;
const MAX_NAMES_LISTED = 30;

export function namesModel(value: Value): boolean {
  return SUBJECT.test(value.name);
}

/** @throws InputError */
export function readModelPart(value: Value, materials: Materials): ModelPart {
  const [subject = '', file, name] = SUBJECT.exec(value.name) ?? [];
  if (!file) throw value.expected('a .gltf, .glb or .vgf file');
  const words = value.name.slice(subject.length).split(/\s+/).filter(Boolean);
  const material = words[0]?.includes(':') ? materials.find(value, words.shift()) : null;
  const options = readShapeOptions(value, ['alone'], words);
  const card = materials.content.asset(value, 'model', file);
  const all = card.facts.nodes;
  const root = name === undefined ? null : findNode(all, name, value, file);
  if (options.alone && root === null) throw value.expected(`a node to be alone, as ${file}#NODE`);

  const trianglesOf = ({ index }: DrawnNode): number => all[index]?.triangles ?? 0;
  const nodes = nodesUnder(all, root)
    .filter(({ index }) => !options.alone || index === root)
    .filter((node) => trianglesOf(node) > 0);
  if (nodes.length === 0) throw new InputError(`${subject} has no triangles`, value.place);
  const triangles = nodes.reduce((sum, node) => sum + trianglesOf(node), 0);
  return { ...options, kind: 'model', card, root, nodes, triangles, material };
}

function findNode(nodes: Nodes, name: string, value: Value, file: string): number {
  const names = nodes.map((node) => node.name.replace(/\s/g, '_'));
  if (names.includes(name)) return names.indexOf(name);
  const known = [...new Set(names)].filter((other) => other !== '');
  const more = known.length > MAX_NAMES_LISTED ? ', and more that `podbay asset info` lists' : '';
  const listed = `expected one of: ${known.slice(0, MAX_NAMES_LISTED).join(', ')}${more}`;
  const reason = `${file} has no node "${name}"; ${known.length > 0 ? listed : 'none has a name'}`;
  throw new InputError(reason, value.place);
}

function nodesUnder(nodes: Nodes, root: number | null): DrawnNode[] {
  const details = detailsOf(nodes);
  const drawn = new Map<number | null, DrawnNode>();
  nodes.forEach(({ name, parent }, index) => {
    const above = drawn.get(parent);
    if (!above && (root === null ? parent !== null : index !== root)) return;
    const own = index === root ? null : details[index];
    if (own === undefined || (own && above?.detail && own !== above.detail)) return;
    const zone = ZONE.exec(name)?.[1] ?? above?.zone ?? null;
    drawn.set(index, { index, detail: own ?? above?.detail ?? null, zone });
  });
  return [...drawn.values()];
}

/** Of levels side by side, such as `hut_lod0` to `hut_lod2`, those in between are undefined. */
function detailsOf(nodes: Nodes): (DrawnNode['detail'] | undefined)[] {
  const levels = nodes.map(({ name, parent }) => {
    const [, level] = LEVEL.exec(name) ?? [];
    return level ? { rank: Number(level), family: `${parent} ${name.replace(LEVEL, '')}` } : null;
  });
  const spans = new Map<string, [finest: number, coarsest: number]>();
  for (const { rank, family } of levels.filter((level) => level !== null)) {
    const [finest, coarsest] = spans.get(family) ?? [rank, rank];
    spans.set(family, [Math.min(finest, rank), Math.max(coarsest, rank)]);
  }
  return levels.map((level) => {
    const [finest, coarsest] = (level && spans.get(level.family)) ?? [];
    if (finest === coarsest) return null;
    if (level?.rank === finest) return 'near';
    return level?.rank === coarsest ? 'far' : undefined;
  });
}
