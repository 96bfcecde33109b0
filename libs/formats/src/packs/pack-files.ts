// What each file in a pack is taken for, and how much a pack may hold.
import { assetKindOf } from '../assets/card';
import { MAX_NOTATION_BYTES } from '../notation/notation';
import { MANIFEST_FILE } from './manifest';

/** Files and folders, whether or not they are content. */
export const MAX_PACK_FILES = 2000;
/** Of its zip, and of all that it unpacks to. */
export const MAX_PACK_BYTES = 128 * 1024 * 1024;
export const MAX_ASSET_BYTES = 64 * 1024 * 1024;
/** Text travels with the egg, and is kept in the spool. All that ships is under 1 MB. */
export const MAX_PACK_TEXT_BYTES = 4 * 1024 * 1024;
/** Without its folders. A pilot's record has room for a mech's name of 60. */
export const MAX_FILE_NAME_CHARACTERS = 64;

const TEXT = /\.(ani|cam|dzm|gat|gau|gim|hcp|map|mat|mod|pch|pnt|prp|scn|shp|skl|sld|snd)$/;
const LISTS = ['paints.lst', 'careers.lst'];
/** For people, and for the tools that content is made with. */
const PAPERS =
  /\.(md|txt|pdf|rtf|html?|egg|gait)$|^(readme|licen[cs]e|copying|notice|credits|authors|changelog)\b/;
/** What operating systems, editors and version control leave about. */
const LITTER = /^(\..+|__macosx|thumbs\.db|ehthumbs\.db|desktop\.ini|icon\r|.*~|.*\.bak)$/i;

export type PackFileKind = 'text' | 'asset' | 'manifest' | 'paper' | 'unknown';

/** The name that content knows a file by. A Mac spells accents apart from their letters. */
export function contentNameOf(path: string): string {
  return path
    .slice(path.lastIndexOf('/') + 1)
    .normalize()
    .toLowerCase();
}

/** By its content name. */
export function packFileKindOf(file: string): PackFileKind {
  if (file === MANIFEST_FILE) return 'manifest';
  if (TEXT.test(file) || LISTS.includes(file)) return 'text';
  if (assetKindOf(file)) return 'asset';
  return PAPERS.test(file) ? 'paper' : 'unknown';
}

export function sizeLimitOf(kind: PackFileKind): number {
  return kind === 'text' || kind === 'manifest' ? MAX_NOTATION_BYTES : MAX_ASSET_BYTES;
}

/** By the name of one file or folder. */
export function isLitter(name: string): boolean {
  return name !== '..' && LITTER.test(name);
}
