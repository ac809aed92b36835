// Fetches the parts that site.json lists, and puts their files where the game looks for them.
import { setWarning } from './notices.js';

export async function get(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return response;
}

// `advance` is told the size of each piece as it comes.
export async function fetchPart({ url, plain }, advance = () => {}) {
  const counter = new TransformStream({
    transform(piece, next) {
      advance(piece.length);
      next.enqueue(piece);
    },
  });
  try {
    // Its name changes with its contents, so a copy is never stale.
    const stream = (await get(url, { cache: 'force-cache' })).body.pipeThrough(counter);
    const whole = new Response(plain ? stream : stream.pipeThrough(new DecompressionStream('gzip')));
    return new Uint8Array(await whole.arrayBuffer());
  } catch (error) {
    // A copy that is kept may be the failure itself.
    fetch(url, { cache: 'reload' }).catch(() => {});
    throw error.message.startsWith(url) ? error : new Error(`${url}: ${error.message}`);
  }
}

export function putFile(FS, path, bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  FS.writeFile(path, bytes, { canOwn: true });
}

export function putBundle(FS, bytes) {
  let at = bytes.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at))))
    putFile(FS, path, bytes.subarray(at, (at += size)));
}

export class LaterFiles {
  count = 0;
  #present = new Map();

  constructor(FS, parts) {
    this.FS = FS;
    this.parts = parts;
  }

  want(path) {
    if (!this.parts[path]) return true;
    if (!this.#present.has(path)) this.#fetch(path);
    return this.#present.get(path);
  }

  async #fetch(path) {
    this.#present.set(path, false);
    try {
      putFile(this.FS, path, await fetchPart(this.parts[path]));
      this.#present.set(path, true);
      this.count++;
    } catch {
      setWarning('A font could not be fetched, so some letters may be missing.');
    }
  }
}
