// The text of what starts a command at login, for each system.

/** An XDG desktop entry. Its `Exec` is quoted for a command line, and then escaped as a value. */
export function desktopEntry(command: readonly string[]): string {
  const exec = command
    .map((word) => `"${word.replace(/["`$\\]/g, '\\$&')}"`)
    .join(' ')
    .replaceAll('\\', '\\\\')
    .replaceAll('\n', '\\n')
    .replaceAll('%', '%%');
  const lines = ['[Desktop Entry]', 'Type=Application', 'Name=Podbay kiosk', `Exec=${exec}`];
  return `${lines.join('\n')}\n`;
}

/** A batch file for the Startup folder. Code page 65001 has the rest of it read as UTF-8. */
export function startupScript(command: readonly string[]): string {
  // A backslash before the closing quote would escape it.
  const words = command.map((word) => `"${word.replace(/\\+$/, '$&$&').replaceAll('%', '%%')}"`);
  const lines = ['@echo off', 'chcp 65001 >nul', `start "Podbay kiosk" /min ${words.join(' ')}`];
  return `${lines.join('\r\n')}\r\n`;
}
