// What the weather does to a pilot. The scene's fog and the bots' eyes both go by this.
import type { Egg, TimeOfDay, Weather } from '@podbay/formats';
import type { Climate } from '../mech/chassis';
import { STARTING_TEMPERATURE } from '../mech/heat-sink';

const METRES_BY_WEATHER: Record<Weather, number> = {
  clear: 1600,
  rain: 750,
  snow: 600,
  dust: 480,
  fog: 380,
};
const SHARE_BY_TIME: Record<TimeOfDay, number> = { day: 1, dusk: 0.85, night: 0.6 };

export function visibilityOf({ weather, time }: Pick<Egg, 'weather' | 'time'>): number {
  return METRES_BY_WEATHER[weather] * SHARE_BY_TIME[time];
}

export function climateOf(egg: Egg): Climate {
  return {
    visibility: visibilityOf(egg),
    daylightVisibility: METRES_BY_WEATHER[egg.weather],
    temperature: egg.temperature ?? STARTING_TEMPERATURE,
  };
}
