// The thread that checks one stored zip. If it is a sound pack, its text and assets are stored too.
import { describeProblem, type ApiError, type ContentFiles, type Problem } from '@podbay/formats';
import { parentPort, workerData } from 'node:worker_threads';
import { sha256Of } from '../../sha256';
import { checkPack, packNameOf, readPackZip } from '../../packs';
import { assertRoom } from '../backups/workspace';
import type { CheckJob, Verdict } from './check-apart';
import { ContentFolder } from './content-folder';

async function check({ dataDir, zipSha256, file, shipped, stack }: CheckJob): Promise<Verdict> {
  const folder = new ContentFolder(dataDir);
  const zip = await folder.read(zipSha256);
  if (!zip) return { pack: null, problems: [{ message: 'Its stored zip is damaged or missing.' }] };

  const entries = readPackZip(zip, file);
  const name = packNameOf(entries);
  const place = stack.findIndex((layer) => layer.name === name);
  const lower = place < 0 ? stack : stack.slice(0, place);
  const beneath = lower.reduce<ContentFiles>((all, { files }) => ({ ...all, ...files }), shipped);
  const { pack, problems, warnings } = await checkPack(entries, beneath);
  if (!pack) return { pack, problems: problems.map(toError) };

  const { title, description, hash, files } = pack;
  const text = Buffer.from(JSON.stringify(files));
  const textSha256 = sha256Of(text);
  const written = await store(folder, new Map(pack.assets).set(textSha256, text), file);
  const checked = { name, title, description, hash, textSha256, files };
  return { pack: checked, warnings: warnings.map(toError), written };
}

/** Gives the hashes of those that were not there already, or were damaged. */
async function store(
  folder: ContentFolder,
  files: Map<string, Uint8Array>,
  zipFile: string,
): Promise<string[]> {
  const written: string[] = [];
  for (const [sha256, bytes] of files) {
    if ((await folder.examine(sha256)) === 'sound') continue;
    await assertRoom(folder.path, bytes.length, zipFile);
    await (await folder.receive([bytes])).keep();
    written.push(sha256);
  }
  return written;
}

function toError(problem: Problem): ApiError {
  const { file, line } = problem;
  return { message: describeProblem(problem), file, line: line ?? undefined };
}

// A rejection ends the thread, and reaches whoever started it as an error.
void check(workerData as CheckJob).then((verdict) => parentPort?.postMessage(verdict));
