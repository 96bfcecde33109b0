// `podbay asset info`: what an image, a model, a sound or a sound bank holds.
import {
  bankFactsOf,
  inspectAsset,
  modelFactsOf,
  soundFactsOf,
  type Bitmap,
  type Inspection,
  type Model,
  type Neighbours,
} from '@podbay/formats';
import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { sha256Of } from '../sha256';
import { readBytes } from './files';
import { print, printJson, table } from './output';

const MAX_FILE_BYTES = 256 * 1024 ** 2;

interface Report {
  facts: object;
  summary: string;
  tables?: string[][];
}

export async function showAsset(file: string, { json }: { json?: boolean }): Promise<void> {
  const bytes = readBytes(file, MAX_FILE_BYTES);
  const { asset, format, warnings } = await inspectAsset(bytes, file, neighboursOf(file));
  const { facts, summary, tables = [] } = reportOf(asset);
  if (json) return printJson({ ...facts, kind: asset.kind, format, warnings });
  print(
    `${format} ${summary}`,
    ...tables.filter((lines) => lines.length > 1).flatMap((lines) => ['', ...lines]),
    ...warnings.map((warning) => `Warning: ${warning}`),
  );
}

/** Those in its folder, or in a folder in that such as `textures`, ignoring case. */
function neighboursOf(file: string): Neighbours {
  return (wanted) => {
    const isWanted = (path: string): boolean => basename(path).toLowerCase() === wanted;
    const beside = pathsIn(dirname(file));
    const found = beside.find(isWanted) ?? beside.flatMap(pathsIn).find(isWanted);
    return found === undefined ? undefined : readBytes(found, MAX_FILE_BYTES);
  };
}

/** None, if it is no folder that can be read. */
function pathsIn(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

function reportOf({ kind, value }: Inspection['asset']): Report {
  switch (kind) {
    case 'image':
      return imageReport(value);
    case 'model':
      return modelReport(value);
    case 'sound': {
      const facts = soundFactsOf(value);
      const { rate, channels, frames } = facts;
      const length = `${counted(frames, 'frame')}, ${(frames / rate).toFixed(2)} s`;
      return { facts, summary: `sound: ${rate} Hz, ${counted(channels, 'channel')}, ${length}` };
    }
    case 'bank': {
      const { presets: all, sampleCount } = bankFactsOf(value);
      const presets = all.map(({ bank, number, name }) => ({ bank, number, name }));
      const rows = presets.map(({ bank, number, name }) => [bank, number, name]);
      return {
        facts: { presets, sampleCount },
        summary: `bank: ${counted(presets.length, 'preset')}, ${counted(sampleCount, 'sample')}`,
        tables: [table(['Bank', 'Preset', 'Name'], rows)],
      };
    }
    case 'materials':
      return { facts: { materials: value }, summary: `materials: ${value.join(', ') || 'none'}` };
  }
}

function imageReport({ width, height, rgba }: Bitmap): Report {
  const rgb = new Uint8Array(3 * width * height);
  for (let at = 0; at < rgb.length; at++) rgb[at] = rgba[at + Math.floor(at / 3)] ?? 0;
  const rgbSha256 = sha256Of(rgb);
  return {
    facts: { width, height, rgbSha256 },
    summary: `image: ${width}×${height}\nSHA-256 of its RGB bytes: ${rgbSha256}`,
  };
}

function modelReport(model: Model): Report {
  const { triangles, nodes, clips } = modelFactsOf(model);
  const nodeRows = nodes.map(({ name, parent, triangles: own }) => [
    name || '(no name)',
    nodes[parent ?? -1]?.name ?? '',
    own,
  ]);
  const clipRows = clips.map(({ name, seconds }) => [name, Number(seconds.toFixed(2))]);
  return {
    facts: { triangles, nodes, clips },
    summary: `model: ${counted(triangles, 'triangle')}`,
    tables: [
      table(['Node', 'Parent', 'Triangles'], nodeRows),
      table(['Clip', 'Seconds'], clipRows),
    ],
  };
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
