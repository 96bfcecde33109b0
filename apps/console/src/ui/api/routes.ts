// The routes that several of the console's features call, with their types.
import type {
  Catalog,
  List,
  MissionFromText,
  MissionState,
  MissionView,
  PageQuery,
  SettingsChange,
  Setup,
  SignIn,
  Trial,
  Venue,
} from '@podbay/formats';
import { call, json, queryOf, type Done } from './calls';
import { refreshSession } from './session';

export type MissionCommand = 'load' | 'launch' | 'stop' | 'abort';

export const api = {
  setUp: (setup: Setup): Done => call('POST', '/setup', setup).then(refreshSession),
  signIn: (signIn: SignIn): Done => call('POST', '/session', signIn).then(refreshSession),
  signOut: (): Done => call('DELETE', '/session').then(refreshSession),

  venue: (): Promise<Venue> => json('GET', '/venue'),
  saveSettings: (settings: SettingsChange): Done => call('PUT', '/venue', settings),
  catalog: (): Promise<Catalog> => json('GET', '/catalog'),

  missions: (page: PageQuery, states: readonly MissionState[]): Promise<List<MissionView>> =>
    json('GET', `/missions?${queryOf(page, { state: states.join() })}`),
  mission: (id: number): Promise<MissionView> => json('GET', `/missions/${id}`),
  egg: async (id: number): Promise<string> => (await call('GET', `/missions/${id}/egg`)).text(),
  schedule: (mission: MissionFromText): Promise<MissionView> => json('POST', '/missions', mission),
  reschedule: (id: number, mission: MissionFromText): Promise<MissionView> =>
    json('PUT', `/missions/${id}`, mission),
  command: (id: number, command: MissionCommand): Done =>
    call('POST', `/missions/${id}/${command}`),
  startTrial: (): Promise<Trial> => json('POST', '/trials', {}),
};
