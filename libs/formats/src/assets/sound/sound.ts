// A recorded sound and a bank of them, whatever files they came from.
import { z } from 'zod';

export interface Waveform {
  rate: number;
  /** Each from -1 to 1. */
  channels: Float32Array[];
}

export interface SoundBank {
  presets: { bank: number; number: number; name: string }[];
  sampleCount: number;
}

export const soundFactsSchema = z.object({ rate: z.number(), channels: z.int(), frames: z.int() });

export const bankFactsSchema = z.object({
  presets: z.array(z.object({ bank: z.int(), number: z.int(), name: z.string() })),
  sampleCount: z.int(),
});

export function soundFactsOf({ rate, channels }: Waveform): z.infer<typeof soundFactsSchema> {
  return { rate, channels: channels.length, frames: channels[0]?.length ?? 0 };
}

export function bankFactsOf({ presets, sampleCount }: SoundBank): z.infer<typeof bankFactsSchema> {
  return {
    presets: presets.map(({ bank, number, name }) => ({ bank, number, name })),
    sampleCount,
  };
}
