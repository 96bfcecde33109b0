// The page's line to the shell.
import type { ShellBridge, ShellView } from '../shell/bridge';

export type ViewOf<Page extends ShellView['page']> = Extract<ShellView, { page: Page }>;

export const shell = (globalThis as unknown as { podbayShell: ShellBridge }).podbayShell;
