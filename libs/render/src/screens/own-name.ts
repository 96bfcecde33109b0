// What stands beside the logo as a venue's name.

/** Empty for a venue that has not been named, which is called what the logo says already. */
export function ownName(venueName: string | null | undefined): string {
  return venueName && venueName !== 'Podbay' ? venueName : '';
}
