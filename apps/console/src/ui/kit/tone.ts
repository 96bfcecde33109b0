// How a thing stands, as a colour: each tone has a `tone-NAME` class.

export type Tone = 'idle' | 'live' | 'good' | 'busy' | 'bad';

export interface Status {
  label: string;
  tone: Tone;
}
