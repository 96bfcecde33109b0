// Notes by their names. 60 is middle C, C4.
import { NOTES, type KeyRange } from '@podbay/formats';

const NAMES = ['C', 'C♯', 'D', 'D♯', 'E', 'F', 'F♯', 'G', 'G♯', 'A', 'A♯', 'B'];
export const OCTAVE = NAMES.length;

export function noteName(note: number): string {
  const key = Math.round(note);
  return `${NAMES.at(key % OCTAVE)}${Math.floor(key / OCTAVE) - 1}`;
}

export function isSharp(note: number): boolean {
  return noteName(note).includes('♯');
}

export function rangeName([lowest, highest]: KeyRange): string {
  if (lowest === NOTES.min && highest === NOTES.max) return 'every key';
  return lowest === highest ? noteName(lowest) : `${noteName(lowest)} to ${noteName(highest)}`;
}
