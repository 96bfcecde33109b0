// The routes of self check-in that staff call.
import type { MissionView, PilotPass, SignUpConfirmation, SignUpSettings } from '@podbay/formats';
import { useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import { call, json, type Done } from '../api/calls';
import type { Query } from '../api/queries';
import { queryClient } from '../api/query-client';

const SETTINGS_KEY = ['sign-ups', 'settings'];

export const signUpsApi = {
  confirm: (confirmation: SignUpConfirmation): Promise<MissionView> =>
    json('POST', '/sign-ups/confirm', confirmation),
  decline: (ids: number[]): Done => call('POST', '/sign-ups/decline', { ids }),

  async setOpen(isOpen: boolean): Promise<void> {
    queryClient.setQueryData(SETTINGS_KEY, await json('PUT', '/sign-ups/settings', { isOpen }));
  },
  async replacePass(pilotId: number): Promise<void> {
    queryClient.setQueryData(['passes', pilotId], await json('POST', `/pilots/${pilotId}/pass`));
  },
};

export function useSignUpSettings(): Query<SignUpSettings> {
  return useQuery({
    queryKey: SETTINGS_KEY,
    queryFn: () => json<SignUpSettings>('GET', '/sign-ups/settings'),
  });
}

export function usePass(pilotId: () => number): Query<PilotPass> {
  return useQuery({
    queryKey: ['passes', computed(pilotId)],
    queryFn: () => json<PilotPass>('GET', `/pilots/${pilotId()}/pass`),
  });
}
