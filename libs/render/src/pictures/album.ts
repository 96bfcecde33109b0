// Keeps pictures in the browser across reloads. It is IndexedDB, as the Cache API needs HTTPS.

const STORE = 'pictures';

export interface Album {
  find(key: string): Promise<Blob | undefined>;
  keep(key: string, picture: Blob): void;
}

/** For pictures that are wanted only while their page is. */
export function looseAlbum(): Album {
  const pictures = new Map<string, Blob>();
  return {
    find: (key) => Promise.resolve(pictures.get(key)),
    keep: (key, picture) => void pictures.set(key, picture),
  };
}

/** `edition` stands for all that the pictures depend on. Those of any other are thrown away. */
export async function openAlbum(edition: string): Promise<Album> {
  const opening = indexedDB.open('podbay-pictures');
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await resultOf(opening);
  const store = (mode: IDBTransactionMode): IDBObjectStore =>
    database.transaction(STORE, mode).objectStore(STORE);

  const sweep = store('readwrite');
  sweep.delete(IDBKeyRange.upperBound([edition], true));
  // An array sorts after every string.
  sweep.delete(IDBKeyRange.lowerBound([edition, []]));
  return {
    find: (key) => resultOf<Blob | undefined>(store('readonly').get([edition, key])),
    keep: (key, picture) => void store('readwrite').put(picture, [edition, key]),
  };
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(new Error(request.error?.message));
  });
}
