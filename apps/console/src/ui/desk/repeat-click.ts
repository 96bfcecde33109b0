// Makes a double click a single one.

/**
 * For a capturing listener. The first click often puts another button under the pointer, as Launch
 * gives way to Pause, and the second must not press that.
 */
export function ignoreRepeatClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}
