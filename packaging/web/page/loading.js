// Fetches the parts that site.json lists, and puts their files where the game looks for them.
export async function get(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
  return response;
}

async function unpack(response, isPlain, advance) {
  const stream = response.body.pipeThrough(new TransformStream({
    transform(piece, next) {
      advance(piece.length);
      next.enqueue(piece);
    },
  }));
  const whole = new Response(isPlain ? stream : stream.pipeThrough(new DecompressionStream('gzip')));
  return new Uint8Array(await whole.arrayBuffer());
}

// `advance` is told the size of each piece as it comes.
export async function fetchPart({ url, plain }, advance = () => {}) {
  const attempt = async (cache) => unpack(await get(url, { cache }), plain, advance);
  try {
    // Its name changes with its contents, so a copy is never stale. But the browser keeps failures too.
    return await attempt('force-cache').catch(() => attempt('reload'));
  } catch (error) {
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
