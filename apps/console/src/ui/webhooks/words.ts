// What the page calls events, and how a webhook or a delivery stands.
import type { MissionEventType, Webhook, WebhookDelivery } from '@podbay/formats';
import type { Status } from '../kit/tone';
import { capitalised } from '../kit/words';

export const EVENT_MOMENTS: Record<MissionEventType, string> = {
  'mission.loaded': 'The pods are given their pilots.',
  'mission.started': 'The countdown begins.',
  'mission.finished': 'The scores are in.',
  'mission.aborted': 'It ends with no scores.',
};

export function eventLabel(type: string): string {
  return capitalised(type.slice(type.indexOf('.') + 1));
}

export function webhookStatus({ isOn, isReached }: Webhook): Status {
  if (!isOn) return { label: 'Off', tone: 'idle' };
  if (isReached === null) return { label: 'On', tone: 'live' };
  return isReached ? { label: 'Working', tone: 'good' } : { label: 'Failing', tone: 'bad' };
}

export function deliveryStatus({ state, attempts }: WebhookDelivery): Status {
  if (state === 'waiting') return { label: attempts > 0 ? 'Retrying' : 'Waiting', tone: 'busy' };
  return { label: capitalised(state), tone: state === 'delivered' ? 'good' : 'bad' };
}
