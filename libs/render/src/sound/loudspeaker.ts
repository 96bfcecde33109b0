// A page's way to be heard: its audio context, and whether the browser lets that run.
import type { AudioState } from '@podbay/formats';
import type { Mission } from '@podbay/sim';
import { shallowRef, type InjectionKey } from 'vue';
import { Announcer } from './announcer';
import type { Hearing } from './hearing';
import { Mixer } from './mixer';
import { Soundtrack } from './soundtrack';

export const LOUDSPEAKER: InjectionKey<Loudspeaker> = Symbol('loudspeaker');

/** Sound has a timer of its own, since a hidden tab has no frames. */
const STEP_MS = 20;
/** Even a context that may run starts out suspended. */
const STARTING_MS = 1500;

export class Loudspeaker {
  readonly state = shallowRef<AudioState>('none');
  private readonly context = new AudioContext();
  private readonly mixer: Mixer;
  private readonly listening = new AbortController();
  private readonly starting: ReturnType<typeof setTimeout>;

  constructor(hasHrtf: boolean) {
    const { context, listening } = this;
    const { signal } = listening;
    const readState = (): void => {
      this.state.value = context.state === 'running' ? 'playing' : 'blocked';
    };
    this.mixer = new Mixer(context, hasHrtf);
    this.starting = setTimeout(readState, STARTING_MS);
    context.addEventListener('statechange', readState, { signal });
    for (const type of ['keydown', 'pointerup']) {
      addEventListener(type, () => void context.resume(), { signal, capture: true });
    }
  }

  /** Plays a mission, asking `hear` for each instant. Returns the function that stops it. */
  play(mission: Mission, hear: () => Hearing | null): () => void {
    const soundtrack = new Soundtrack(this.mixer, mission);
    // The browsers inside Android's apps cannot speak.
    const announcer = 'speechSynthesis' in globalThis ? new Announcer(speechSynthesis) : null;
    const timer = setInterval(() => {
      const hearing = this.context.state === 'running' ? hear() : null;
      soundtrack.play(hearing);
      announcer?.follow(hearing?.phase === 'running' ? hearing.instruments : null);
    }, STEP_MS);

    return () => {
      clearInterval(timer);
      soundtrack.silence();
      announcer?.follow(null);
    };
  }

  dispose(): void {
    clearTimeout(this.starting);
    this.listening.abort();
    void this.context.close();
  }
}
