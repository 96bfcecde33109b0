// A review station's remote control. Its commands go in order, and every press counts.
import { formatClock, type ReviewCommand, type SpoolId, type Station } from '@podbay/formats';
import { meanThisClick } from '../api/double-click';
import { toast } from '../kit/toasts';
import { debriefApi } from './api';
import { sentWords } from './review-stations';

export interface Moment {
  seconds: number;
  pilot: string;
}

let sending: Promise<unknown> = Promise.resolve();
let latestSeek: ReviewCommand | undefined;

/** A seek that another has overtaken is dropped, so that dragging never builds a backlog. */
export function press(station: Station, command: ReviewCommand): void {
  if (command.type === 'seek') latestSeek = command;
  sending = sending
    .then(() => {
      if (command.type === 'seek' && command !== latestSeek) return;
      meanThisClick();
      return debriefApi.command(station.id, command);
    })
    .catch(({ message }: Error) => toast('bad', message));
}

export async function sendSpool(station: Station, spool: SpoolId, moment?: Moment): Promise<void> {
  await debriefApi.command(station.id, { type: 'send', spool, ...moment });
  const place = moment ? `${moment.pilot} at ${formatClock(moment.seconds)}. ` : '';
  toast('good', place + sentWords(station, spool, moment !== undefined));
}
