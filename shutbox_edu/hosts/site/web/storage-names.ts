// What the page and its workers call the things that they keep. Each name has the site's path in it,
// so that two sites on one host keep apart.

export const workName = (base: string) => `shutbox ${base} work`;
export const snapshotName = (base: string) => `shutbox ${base} snapshot`;
export const cachePrefix = (base: string) => `shutbox ${base} files `;
