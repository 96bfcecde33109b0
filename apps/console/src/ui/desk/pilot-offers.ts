// What the operator can do for one pilot of a loaded mission.
import {
  ArrowRightLeft,
  Bot,
  MessageSquare,
  RotateCw,
  ScanEye,
  UserMinus,
  UserX,
} from '@lucide/vue';
import type { MissionView } from '@podbay/formats';
import { useAction } from '../kit/action';
import { isLaunched } from '../missions/mission-status';
import { stationsApi } from '../stations/api';
import { deskApi } from './api';
import type { PilotHost } from './hosts';
import type { Offer } from '../kit/offer';

export type PilotDialog = 'message' | 'move';

/** A remedy is also shown beside a pod that holds up the launch: by a word, or by its icon alone. */
export type PilotOffer = Offer & { remedy?: { word: string | null } };

export function usePilotOffers(
  open: (dialog: PilotDialog) => void,
): (mission: MissionView, pilot: PilotHost) => PilotOffer[] {
  const action = useAction();

  const beforeLaunch = ({ id }: MissionView, { address, bot }: PilotHost): PilotOffer[] => {
    const goWithout = {
      label: 'Go without',
      icon: UserMinus,
      run: () => action.run(() => deskApi.goWithout(id, address)),
      remedy: { word: 'Go without' },
    };
    const botInPlace = {
      label: 'Put a bot in its place',
      icon: Bot,
      run: () => action.run(() => deskApi.botInPlace(id, address)),
      remedy: { word: 'Bot' },
    };
    return bot ? [goWithout] : [goWithout, botInPlace];
  };

  const move: PilotOffer = {
    label: 'Move to a spare pod',
    icon: ArrowRightLeft,
    run: () => open('move'),
    remedy: { word: 'Move' },
  };

  const atStation = (stationId: number): PilotOffer[] => [
    { label: 'Send a message', icon: MessageSquare, run: () => open('message') },
    {
      label: 'Identify',
      icon: ScanEye,
      run: () => action.run(() => stationsApi.identify(stationId)),
      remedy: { word: null },
    },
    {
      label: 'Reload',
      icon: RotateCw,
      run: () => action.run(() => stationsApi.reload(stationId)),
      remedy: { word: null },
    },
  ];

  const remove = ({ id }: MissionView, { seat, callsign }: PilotHost): PilotOffer => ({
    label: 'Remove from the mission',
    icon: UserX,
    destroys: true,
    run: () =>
      action.run(() => deskApi.removePilot(id, seat), {
        title: `Remove ${callsign}?`,
        consequence: 'Their mech leaves the field. The points that they have scored stand.',
        action: 'Remove pilot',
      }),
  });

  return (mission, pilot) => {
    if (pilot.removed) return [];
    const launched = isLaunched(mission);
    return [
      ...(launched ? [] : beforeLaunch(mission, pilot)),
      ...(pilot.bot ? [] : [move]),
      // A screen that is offline hears nothing.
      ...(pilot.station && pilot.health?.online ? atStation(pilot.station.id) : []),
      ...(launched ? [remove(mission, pilot)] : []),
    ];
  };
}
