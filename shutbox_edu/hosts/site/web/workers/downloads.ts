// Getting Python's parts: from the cache, or else from the host, counting the bytes as they come.

const STALLED = 20000; // Milliseconds with nothing arriving, after which a part is asked for again.
const TRIES = 3;

export class NotCome extends Error {}

export type Wanted = Record<string, { path: string; size: number }>;
export type Parts = Record<string, ArrayBuffer>;
type Count = (amount: number) => void;

/**
 * Each part, unpacked, by name. `progress` is given the share that has arrived. With no
 * `cacheName` only the browser's own cache is used, which no script can write to.
 */
export async function getParts(
  parts: Wanted,
  base: string,
  cacheName: string | null,
  progress: Count,
): Promise<Parts> {
  // Plain HTTP has no caches.
  const cache = cacheName ? await self.caches?.open(cacheName).catch(() => null) : null;
  const total = Object.values(parts).reduce((sum, { size }) => sum + size, 0);
  const arrived: Record<string, number> = {};
  const get = async ([name, { path, size }]: [string, Wanted[string]]) => {
    const counted = (bytes: number) => {
      arrived[name] = bytes;
      progress(Object.values(arrived).reduce((sum, each) => sum + each) / total);
    };
    const cached = cacheName && (await fromCache(base + path));
    if (cached) arrived[name] = size;
    return [name, cached || (await fromHost(base + path, cache, counted))];
  };
  return Object.fromEntries(await Promise.all(Object.entries(parts).map(get)));
}

async function fromCache(address: string) {
  try {
    return await unpacked((await caches.match(address)) as Response);
  } catch {
    return null;
  }
}

async function fromHost(address: string, cache: Cache | null, counted: Count) {
  for (let turn = 0; turn < TRIES; turn++) {
    try {
      // Its name changes when it does, so the browser's copy will do, unless that was the trouble.
      const packed = await download(address, turn ? "reload" : "force-cache", counted);
      const content = await unpacked(new Response(packed));
      await cache?.put(address, new Response(packed)).catch(() => {}); // There may be no room.
      return content;
    } catch {
      await new Promise((done) => setTimeout(done, 1000));
    }
  }
  throw new NotCome();
}

async function download(address: string, cache: RequestCache, counted: Count) {
  const stop = new AbortController();
  const watch = () => setTimeout(() => stop.abort(), STALLED);
  let timer = watch();
  try {
    const { body } = await fetch(address, { cache, signal: stop.signal });
    const reader = (body as ReadableStream).getReader();
    const pieces = [];
    let size = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      pieces.push(read.value);
      size += read.value.length;
      counted(size);
    }
    return await new Blob(pieces).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/** gzip has a checksum, so this also refuses an error page or half a file. */
function unpacked({ body }: Response) {
  const stream = body as ReadableStream;
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
