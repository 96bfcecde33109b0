// Changes the packs one change at a time, and keeps a note of what became of each.
import type { ApiError, PackReceipt, StoredPack } from '@podbay/formats';
import { reactive } from 'vue';
import { RequestError } from '../../api/http';
import { confirm } from '../../kit/confirm';
import type { Tone } from '../../kit/tone';
import { counted } from '../../kit/words';
import { packsApi } from '../api';
import type { Brought } from './zipping';

export interface PackNote {
  tone: Tone;
  text: string;
  problems: readonly ApiError[];
}

export interface PackChanges {
  /** What is under way, and how much of a zip has been sent. */
  readonly work: { text: string; sentShare?: number } | undefined;
  readonly notes: PackNote[];
  upload(brought: Brought[]): void;
  turn(pack: StoredPack, isOn: boolean): void;
  remove(pack: StoredPack): Promise<void>;
}

const OUTCOMES: Record<PackReceipt['outcome'], string> = {
  added: 'is added',
  replaced: 'has taken the place of its older version',
  known: 'is here already',
};

export function usePackChanges(): PackChanges {
  const state = reactive<{ work: PackChanges['work']; notes: PackNote[] }>({
    work: undefined,
    notes: [],
  });
  let turns = Promise.resolve();

  function change(doing: string, job: () => Promise<PackNote>): void {
    if (!state.work) state.notes = [];
    turns = turns.then(async () => {
      state.work = { text: doing };
      const note = await job().catch(refusalNote);
      state.notes.push(note);
      state.work = undefined;
    });
  }

  async function send(brought: Brought): Promise<PackNote> {
    const { outcome, pack, warnings } = await packsApi.upload(await brought.zip(), (sentShare) => {
      state.work =
        sentShare < 1
          ? { text: `Sending ${brought.name}…`, sentShare }
          : { text: `Checking ${brought.name}…` };
    });
    const text = `${pack.title} ${OUTCOMES[outcome]}${pack.isOn ? '' : ', and is switched off'}.`;
    if (warnings.length === 0) return goodNews(text);
    return {
      tone: 'busy',
      text: `${text} It has ${counted(warnings.length, 'warning')}.`,
      problems: warnings,
    };
  }

  return Object.assign(state, {
    upload(brought: Brought[]): void {
      for (const each of brought) change(`Reading ${each.name}…`, () => send(each));
    },
    turn(pack: StoredPack, isOn: boolean): void {
      const way = isOn ? 'on' : 'off';
      change(`Switching ${pack.title} ${way}…`, () =>
        packsApi.turn(pack, isOn).then(() => goodNews(`${pack.title} is ${way}.`)),
      );
    },
    async remove(pack: StoredPack): Promise<void> {
      const isSure = await confirm({
        title: `Remove ${pack.title}?`,
        consequence:
          'New missions go without it. Those in flight, and old spools, keep what they were flown with. Download it first if you may want it back.',
        action: 'Remove pack',
      });
      if (isSure)
        change(`Removing ${pack.title}…`, () =>
          packsApi.remove(pack).then(() => goodNews(`${pack.title} is removed.`)),
        );
    },
  });
}

function goodNews(text: string): PackNote {
  return { tone: 'good', text, problems: [] };
}

function refusalNote(error: Error): PackNote {
  return {
    tone: 'bad',
    text: error.message,
    problems: error instanceof RequestError ? error.problems : [],
  };
}
