// Counts what a process is holding on to: its handles and timers, its memory, and the size of every
// collection that can be reached from some roots. Listeners and subscribers are such collections.
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/**
 * @typedef {object} Census
 * @property {Record<string, number>} resources Handles and timers, by their kind.
 * @property {Record<string, number>} sizes By `Class.field`, summed over that class's instances.
 * @property {number} dataBytes The heap less its compiled code, and array buffers.
 */

/** Each is a whole mission's state, as large as that mission made it, and so counts as one thing. */
const WHOLES = new Set(['World', 'Room', 'Host', 'WatchStream']);
const WHOLE_FIELDS = new Set(['mission', 'files']);

/**
 * @param {object[]} roots
 * @returns {Census}
 */
export function takeCensus(roots) {
  /** @type {Record<string, number>} */
  const resources = {};
  for (const kind of process.getActiveResourcesInfo()) resources[kind] = (resources[kind] ?? 0) + 1;
  const dataBytes = measureData();
  return { resources, dataBytes, sizes: sizesFrom(roots) };
}

function measureData() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  // What the first collection finalises, the second frees.
  collect();
  collect();
  return getHeapSpaceStatistics()
    .filter(({ space_name }) => !space_name.startsWith('code'))
    .reduce((sum, space) => sum + space.space_used_size, process.memoryUsage().arrayBuffers);
}

/** @param {object[]} roots */
function sizesFrom(roots) {
  /** @type {Record<string, number>} */
  const sizes = {};
  // A map goes on to whatever is added to it, so this one is the queue too.
  const owners = new Map(roots.map((root) => [root, 'root']));
  for (const [object, owner] of owners) {
    const kind = Object.getPrototypeOf(object)?.constructor?.name ?? 'Object';
    if (WHOLES.has(kind) || ArrayBuffer.isView(object)) continue;
    const isPlain = ['Object', 'Array', 'Map', 'Set'].includes(kind);
    const children = childrenOf(object);
    if (isPlain) sizes[owner] = (sizes[owner] ?? 0) + children.length;
    for (const [field, child] of children) {
      if (typeof child !== 'object' || child === null || owners.has(child)) continue;
      if (WHOLE_FIELDS.has(field)) continue;
      owners.set(child, isPlain ? owner : `${kind}.${field}`);
    }
  }
  return sizes;
}

/**
 * No getter is run.
 * @param {object} object
 * @returns {[string, unknown][]}
 */
function childrenOf(object) {
  if (object instanceof Map || object instanceof Set || Array.isArray(object)) {
    return [...object.values()].map((item) => ['items', item]);
  }
  return Reflect.ownKeys(object).map((key) => [
    String(key),
    Object.getOwnPropertyDescriptor(object, key)?.value,
  ]);
}
