// The operator's commands to a mission. Those that end one are confirmed first.
import type { MissionView } from '@podbay/formats';
import { api, type MissionCommand } from '../api/routes';
import { useAction } from '../kit/action';
import type { Question } from '../kit/confirm';

type Command = (mission: Pick<MissionView, 'id'>) => Promise<void>;

export type Commands = Record<MissionCommand | 'cancel', Command> & { readonly busy: boolean };

const STOP: Question = {
  title: 'Stop the mission?',
  consequence: 'It ends now, with the scores as they stand, and goes to the debrief.',
  action: 'Stop mission',
};
const ABORT: Question = {
  title: 'Abort the mission?',
  consequence: 'Every station drops it at once. There is no result and no debrief.',
  action: 'Abort mission',
};
const CANCEL: Question = {
  title: 'Cancel the mission?',
  consequence: 'It leaves the queue, and is listed in the history as aborted.',
  action: 'Cancel mission',
};

export function useCommands(): Commands {
  const action = useAction();
  const sending =
    (command: MissionCommand, question?: Question): Command =>
    ({ id }) =>
      action.run(() => api.command(id, command), question);
  return {
    load: sending('load'),
    launch: sending('launch'),
    stop: sending('stop', STOP),
    abort: sending('abort', ABORT),
    cancel: sending('abort', CANCEL),
    get busy() {
      return action.busy;
    },
  };
}
