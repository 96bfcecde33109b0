// Makes sheets fit their pages, which depends on the fonts that this machine has. It measures
// everything before it changes anything, so that the browser lays the pages out only twice.

/** Shrinks each `[data-fit]` that is too wide, and thins out each `[data-thin]` that is too long. */
export async function fitSheets(root: HTMLElement): Promise<void> {
  const lines = [...root.querySelectorAll<HTMLElement>('[data-fit]')];
  const lists = [...root.querySelectorAll<HTMLElement>('[data-thin]')];
  for (const line of lines) line.style.removeProperty('--fit');
  for (const item of lists.flatMap(itemsOf)) item.hidden = false;
  await fontsOf(root);

  const cramped = lines
    .map((line) => ({ line, share: line.clientWidth / line.scrollWidth }))
    .filter(({ share }) => share < 1);
  const surplus = lists.flatMap(surplusOf);
  for (const { line, share } of cramped) line.style.setProperty('--fit', String(share * 0.97));
  for (const item of surplus) item.hidden = true;
}

export async function fontsOf(root: HTMLElement): Promise<void> {
  // Only a layout tells the browser which fonts it must fetch.
  root.getBoundingClientRect();
  await document.fonts.ready;
}

function itemsOf(list: HTMLElement): HTMLElement[] {
  return [...list.querySelectorAll<HTMLElement>('[data-weight]')];
}

/** The items that there is no room for, once the weightier have had theirs. */
function surplusOf(list: HTMLElement): HTMLElement[] {
  let room = list.getBoundingClientRect().height;
  return itemsOf(list)
    .sort((a, b) => Number(b.dataset.weight) - Number(a.dataset.weight))
    .filter((item) => {
      const { height } = item.getBoundingClientRect();
      if (height > room) return true;
      room -= height;
      return false;
    });
}
