// The routes for backups.
import { apiErrorSchema, type Backup, type Backups, type NightlyPlan } from '@podbay/formats';
import { useQuery } from '@tanstack/vue-query';
import { call, json, type Done } from '../api/calls';
import type { Query } from '../api/queries';
import { queryClient } from '../api/query-client';
import { isAdmin } from '../api/session';

const KEY = ['backups'];

const pathOf = ({ name }: Backup): string => `/backups/${encodeURIComponent(name)}`;
const refetch = (): Done => queryClient.invalidateQueries({ queryKey: KEY });

export const backupsApi = {
  fileUrl: (backup: Backup): string => `/api${pathOf(backup)}`,
  take: (): Done => postPatiently('/backups').then(refetch),
  remove: (backup: Backup): Done => call('DELETE', pathOf(backup)).then(refetch),
  savePlan: (plan: NightlyPlan): Done => call('PUT', '/backups/plan', plan).then(refetch),
  restore: (backup: Backup): Done => postPatiently(`${pathOf(backup)}/restore`),
  restoreFile: (file: File, onSent: (share: number) => void): Done =>
    postPatiently('/restore', file, onSent),
};

export function useBackups(): Query<Backups> {
  return useQuery({
    queryKey: KEY,
    queryFn: () => json<Backups>('GET', '/backups'),
    enabled: isAdmin,
  });
}

/** Gigabytes take minutes, so this neither times out nor retries. Only XHR tells how much is sent. */
function postPatiently(path: string, file?: File, onSent?: (share: number) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', `/api${path}`);
    request.responseType = 'json';
    if (file) request.setRequestHeader('content-type', 'application/octet-stream');
    request.upload.onprogress = ({ loaded, total }) => onSent?.(loaded / total);
    request.onloadend = () => {
      if (request.status >= 200 && request.status < 300) return resolve();
      const refusal = apiErrorSchema.safeParse(request.response).data?.message;
      reject(new Error(refusal ?? 'The console did not answer. Check that it is running.'));
    };
    request.send(file);
  });
}
