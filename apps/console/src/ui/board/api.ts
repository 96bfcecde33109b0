// The routes that set up the lobby board.
import {
  MAX_NOTICES,
  type BoardNotice,
  type BoardSettings,
  type BoardSwitches,
  type List,
  type NoticeDraft,
} from '@podbay/formats';
import { json } from '../api/calls';

type Notice = Promise<BoardNotice>;
type Settings = Promise<BoardSettings>;

export const boardApi = {
  notices: (): Promise<List<BoardNotice>> => json('GET', `/board/notices?limit=${MAX_NOTICES}`),
  addNotice: (draft: NoticeDraft): Notice => json('POST', '/board/notices', draft),
  editNotice: (id: number, draft: NoticeDraft): Notice =>
    json('PUT', `/board/notices/${id}`, draft),
  moveNotice: (id: number, place: number): Notice =>
    json('PUT', `/board/notices/${id}/place`, { place }),
  removeNotice: (id: number): Notice => json('DELETE', `/board/notices/${id}`),
  settings: (): Settings => json('GET', '/board/settings'),
  change: (switches: BoardSwitches): Settings => json('PUT', '/board/settings', switches),
  setLogo: (file: Blob): Settings => json('PUT', '/board/logo', file),
  removeLogo: (): Settings => json('DELETE', '/board/logo'),
};
