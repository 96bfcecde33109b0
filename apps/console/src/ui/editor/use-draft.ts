// The editor's state: the draft, its bay, and an egg that is on its way in.
import {
  pilotsOf,
  withoutHost,
  type InputError,
  type Catalog,
  type Desk,
  type Egg,
  type MissionHost,
  type Station,
} from '@podbay/formats';
import { computed, reactive, ref, shallowRef } from 'vue';
import { stationsIn, venueBays, venueStations } from '../stations/venue-layout';
import {
  atAddress,
  DRAFT_FILE,
  judge,
  newDraft,
  newHost,
  withHost,
  writeDraft,
  type Verdict,
} from './draft';
import { applyMatches, bayOf, suggestMatches, type Match } from './matching';
import { withRecords } from './records';

/** An egg that waits for the operator to match its hosts to stations. */
export interface Arrival {
  egg: Egg;
  matches: Match[];
  /** The stations that it may be matched to. */
  stations: Station[];
  bayId: number | undefined;
}

export interface Draft {
  egg: Egg;
  readonly bayId: number | undefined;
  /** Its own bay, then each that one of its pods is in. */
  readonly bayIds: number[];
  readonly text: string;
  readonly verdict: Verdict;
  arrival: Arrival | undefined;
  /** Why the last egg to be opened was refused. */
  refusal: InputError | undefined;
  /** Replaces the draft, unless the egg is faulty or the operator cancels its matching. */
  open: (readText: () => string, file: string, stored?: MissionHost[]) => void;
  settle: (arrival: Arrival) => void;
  moveTo: (bayId: number | undefined) => void;
  /** Brings another bay's stations into the mission, or takes them out again. */
  toggleJoin: (bayId: number) => void;
}

export function useDraft(desk: () => Desk, catalog: () => Catalog, wantedBayId?: number): Draft {
  const bays = venueBays(desk());
  const bayId = ref((bays.find(({ id }) => id === wantedBayId) ?? bays[0])?.id);
  const egg = shallowRef(newDraft(catalog(), stationsIn(desk(), bayId.value)));
  const arrival = shallowRef<Arrival>();
  const refusal = shallowRef<InputError>();
  const text = computed(() => writeDraft(egg.value));
  const verdict = computed(() => judge(() => text.value, DRAFT_FILE, catalog()));
  const bayIds = computed(() => {
    const seated = pilotsOf(egg.value);
    const pods = venueStations(desk()).filter(({ address }) => atAddress(seated, address));
    return [...new Set([bayId.value ?? [], pods.map((pod) => pod.bayId)].flat())];
  });

  function settle(settled: Arrival): void {
    egg.value = applyMatches(settled.egg, settled.matches, settled.stations);
    bayId.value = bayOf(egg.value, settled.stations) ?? settled.bayId;
    arrival.value = undefined;
  }

  function receive(incoming: Egg, stations: Station[], intoBayId: number | undefined): void {
    const matches = suggestMatches(incoming, stations, intoBayId);
    arrival.value = { egg: incoming, matches, stations, bayId: intoBayId };
    if (matches.length === 0) settle(arrival.value);
  }

  function open(readText: () => string, file: string, stored: MissionHost[] = []): void {
    const opened = judge(readText, file, catalog());
    refusal.value = 'fault' in opened ? opened.fault : undefined;
    if ('fault' in opened) return;
    const stations = venueStations(desk());
    receive(withRecords(opened.egg, stored), stations, bayOf(opened.egg, stations) ?? bayId.value);
  }

  function moveTo(newBayId: number | undefined): void {
    const stations = stationsIn(desk(), newBayId);
    if (egg.value.hosts.some(({ name }) => name)) return receive(egg.value, stations, newBayId);
    // With nobody seated yet there is nobody to match, so the new bay's stations simply take over.
    egg.value = { ...egg.value, hosts: newDraft(catalog(), stations).hosts };
    bayId.value = newBayId;
  }

  function toggleJoin(otherBayId: number): void {
    const stations = stationsIn(desk(), otherBayId);
    egg.value = bayIds.value.includes(otherBayId)
      ? stations.reduce((left, { address }) => withoutHost(left, address), egg.value)
      : newDraft(catalog(), stations).hosts.reduce(
          (joined, { address, role }) =>
            withHost(joined, newHost(joined, address, role, catalog())),
          egg.value,
        );
  }

  return reactive({
    egg,
    bayId,
    bayIds,
    text,
    verdict,
    arrival,
    refusal,
    open,
    settle,
    moveTo,
    toggleJoin,
  });
}
