// The routes that the desk calls.
import type { Chart, Delivery, Latecomer, MessageInput, MovePilot } from '@podbay/formats';
import { call, json, type Done } from '../api/calls';

const override = (id: number, name: string, body?: object): Done =>
  call('POST', `/missions/${id}/${name}`, body);

export const deskApi = {
  chart: (id: number): Promise<Chart> => json('GET', `/missions/${id}/chart`),

  pause: (id: number): Done => override(id, 'pause'),
  resume: (id: number): Done => override(id, 'resume'),
  reFly: (id: number): Done => override(id, 're-fly'),
  addTime: (id: number, seconds: number): Done => override(id, 'add-time', { seconds }),
  goWithout: (id: number, address: string): Done => override(id, 'go-without', { address }),
  botInPlace: (id: number, address: string): Done => override(id, 'bot-in-place', { address }),
  seatLatecomer: (id: number, latecomer: Latecomer): Done => override(id, 'latecomer', latecomer),
  removePilot: (id: number, seat: number): Done => override(id, 'remove-pilot', { seat }),
  movePilot: (id: number, move: MovePilot): Done => override(id, 'move-pilot', move),

  answer: (stationId: number): Done => call('POST', `/stations/${stationId}/answer`),
  send: (message: MessageInput): Promise<Delivery> => json('POST', '/messages', message),
};
