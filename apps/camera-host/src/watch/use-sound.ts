// Sound that is off until it is asked for, so that a tap on a friend does not start it in a lobby.
import { Loudspeaker, LOUDSPEAKER, type Hearing } from '@podbay/render';
import type { Mission } from '@podbay/sim';
import { onBeforeUnmount, provide, ref, type Ref } from 'vue';

/** Gives the components inside a loudspeaker, and returns its switch. */
export function useSound(startsOn: boolean): Ref<boolean> {
  const isOn = ref(startsOn);
  const loudspeaker = new (class extends Loudspeaker {
    override play(mission: Mission, hear: () => Hearing | null): () => void {
      return super.play(mission, () => (isOn.value ? hear() : null));
    }
  })(false);
  provide(LOUDSPEAKER, loudspeaker);
  onBeforeUnmount(() => loudspeaker.dispose());
  return isOn;
}
