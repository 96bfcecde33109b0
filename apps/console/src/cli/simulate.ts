// `podbay simulate`.
import { readSpool } from '@podbay/formats';
import { loadMission, Playback } from '@podbay/sim';
import { simulateSpool } from '@podbay/station/simulate';
import { readText, writeBytes } from './files';
import { showProgress } from './output';
import { printInfo } from './spool';
import { contentFor, type ContentOptions } from './venue-content';

interface SimulateOptions extends ContentOptions {
  out: string;
  seed?: number;
  json?: boolean;
}

export async function simulateEgg(
  file: string,
  { out, seed, json, ...sources }: SimulateOptions,
): Promise<void> {
  const mission = loadMission({ egg: readText(file), content: await contentFor(sources) }, file);
  const bytes = await simulateSpool({ ...mission, seed: seed ?? mission.seed }, (share) =>
    showProgress(`Flying: ${Math.floor(share * 100)}%`),
  );
  showProgress('');
  writeBytes(out, bytes);
  printInfo(new Playback(readSpool(bytes, out), mission), json);
}
