// `podbay simulate`.
import { readSpool } from '@podbay/formats';
import { loadMission, Playback } from '@podbay/sim';
import { simulateSpool } from '@podbay/station/simulate';
import { readShippedContent } from '../shipped';
import { readText, writeBytes } from './files';
import { showProgress } from './output';
import { printInfo } from './spool';

interface SimulateOptions {
  out: string;
  seed?: number;
  json?: boolean;
}

export async function simulateEgg(
  file: string,
  { out, seed, json }: SimulateOptions,
): Promise<void> {
  const mission = loadMission({ egg: readText(file), content: readShippedContent() }, file);
  const bytes = await simulateSpool({ ...mission, seed: seed ?? mission.seed }, (share) =>
    showProgress(`Flying: ${Math.floor(share * 100)}%`),
  );
  showProgress('');
  writeBytes(out, bytes);
  printInfo(new Playback(readSpool(bytes, out), mission), json);
}
