// The operator's commands to a mission. Those that end one are confirmed first.
import type { MissionView } from '@podbay/formats';
import type { Done } from '../api/calls';
import { api, type MissionCommand } from '../api/routes';
import { useAction } from '../kit/action';
import type { Question } from '../kit/confirm';
import { deskApi } from './api';

type Command = (mission: Pick<MissionView, 'id'>) => Promise<void>;

type CommandName = MissionCommand | 'cancel' | 'finish' | 'pause' | 'resume' | 'reFly';

export type Commands = Record<CommandName, Command> & { readonly busy: boolean };

const STOP: Question = {
  title: 'Stop the mission?',
  consequence: 'It ends now, with the scores as they stand, and goes to the debrief.',
  action: 'Stop mission',
};
const FINISH: Question = {
  title: 'Finish with the scores so far?',
  consequence: 'It ends without the missing pods. Its scores count, and it gets its debrief.',
  action: 'Finish mission',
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
const RE_FLY: Question = {
  title: 'Fly the mission again?',
  consequence: 'This flight is dropped, with no result. The same crew starts over from the launch.',
  action: 'Re-fly mission',
};

export function useCommands(): Commands {
  const action = useAction();
  const calling =
    (route: (id: number) => Done, question?: Question): Command =>
    ({ id }) =>
      action.run(() => route(id), question);
  const sending = (command: MissionCommand, question?: Question): Command =>
    calling((id) => api.command(id, command), question);
  return {
    load: sending('load'),
    launch: sending('launch'),
    pause: calling(deskApi.pause),
    resume: calling(deskApi.resume),
    reFly: calling(deskApi.reFly, RE_FLY),
    stop: sending('stop', STOP),
    finish: sending('stop', FINISH),
    abort: sending('abort', ABORT),
    cancel: sending('abort', CANCEL),
    get busy() {
      return action.busy;
    },
  };
}
