// Renders one tape: its reel's picture a part at a time, then its sound, and then the file.
import { callsignKey, readSpool, type TapeJob } from '@podbay/formats';
import { hearingOf, recordSound, ReelViewer } from '@podbay/render';
import { debriefReel, pilotReel, Playback, type Reel } from '@podbay/sim';
import type { AssetLoader } from '@podbay/station/assets';
import { ConsoleUnreachable } from '../console-fetch';
import { SAMPLE_RATE, type Codecs } from './codecs';
import { encodePart, joinParts } from './encoding';
import { planOf, type Plan } from './plan';
import type { Work } from './tape-deck';

/** The progress that is shown once the picture is done, and once the sound is. */
const DONE = { picture: 0.9, sound: 0.98 };

export async function renderTape(codecs: Codecs, assets: AssetLoader, work: Work): Promise<void> {
  const { job, files, signal, onProgress } = work;
  const reel = reelOf(job, new Uint8Array(await files.readSpool()));
  // A tape is kept for good, so a failed fetch gives it back rather than leave stand-ins in it.
  await assets.load(reel.playback.mission.assets).catch(() => {
    throw new ConsoleUnreachable();
  });
  const plan = planOf(job, reel.seconds);
  if (job.partsKept < plan.parts.length) await renderPicture(codecs, plan, reel, work);

  const sound = await recordSound({
    mission: reel.playback.mission,
    seconds: plan.seconds,
    sampleRate: SAMPLE_RATE,
    hear(seconds) {
      signal.throwIfAborted();
      onProgress(DONE.picture + ((DONE.sound - DONE.picture) * seconds) / plan.seconds);
      return hearingOf(reel, seconds);
    },
  });
  await files.keepTape(await joinParts(codecs, plan, files.readPart, sound), plan.seconds);
}

function reelOf(job: TapeJob, spool: Uint8Array): Reel {
  const { missionId, callsign, venueName, result } = job;
  const playback = new Playback(readSpool(spool, `mission-${missionId}.spl`));
  const billing = { ...result, venueName };
  if (callsign === null) return debriefReel(playback, { ...billing, seconds: job.debriefSeconds });
  const seat = playback.mission.seats.find(
    (flown) => callsignKey(flown.callsign) === callsignKey(callsign),
  );
  if (!seat) throw new Error(`The spool has no pilot called ${callsign}.`);
  return pilotReel(playback, seat.index, billing);
}

async function renderPicture(codecs: Codecs, plan: Plan, reel: Reel, work: Work): Promise<void> {
  const { job, files, signal, onProgress } = work;
  const { width, height } = plan;
  const canvas = (): HTMLCanvasElement =>
    Object.assign(document.createElement('canvas'), { width, height });
  const [scene, overlay, film] = [canvas(), canvas(), canvas()];
  const brush = film.getContext('2d', { alpha: false });
  const viewer = new ReelViewer(scene, overlay, { width, height });
  const gl = scene.getContext('webgl2');

  const draw = async (frame: number): Promise<void> => {
    await giveWay();
    signal.throwIfAborted();
    viewer.draw(frame / plan.framesPerSecond);
    if (!brush || gl?.isContextLost()) throw new Error('It lost its graphics card.');
    brush.clearRect(0, 0, width, height);
    for (const layer of [scene, overlay]) brush.drawImage(layer, 0, 0, width, height);
    onProgress((DONE.picture * frame) / plan.frames);
  };
  try {
    await viewer.show(reel);
    for (const [index, part] of [...plan.parts.entries()].slice(job.partsKept)) {
      await files.keepPart(index, await encodePart(codecs, plan, part, film, draw));
    }
  } finally {
    viewer.dispose();
  }
}

/** Lets the page hear of a debrief. A timer would be held to one a second in a hidden tab. */
function giveWay(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
