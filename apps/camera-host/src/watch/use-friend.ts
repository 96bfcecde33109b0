// The pilot whom this phone follows. It is kept by callsign, since seats last only one mission.
import { callsignKey, callsignSchema } from '@podbay/formats';
import type { Seat } from '@podbay/sim';
import { ref, watch, type Ref } from 'vue';
import { openStorage } from '../open-storage';

const STORAGE_KEY = 'podbay.watch.friend';

/** Undefined leaves the picture to the director. One named in the address comes first. */
export function useFriend(named: string | undefined): Ref<string | undefined> {
  const storage = openStorage();
  const friend = ref(named ?? callsignSchema.safeParse(storage?.getItem(STORAGE_KEY)).data);
  watch(friend, (callsign) =>
    callsign ? storage?.setItem(STORAGE_KEY, callsign) : storage?.removeItem(STORAGE_KEY),
  );
  return friend;
}

export function seatOfFriend(seats: readonly Seat[], friend: string | undefined): number | null {
  const key = friend && callsignKey(friend);
  return seats.find(({ callsign }) => callsignKey(callsign) === key)?.index ?? null;
}
