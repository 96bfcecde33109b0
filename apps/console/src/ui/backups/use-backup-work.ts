// Taking a backup and restoring one, with what to show while they last.
import type { Backup } from '@podbay/formats';
import { useMutation } from '@tanstack/vue-query';
import { computed, reactive, ref } from 'vue';
import { confirm } from '../kit/confirm';
import { toast } from '../kit/toasts';
import { useVenueTime } from '../kit/venue-time';
import { backupsApi } from './api';

const CONSEQUENCE =
  'Every pilot, score, setting, spool and password goes back to how it was then, and everyone signs in again. What is here now is kept in the data folder.';

export interface BackupWork {
  /** What is under way. */
  readonly doing: string | undefined;
  /** Of an upload, from 0 to 1. */
  readonly sentShare: number | undefined;
  /** Why the last try failed. */
  readonly refusal: string | undefined;
  take: () => void;
  restore: (backup: Backup | File) => Promise<void>;
}

export function useBackupWork(): BackupWork {
  const { formatInstant } = useVenueTime();
  const doing = ref<string>();
  const sentShare = ref<number>();
  const { error, mutate } = useMutation({
    mutationFn: (work: () => Promise<void>) => work(),
    onError: () => (doing.value = undefined),
    onSettled: () => (sentShare.value = undefined),
  });

  const take = (): void =>
    mutate(async () => {
      doing.value = 'Taking a backup. Missions can go on meanwhile.';
      await backupsApi.take();
      doing.value = undefined;
      toast('good', 'Backup taken.');
    });

  const restore = async (backup: Backup | File): Promise<void> => {
    const isFile = backup instanceof File;
    const which = isFile ? backup.name : `the backup of ${formatInstant(backup.writtenAt)}`;
    const question = { title: `Restore ${which}?`, consequence: CONSEQUENCE, action: 'Restore' };
    if (!(await confirm(question))) return;
    mutate(async () => {
      doing.value = 'Checking the backup. Nothing changes unless all of it is sound.';
      if (isFile) await backupsApi.restoreFile(backup, (share) => (sentShare.value = share));
      else await backupsApi.restore(backup);
      // The page stays so until the console, once it is back, sends it to sign in.
      doing.value = 'The backup is sound, and the console is starting again on it.';
      toast('good', 'Backup restored. Sign in with the password that you had when it was taken.');
    });
  };

  return reactive({
    doing,
    sentShare,
    refusal: computed(() => error.value?.message),
    take,
    restore,
  });
}
