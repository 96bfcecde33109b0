// Notices the pods that lose their pilot in a mission which goes on, so that each can say why.
import type { Departure } from '@podbay/formats';
import type { Station } from '../database/generated/client';

type Casting = Pick<Station, 'id' | 'name' | 'missionId' | 'seat'>;
/** Undefined for a mission that is not loaded. */
type SeatsOf = (missionId: number) => readonly { callsign: string }[] | undefined;

/** A pilot is known by callsign, since an egg that is amended before launch renumbers its seats. */
interface Place {
  stationName: string;
  missionId: number;
  callsign: string;
  isTaken: boolean;
}

export class Departures {
  /** Each station's last pilot, for as long as their mission is loaded. */
  private places = new Map<number, Place>();

  /** Call it with every station, after each change. */
  follow(stations: readonly Casting[], seatsOf: SeatsOf): void {
    const places = new Map<number, Place>();
    for (const station of stations) {
      const last = this.places.get(station.id);
      const place = placeOf(station, seatsOf) ?? (last && { ...last, isTaken: false });
      if (place && seatsOf(place.missionId)) places.set(station.id, place);
    }
    this.places = places;
  }

  from(stationId: number): Departure | null {
    const left = this.places.get(stationId);
    if (!left || left.isTaken) return null;
    const taken = [...this.places.values()].find(
      ({ isTaken, missionId, callsign }) =>
        isTaken && missionId === left.missionId && callsign === left.callsign,
    );
    return { callsign: left.callsign, movedTo: taken?.stationName ?? null };
  }
}

function placeOf({ name, missionId, seat }: Casting, seatsOf: SeatsOf): Place | undefined {
  if (missionId === null || seat === null) return undefined;
  const callsign = seatsOf(missionId)?.[seat]?.callsign;
  return callsign ? { stationName: name, missionId, callsign, isTaken: true } : undefined;
}
