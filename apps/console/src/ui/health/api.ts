// The routes of the console's health.
import type { Alarm, HealthReport } from '@podbay/formats';
import { call, json, type Done } from '../api/calls';

export const healthApi = {
  report: (): Promise<HealthReport> => json('GET', '/health/report'),
  dismiss: ({ key }: Alarm): Done => call('DELETE', `/alarms/${encodeURIComponent(key)}`),
};
