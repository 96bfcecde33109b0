// What a guest is told of one video, and what they can do about it.
import { formatClock, type SharedTape, type SharedTapes } from '@podbay/formats';

export interface TapeOffer {
  words: string;
  file?: NonNullable<SharedTape['file']>;
  /** From 0 to 1, while it is being made. */
  progress?: number;
  canAsk?: boolean;
}

/** A callsign of null is the debrief, which only the staff can order. */
export function offerOf({ canRender, tapes }: SharedTapes, callsign: string | null): TapeOffer {
  const tape = tapes.find((each) => each.callsign === callsign);
  if (tape?.file) {
    const { seconds, bytes, format } = tape.file;
    const megabytes = Math.max(1, Math.round(bytes / 1e6));
    const words = `${formatClock(seconds)} · ${megabytes} MB · ${format.toUpperCase()}`;
    return { words, file: tape.file };
  }
  if (tape?.state === 'rendering') {
    const { progress } = tape;
    return { words: `Being made: ${Math.floor(progress * 100)}%`, progress };
  }
  if (tape?.state === 'failed') return { words: 'It could not be made. Ask at the desk.' };
  if (!canRender) {
    const opening = tape ? 'It is ordered, but the' : 'There is none: the';
    return { words: `${opening} venue cannot make videos just now. Ask at the desk.` };
  }
  if (tape) {
    const place = tape.ahead === 0 ? 'Next in line' : `Number ${tape.ahead + 1} in line`;
    return { words: `${place}. Wait here, or scan again before you leave.` };
  }
  return callsign === null
    ? { words: 'None has been made. Ask at the desk for one.' }
    : { words: 'The best moments, with sound.', canAsk: true };
}
