// The venue's content as it is now. Packs change it while pages are open, and its hash says when.
import type { AssetSource, ContentFiles } from '@podbay/formats';
import { provideStudio } from '@podbay/render/pictures';
import { useQuery } from '@tanstack/vue-query';

import { call, json } from './calls';
import { NOT_FOUND, RequestError } from './http';
import type { Query } from './queries';
import { queryClient } from './query-client';

export interface VenueContent {
  hash: string;
  files: ContentFiles;
}

const HASH_QUERY = {
  queryKey: ['content', 'hash'],
  // One that no page is following may be out of date.
  gcTime: 0,
  queryFn: async () => (await json<{ hash: string }>('GET', '/content/hash')).hash,
};

export const fetchAsset: AssetSource = async (sha256) => {
  try {
    return new Uint8Array(await (await call('GET', `/assets/${sha256}`)).arrayBuffer());
  } catch (error) {
    if (error instanceof RequestError && error.status === NOT_FOUND) return null;
    throw error;
  }
};

/** Any change of records asks for the hash again, but only a new hash fetches the files. */
export function useContent(): Query<VenueContent> {
  return useQuery({
    queryKey: ['content', 'files'],
    queryFn: async () => contentAt(await HASH_QUERY.queryFn()),
    structuralSharing: false,
    shallow: true,
  });
}

/** For the pictures of maps and mechs within a component. */
export function provideVenueStudio(): void {
  const { data, error } = useQuery(HASH_QUERY);
  provideStudio(() => {
    const hash = data.value;
    if (hash === undefined) return error.value ? Promise.reject(error.value) : undefined;
    const files = async (): Promise<ContentFiles> => (await contentAt(hash)).files;
    return Promise.resolve({ hash, files, assets: fetchAsset });
  });
}

function contentAt(hash: string): Promise<VenueContent> {
  return queryClient.query({
    queryKey: ['content', 'at', hash],
    queryFn: async () => ({ hash, files: await json<ContentFiles>('GET', '/content') }),
    staleTime: 'static',
    retry: false,
  });
}
