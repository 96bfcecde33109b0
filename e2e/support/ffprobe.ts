// What ffprobe finds in a video when it decodes all of it.
import { execFile } from 'node:child_process';
import { basename, dirname } from 'node:path';
import { promisify } from 'node:util';
import { findFfprobe } from '../../scripts/find-ffprobe.mjs';

export interface Probe {
  seconds: number;
  video: { codec: string; width: number; height: number };
  audio: { codec: string; channels: number };
  /** `change` is from the frame before, in levels of brightness out of 255, averaged over the picture. */
  frames: { seconds: number; change: number; brightness: number }[];
  /** A few hundredths of a second each. */
  sounds: { seconds: number; decibels: number }[];
}

interface Findings {
  format: { duration: string };
  streams: {
    codec_type: string;
    codec_name: string;
    width: number;
    height: number;
    channels: number;
  }[];
  frames: { pts_time: string; tags: Record<string, string> }[];
}

export async function probe(path: string): Promise<Probe> {
  const command = findFfprobe();
  if (!command) throw new Error('No ffprobe was found. Install FFmpeg, or set PODBAY_FFPROBE.');
  const ask = async (...args: string[]): Promise<Findings> => {
    // A filter takes a file's name, but not every character that a path may have.
    const options = { cwd: dirname(path), maxBuffer: 1 << 28 };
    const { stdout, stderr } = await promisify(execFile)(
      command,
      ['-v', 'error', '-of', 'json', ...args],
      options,
    );
    if (stderr) throw new Error(`ffprobe found faults: ${stderr}`);
    return JSON.parse(stdout) as Findings;
  };
  const filter = (graph: string): Promise<Findings> => ask('-show_frames', '-f', 'lavfi', graph);

  const file = basename(path);
  const { format, streams } = await ask('-show_format', '-show_streams', file);
  const picture = await filter(`movie=${file},signalstats`);
  const sound = await filter(`amovie=${file},astats=metadata=1:reset=1:measure_perchannel=none`);
  const [video, audio] = ['video', 'audio'].map((type) =>
    streams.find((stream) => stream.codec_type === type),
  );
  if (!video || !audio) throw new Error(`${file} lacks a picture or a sound.`);
  return {
    seconds: Number(format.duration),
    video: { codec: video.codec_name, width: video.width, height: video.height },
    audio: { codec: audio.codec_name, channels: audio.channels },
    frames: picture.frames.map(({ pts_time, tags }) => ({
      seconds: Number(pts_time),
      change: Number(tags['lavfi.signalstats.YDIF']),
      brightness: Number(tags['lavfi.signalstats.YAVG']),
    })),
    sounds: sound.frames.map(({ pts_time, tags }) => ({
      seconds: Number(pts_time),
      decibels: Number(tags['lavfi.astats.Overall.RMS_level']?.replace('inf', 'Infinity')),
    })),
  };
}
