// Notices the pods that lose their seat in a mission which goes on, so that each can say why.
import type { Departure } from '@podbay/formats';
import type { Station } from '../database/generated/client';

type Casting = Pick<Station, 'id' | 'name' | 'missionId' | 'seat'>;
/** Undefined for a mission that is not loaded. */
type SeatsOf = (missionId: number) => readonly { callsign: string }[] | undefined;

interface Place {
  missionId: number;
  seat: number;
  callsign: string;
}

export class Departures {
  /** Where each station last sat, for as long as that mission is loaded. */
  private places = new Map<number, Place>();
  private stations: readonly Casting[] = [];

  /** Call it with every station, after each change. */
  follow(stations: readonly Casting[], seatsOf: SeatsOf): void {
    const places = new Map<number, Place>();
    for (const station of stations) {
      const place = placeOf(station, seatsOf) ?? this.places.get(station.id);
      if (place && seatsOf(place.missionId)) places.set(station.id, place);
    }
    [this.places, this.stations] = [places, stations];
  }

  from(stationId: number): Departure | null {
    const place = this.places.get(stationId);
    if (!place) return null;
    const heir = this.stations.find(
      ({ missionId, seat }) => missionId === place.missionId && seat === place.seat,
    );
    return heir?.id === stationId
      ? null
      : { callsign: place.callsign, movedTo: heir?.name ?? null };
  }
}

function placeOf({ missionId, seat }: Casting, seatsOf: SeatsOf): Place | undefined {
  if (missionId === null || seat === null) return undefined;
  const callsign = seatsOf(missionId)?.[seat]?.callsign;
  return callsign === undefined ? undefined : { missionId, seat, callsign };
}
