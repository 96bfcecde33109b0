// The routes for backups.
import type { Backup, Backups, NightlyPlan } from '@podbay/formats';
import { useQuery } from '@tanstack/vue-query';
import { call, json, type Done } from '../api/calls';
import { postPatiently } from '../api/patient-post';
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
