// Counts the turns of whatever does not fit at once.
import { onScopeDispose, ref, type Ref } from 'vue';

/** Long enough to find a name among thirty. All panels keep the same beat, which is calmer. */
const TURN_MS = 9000;

export function useTurn(): Readonly<Ref<number>> {
  const turnNow = (): number => Math.floor(performance.now() / TURN_MS);
  const turn = ref(turnNow());
  let timer: ReturnType<typeof setTimeout> | undefined;
  const keepTime = (): void => {
    turn.value = turnNow();
    timer = setTimeout(keepTime, TURN_MS - (performance.now() % TURN_MS));
  };
  keepTime();
  onScopeDispose(() => clearTimeout(timer));
  return turn;
}
