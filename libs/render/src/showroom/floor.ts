// The dark, ruled floor that a mech is shown on. It is a map like any other.
import type { ContentFiles } from '@podbay/formats';
import type { MapSubject } from '../pictures/subject';

/** The floor repeats, so a mech that walks for ever need never go further than this. */
export const SQUARE_METRES = 5;
const LINES = 61;
const REACH = ((LINES - 1) / 2) * SQUARE_METRES;

export const FLOOR: MapSubject = { map: 'showroom-floor', time: 'day', weather: 'clear' };

export const FLOOR_FILES: ContentFiles = {
  'showroom-floor.sld': '',
  'showroom-floor.mat': `[material deck]
diffuse=#1b2733
mottle=0
grain=0

[material rule]
diffuse=#2a4152
mottle=0
grain=0`,
  'showroom-floor.shp': `[shape rules]
flat=showroom-floor:rule outline -0.05 -${REACH} 0.05 -${REACH} 0.05 ${REACH} -0.05 ${REACH} at -${REACH} 0 0 row ${LINES} ${SQUARE_METRES} 0 0
flat=showroom-floor:rule outline -${REACH} -0.05 ${REACH} -0.05 ${REACH} 0.05 -${REACH} 0.05 at 0 0 -${REACH} row ${LINES} 0 0 ${SQUARE_METRES}`,
  'showroom-floor.map': `[map]
title=Showroom
description=Where a mech is turned round.
extent=200
solids=showroom-floor.sld
shapes=showroom-floor.shp
plain=showroom-floor:deck
markings=rules

[sky]
clouds=0
planet=no
dust=#2a3a4a

[sky day]
zenith=#080c11
horizon=#22364a
sunHaze=#22364a
sunlight=#b0a690
skylight=#909cb0
bounce=#566270
sunYaw=-12
sunPitch=50

[dropzone middle]
x=0
z=0
heading=0`,
};
