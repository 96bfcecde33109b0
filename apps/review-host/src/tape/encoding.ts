// Frames into a part, and parts and sound into a tape. Joining copies the parts' packets as they are.
import {
  AudioBufferSource,
  BufferSource,
  BufferTarget,
  CanvasSource,
  EncodedPacketSink,
  EncodedVideoPacketSource,
  Input,
  MP4,
  Mp4OutputFormat,
  Output,
  Quality,
  WEBM,
  WebMOutputFormat,
} from 'mediabunny';
import { SOUND_BITS_PER_SECOND, type Codecs } from './codecs';
import type { Part, Plan } from './plan';

/** A video with no sound, which starts at 0. `draw` puts a frame of the whole tape on the canvas. */
export function encodePart(
  codecs: Codecs,
  { framesPerSecond, bitsPerSecond }: Plan,
  { firstFrame, frames }: Part,
  canvas: HTMLCanvasElement,
  draw: (frame: number) => Promise<void>,
): Promise<Blob> {
  return write(codecs, async (output) => {
    const quality = new Quality({ bitrate: bitsPerSecond });
    const picture = new CanvasSource(canvas, { codec: codecs.video, quality });
    output.addVideoTrack(picture, { frameRate: framesPerSecond });
    await output.start();
    for (let frame = 0; frame < frames; frame++) {
      await draw(firstFrame + frame);
      await picture.add(frame / framesPerSecond, 1 / framesPerSecond);
    }
  });
}

export function joinParts(
  codecs: Codecs,
  { framesPerSecond, parts }: Plan,
  readPart: (part: number) => Promise<ArrayBuffer>,
  sound: AudioBuffer,
): Promise<Blob> {
  return write(codecs, async (output) => {
    const picture = new EncodedVideoPacketSource(codecs.video);
    const quality = new Quality({ bitrate: SOUND_BITS_PER_SECOND });
    const soundtrack = new AudioBufferSource({ codec: codecs.audio, quality });
    output.addVideoTrack(picture, { frameRate: framesPerSecond });
    output.addAudioTrack(soundtrack);
    await output.start();

    let firstSetUp: string | undefined;
    for (const [index, { firstFrame }] of parts.entries()) {
      const source = new BufferSource(await readPart(index));
      const track = await new Input({ source, formats: [MP4, WEBM] }).getPrimaryVideoTrack();
      const decoderConfig = await track?.getDecoderConfig();
      if (!track || !decoderConfig) throw new Error(`Part ${index} has no picture.`);
      // A browser that was updated between two parts may have encoded them differently.
      const setUp = JSON.stringify(decoderConfig.description) ?? '';
      if (setUp !== (firstSetUp ??= setUp)) throw new Error('Its encoder changed part-way.');
      for await (const packet of new EncodedPacketSink(track).packets()) {
        const timestamp = packet.timestamp + firstFrame / framesPerSecond;
        await picture.add(packet.clone({ timestamp }), { decoderConfig });
      }
    }
    picture.close();
    await soundtrack.add(sound);
  });
}

/** An MP4 has its index first, so that a phone plays it as it arrives. */
async function write({ format }: Codecs, fill: (output: Output) => Promise<void>): Promise<Blob> {
  const target = new BufferTarget();
  const container =
    format === 'mp4' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format: container, target });
  try {
    await fill(output);
  } catch (error) {
    await output.cancel();
    throw error;
  }
  await output.finalize();
  return new Blob(target.buffer ? [target.buffer] : [], { type: `video/${format}` });
}
