// Sends a move to the console, which says so if it is refused.
import type { MissionView } from '@podbay/formats';
import { useQueryClient } from '@tanstack/vue-query';
import { useAction } from '../kit/action';
import { timelineApi } from './api';
import type { Move } from './moves';

export function useMover(): (mission: MissionView, move: Move | undefined) => void {
  const action = useAction();
  const queries = useQueryClient();
  return ({ id }, move) => {
    if (!move) return;
    void action.run(async () => {
      await ('place' in move ? timelineApi.reorder(id, move) : timelineApi.retime(id, move));
      await queries.invalidateQueries({ queryKey: ['missions', 'timeline'] });
    });
  };
}
