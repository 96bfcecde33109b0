// What a guest is told of their request.
import { SIGN_UP_LAPSE_MINUTES, type SignUpProgress, type SignUpSeat } from '@podbay/formats';

export interface News {
  tone: 'waiting' | 'good' | 'over';
  title: string;
  advice: string;
}

const UNSEATED: Record<SignUpProgress['state'], News> = {
  waiting: {
    tone: 'waiting',
    title: 'Waiting for the desk',
    advice: 'Give them your callsign. This page shows your pod once they confirm you.',
  },
  confirmed: {
    tone: 'waiting',
    title: 'Ask at the desk',
    advice: 'Your mission has changed, and you have no pod just now.',
  },
  declined: {
    tone: 'over',
    title: 'Declined',
    advice: 'The desk could not take this request. Ask there.',
  },
  withdrawn: { tone: 'over', title: 'Withdrawn', advice: 'You have left the queue.' },
  lapsed: {
    tone: 'over',
    title: 'Lapsed',
    advice: `Nobody confirmed it within ${SIGN_UP_LAPSE_MINUTES} minutes. Try again, or ask at the desk.`,
  },
};

const SEATED: Record<SignUpSeat['stage'], News> = {
  queued: { tone: 'good', title: 'Confirmed', advice: 'Stay close, and watch for your callsign.' },
  boarding: { tone: 'good', title: 'Boarding now', advice: 'Go to your pod, and climb in.' },
  flying: { tone: 'good', title: 'In flight', advice: 'Your mission has launched.' },
  flown: {
    tone: 'over',
    title: 'Mission flown',
    advice: 'Keep your score sheet. Its code brings your callsign and your record back.',
  },
};

export function newsOf({ state, seat }: SignUpProgress): News {
  return seat ? SEATED[seat.stage] : UNSEATED[state];
}

/** Nothing more will come of it. */
export function isOver(progress: SignUpProgress): boolean {
  return newsOf(progress).tone === 'over';
}

export function waitOf({ stage, waitMinutes }: SignUpSeat): string {
  if (stage !== 'queued') return 'Now';
  return waitMinutes ? `${waitMinutes} min` : 'Soon';
}
