// Keeps the hosted page for use offline. The network comes first, so a new release shows at the next visit.

const scope = /** @type {any} */ (self);
/** Other pages under the same folder are not ours to keep. */
const files = ["./", "index.html", "poisson-lab.js"].map((name) => new URL(name, scope.location.href).href);
const openCache = () => caches.open(`poisson-lab ${files[0]}`);
/** On a train the network neither answers nor fails. */
const patience = 3000;

/** @param {string} url */
async function refresh(url) {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${response.status}`);
  // A page may not be opened from a redirected response, and some hosts redirect index.html to its folder.
  const plain = new Response(await response.blob(), {
    headers: { "content-type": response.headers.get("content-type") ?? "" },
  });
  await (await openCache()).put(url, plain.clone());
  return plain;
}

/** @param {string} url @param {Promise<Response>} fresh */
async function freshOrKept(url, fresh) {
  const kept = await (await openCache()).match(url);
  if (!kept) return fresh;
  return Promise.race([fresh.catch(() => kept), new Promise((resolve) => setTimeout(resolve, patience, kept))]);
}

scope.addEventListener("install", (/** @type {any} */ event) => {
  event.waitUntil(Promise.allSettled(files.map(refresh)).then(() => scope.skipWaiting()));
});

scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !files.includes(url)) return;
  const fresh = refresh(url);
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(freshOrKept(url, fresh));
});
