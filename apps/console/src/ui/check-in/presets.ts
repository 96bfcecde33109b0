// The preset that is picked, and its settings in words.
import { formatClock, type MissionSettings, type Preset } from '@podbay/formats';
import { computed, type ComputedRef } from 'vue';
import { capitalised, type Choice } from '../kit/words';
import type { TitleOf } from '../missions/titles';
import { usePresets } from './api';

const USUAL_FILLS = [0, 2, 4, 6, 8, 12, 16];

/** With no id, or that of one since deleted, it is the first. */
export function usePreset(id: () => number | undefined): ComputedRef<Preset | undefined> {
  const { data: presets } = usePresets();
  return computed(() => presets.value?.find((preset) => preset.id === id()) ?? presets.value?.[0]);
}

export function describeSettings(settings: MissionSettings, titleOf: TitleOf): string {
  const { scenario, map, time, weather, length } = settings;
  const conditions = `${capitalised(time)}, ${weather}`;
  return [
    titleOf('scenarios', scenario),
    titleOf('maps', map),
    conditions,
    formatClock(length),
  ].join(' · ');
}

/** A script may have given a preset a number of its own. */
export function fillChoices(current: number): Choice<number>[] {
  return [...new Set([...USUAL_FILLS, current])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: value === 0 ? 'No bots' : `Fill to ${value}` }));
}
