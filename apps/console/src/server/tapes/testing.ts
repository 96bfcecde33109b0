// A finished mission, and review stations that say they have an encoder.
import { IDLE_ROOM, type Encoder, type TapeJob, type TapeOffer } from '@podbay/formats';
import { bot, pod } from '../testing/eggs';
import type { TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

/** It starts as an MP4 does. */
export const videoOf = (text: string): Buffer => Buffer.from(`\0\0\0\0ftyp${text}`);

export type Renderer = TestScreen & { claim(): Promise<TapeJob | null> };

export async function renderer(
  venue: TestConsole,
  name: string,
  encoder: Encoder | null = 'mp4',
): Promise<Renderer> {
  const screen = await TestScreen.paired(venue, { name, defaultRole: 'review' });
  screen.report(null, { review: { ...IDLE_ROOM, encoder } });
  const claim = async (): Promise<TapeJob | null> =>
    (await screen.call<TapeOffer>('POST tapes', { format: encoder })).body.job;
  return Object.assign(screen, { claim });
}

/** Vega, who is a guest, against the bot Anvil. Gives the mission's number. */
export async function flyMission(venue: TestConsole): Promise<number> {
  const seat = await TestScreen.paired(venue, { defaultRole: 'pod' });
  const id = await venue.launch({ length: 1, hosts: [pod(seat, 'Vega'), bot('Anvil')] });
  await venue.reaches(id, 'finished');
  return id;
}
