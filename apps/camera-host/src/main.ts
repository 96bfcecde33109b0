// Starts the camera host, or one of the pages that are no station. Each is a chunk of its own, so
// that a lobby board or a guest's phone fetches neither the scene nor the rules.
import '@podbay/render/theme.css';
import { createApp, h, type VNode } from 'vue';

async function rootOf(page: string | undefined): Promise<VNode> {
  switch (page) {
    case 'watch':
      return (await import('./watch/watch-root')).watchRoot();
    case 'lobby':
      return h((await import('./board/LobbyBoard.vue')).default);
    case 'join':
      return h((await import('./join/JoinPage.vue')).default);
    default:
      return (await import('./station-root')).stationRoot();
  }
}

// Not awaited: the chunks import what they share from this one, and would wait for it in turn.
void rootOf(location.pathname.split('/')[1]).then((root) => createApp(() => root).mount('#app'));
