// The text of a map's `.gim`, from its solids.
import type { GameMap } from '@podbay/formats';
import { LINE_KINDS, traceMap } from '../ground/tracing';

export function writeTracing(map: GameMap): string {
  const traced = traceMap(map);
  const pages = LINE_KINDS.filter((kind) => traced[kind].length > 0).map((kind) =>
    [`[lines ${kind}]`, ...traced[kind].map((line) => `line=${line.flat().join(' ')}`)].join('\n'),
  );
  return `${['[linemap]\ncolors=radar.gat', ...pages].join('\n\n')}\n`;
}
