// The routes that several of the console's features call, with their types.
import type {
  Bay,
  BayInput,
  Catalog,
  ContentFiles,
  List,
  MissionFromEditor,
  MissionState,
  MissionView,
  PageQuery,
  Pilot,
  PilotInput,
  Settings,
  Setup,
  SignIn,
  Station,
  StationAccept,
  StationChange,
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
  saveSettings: (settings: Settings): Done => call('PUT', '/venue', settings),
  catalog: (): Promise<Catalog> => json('GET', '/catalog'),
  content: (): Promise<ContentFiles> => json('GET', '/content'),
  contentHash: (): Promise<{ hash: string }> => json('GET', '/content/hash'),

  pilots: (page: PageQuery, search: string): Promise<List<Pilot>> =>
    json('GET', `/pilots?${queryOf(page, { search })}`),
  addPilot: (pilot: PilotInput): Done => call('POST', '/pilots', pilot),
  changePilot: (id: number, pilot: PilotInput): Done => call('PUT', `/pilots/${id}`, pilot),
  deletePilot: (id: number): Done => call('DELETE', `/pilots/${id}`),

  acceptStation: (accept: StationAccept): Promise<Station> => json('POST', '/stations', accept),
  changeStation: (id: number, change: StationChange): Done =>
    call('PATCH', `/stations/${id}`, change),
  retireStation: (id: number): Done => call('DELETE', `/stations/${id}`),
  addBay: (bay: BayInput): Promise<Bay> => json('POST', '/bays', bay),
  removeBay: (id: number): Done => call('DELETE', `/bays/${id}`),

  missions: (page: PageQuery, states: readonly MissionState[]): Promise<List<MissionView>> =>
    json('GET', `/missions?${queryOf(page, { state: states.join() })}`),
  mission: (id: number): Promise<MissionView> => json('GET', `/missions/${id}`),
  egg: async (id: number): Promise<string> => (await call('GET', `/missions/${id}/egg`)).text(),
  schedule: (mission: MissionFromEditor): Promise<MissionView> =>
    json('POST', '/missions', mission),
  reschedule: (id: number, mission: MissionFromEditor): Promise<MissionView> =>
    json('PUT', `/missions/${id}`, mission),
  command: (id: number, command: MissionCommand): Done =>
    call('POST', `/missions/${id}/${command}`),
  startTrial: (): Promise<Trial> => json('POST', '/trials', {}),
};
