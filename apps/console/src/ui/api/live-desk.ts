// The venue's live state, as the console pushes it.
import { DESK_NAMESPACE, type Desk, type DeskEvents } from '@podbay/formats';
import { io, type Socket } from 'socket.io-client';
import { ref, shallowRef } from 'vue';
import { queryClient } from './query-client';
import { refreshSession } from './session';

const RECONNECT_DELAY_MS = 1000;

/** Undefined until first heard. While the link is down it stays as it was last heard. */
export const liveDesk = shallowRef<Desk>();
export const deskLink = ref<'connecting' | 'live' | 'down'>('connecting');

/** Keeps `liveDesk` current, until the function that it returns is called. */
export function followDesk(): () => void {
  const socket: Socket<DeskEvents> = io(DESK_NAMESPACE, {
    transports: ['websocket'],
    reconnectionDelayMax: RECONNECT_DELAY_MS,
  });
  let reconnectTimer: number | undefined;

  socket.on('desk', (desk) => {
    if (deskLink.value === 'down') void queryClient.invalidateQueries();
    else if (liveDesk.value && statesOf(desk) !== statesOf(liveDesk.value)) {
      void queryClient.invalidateQueries({ queryKey: ['missions'] });
    }
    liveDesk.value = desk;
    deskLink.value = 'live';
  });

  const onLost = (): void => {
    deskLink.value = 'down';
    if (socket.active) return;
    // socket.io gives up when it is turned away, which is most likely a session that has lapsed.
    void refreshSession();
    reconnectTimer = window.setTimeout(() => socket.connect(), RECONNECT_DELAY_MS);
  };
  socket.on('disconnect', onLost).on('connect_error', onLost);

  return () => {
    window.clearTimeout(reconnectTimer);
    socket.off().disconnect();
    liveDesk.value = undefined;
    deskLink.value = 'connecting';
  };
}

function statesOf({ missions, latest }: Desk): string {
  return [latest?.id, ...missions.map(({ id, state }) => `${id} ${state}`)].join();
}
