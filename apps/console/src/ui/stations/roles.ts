// What each role is called and how it is pictured.
import { Clapperboard, Gauge, Joystick, Video } from '@lucide/vue';
import { STATION_ROLES, type HostRole } from '@podbay/formats';
import type { Component } from 'vue';

export const ROLES: Record<HostRole, { label: string; icon: Component }> = {
  pod: { label: 'Pod', icon: Joystick },
  camera: { label: 'Live cam', icon: Video },
  review: { label: 'Review', icon: Clapperboard },
  console: { label: 'Console', icon: Gauge },
};

export const ROLE_CHOICES = STATION_ROLES.map((value) => ({ value, label: ROLES[value].label }));
