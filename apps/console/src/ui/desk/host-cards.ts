// What the desk's cards say of a bay's stations, and of a loaded mission's hosts.
import { Bot } from '@lucide/vue';
import type { MissionHost, MissionView, Station, StationHealth } from '@podbay/formats';
import type { Component } from 'vue';
import type { Status } from '../kit/tone';
import { capitalised, counted } from '../kit/words';
import { isLaunched } from '../missions/mission-status';
import { healthStatus } from '../stations/health';
import { ROLES } from '../stations/roles';

export interface HostCard {
  address: string;
  icon: Component;
  name: string;
  detail: string;
  status: Status;
  health: StationHealth | null;
  paint: string | null;
}

export function stationCard({ address, name, role, health }: Station): HostCard {
  const { icon, label } = ROLES[role];
  return { address, icon, name, detail: label, status: healthStatus(health), health, paint: null };
}

/** Once the scores name the bots, one card stands for them all, as they share one host. */
export function missionCards(mission: MissionView): HostCard[] {
  const stations = mission.hosts
    .filter(({ role, bot }) => role !== 'console' && !bot)
    .map(hostCard);
  const bots = mission.hosts.filter(({ bot }) => bot).map(hostCard);
  const [firstBot] = bots;
  if (!firstBot || !isLaunched(mission)) return [...stations, ...bots];
  const name = counted(bots.length, 'bot');
  return [...stations, { ...firstBot, name, detail: 'Bot host', paint: null }];
}

function hostCard({ address, role, callsign, bot, station, health, color }: MissionHost): HostCard {
  const place = station?.name ?? address;
  const seat = callsign ? place : ROLES[role].label;
  return {
    address,
    icon: bot ? Bot : ROLES[role].icon,
    name: callsign ?? place,
    detail: bot ? `${capitalised(bot)} bot` : seat,
    status: healthStatus(health, true),
    health,
    paint: color,
  };
}
