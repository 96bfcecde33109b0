// What the weather does to a pilot. The scene's fog and the bots' eyes both go by this.
import type { Egg, TimeOfDay, Weather } from '@podbay/formats';
import type { Climate, Signals } from '../mech/chassis';
import { STARTING_TEMPERATURE } from '../mech/heat-sink';

const METRES_BY_WEATHER: Record<Weather, number> = {
  clear: 1600,
  rain: 750,
  snow: 600,
  dust: 480,
  fog: 380,
};
const SHARE_BY_TIME: Record<TimeOfDay, number> = { day: 1, dusk: 0.85, night: 0.6 };
/** A thermal sight sees this much further through weather than the eye does by day. */
const THERMAL_REACH = 1.3;

export function visibilityOf({ weather, time }: Pick<Egg, 'weather' | 'time'>): number {
  return METRES_BY_WEATHER[weather] * SHARE_BY_TIME[time];
}

/** A searchlight gives back what the dark takes. */
export function sightRange(
  { thermalSight, searchlight }: Pick<Signals, 'thermalSight' | 'searchlight'>,
  { visibility, daylightVisibility }: Climate,
): number {
  if (thermalSight) return daylightVisibility * THERMAL_REACH;
  return searchlight ? daylightVisibility : visibility;
}

export function climateOf(egg: Egg): Climate {
  return {
    visibility: visibilityOf(egg),
    daylightVisibility: METRES_BY_WEATHER[egg.weather],
    temperature: egg.temperature ?? STARTING_TEMPERATURE,
  };
}
