// The presets that a venue starts with.
import type { MissionSettings, PresetInput } from '@podbay/formats';

export const USUAL_SETTINGS: MissionSettings = {
  map: 'grass',
  scenario: 'freeforall',
  time: 'day',
  weather: 'clear',
  length: 600,
  rated: true,
  fillTo: 4,
  botSkill: 'standard',
};

function preset(name: string, changes: Partial<MissionSettings>): PresetInput {
  return { name, settings: { ...USUAL_SETTINGS, ...changes } };
}

export const STARTING_PRESETS = [
  preset('Free for all', { map: 'canyon' }),
  preset('First flight', { length: 420, botSkill: 'novice' }),
  preset('Quick brawl', { map: 'arena1', time: 'dusk', length: 300 }),
  preset('Team battle', { map: 'city', scenario: 'teams', time: 'dusk', fillTo: 6 }),
  preset('King of the hill', { map: 'mesa', scenario: 'kingofthehill', length: 480 }),
  preset('Night hunt', { map: 'foundry', scenario: 'laststanding', time: 'night' }),
  preset('Training', { scenario: 'training', length: 180, rated: false, fillTo: 0 }),
];
