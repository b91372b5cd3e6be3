// Keeps the hosted page for use offline. The network comes first, so a new release shows at the next visit.

const scope = /** @type {any} */ (self);
/** Other pages under the same folder are not ours to keep. */
const files = ["./", "index.html", "poisson-lab.js"].map((name) => new URL(name, scope.location.href).href);
const [folder, page, script] = files;
const openCache = () => caches.open(`poisson-lab ${folder}`);
/** On a train the network neither answers nor fails. */
const patience = 3000;

/** A host may answer with its sign-in page instead. @param {string} url @param {Response} response */
const isOurs = async (url, response) =>
  url === script
    ? /script/.test(response.headers.get("content-type") ?? "")
    : (await response.clone().text()).includes("<poisson-lab page");

/** Keeps the host's headers too, its security policy among them. @param {string} url @param {Response} response */
async function keep(url, response) {
  const cache = await openCache();
  // What the host has withdrawn is not to be had offline either.
  if ([403, 404, 410].includes(response.status)) await cache.delete(url);
  else if (response.ok && (await isOurs(url, response))) await cache.put(url, response);
}

/** A page's redirect is left to the browser to follow. @param {string} url @param {RequestRedirect} redirect */
const ask = (url, redirect) => fetch(url, { cache: "no-cache", redirect });

/** @param {string} url @param {Promise<Response>} fresh */
async function freshOrKept(url, fresh) {
  const cache = await openCache();
  // Some hosts redirect index.html to its folder, or the reverse.
  const kept = (await cache.match(url)) ?? (url !== script && (await cache.match(url === page ? folder : page)));
  if (!kept) return fresh;
  const answered = fresh.then(
    (response) => (response.status >= 500 ? kept : response),
    () => kept,
  );
  return Promise.race([answered, new Promise((resolve) => setTimeout(resolve, patience, kept))]);
}

scope.addEventListener("install", (/** @type {any} */ event) => {
  const kept = files.map(async (url) => keep(url, await ask(url, url === script ? "follow" : "manual")));
  // One that may not fetch at all, as under a policy without connect-src, must not take over the page.
  event.waitUntil(Promise.allSettled(kept).then(() => Promise.any(kept).then(() => scope.skipWaiting())));
});

scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !files.includes(url)) return;
  const fresh = ask(event.request.url, event.request.redirect);
  event.waitUntil(fresh.then((response) => keep(url, response.clone())).catch(() => {}));
  event.respondWith(freshOrKept(url, fresh));
});
