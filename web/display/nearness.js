// Whether elements are on or near the screen.

const margin = 120;

/** @type {WeakMap<Element, { near: boolean, changed: () => void }>} */
const watched = new WeakMap();
/** @type {IntersectionObserver | undefined} */
let observer;

/** @param {IntersectionObserverEntry[]} entries */
function report(entries) {
  for (const { target, isIntersecting } of entries) {
    const state = watched.get(target);
    if (!state || state.near === isIntersecting) continue;
    state.near = isIntersecting;
    state.changed();
  }
}

/**
 * Answers now, and calls `changed` whenever the answer changes. An observer's first word comes a frame late, so the
 * first answer is measured.
 * @param {Element} element
 * @param {() => void} changed
 */
export function isNear(element, changed) {
  let state = watched.get(element);
  if (!state) {
    const { top, bottom, width } = element.getBoundingClientRect();
    state = { near: width > 0 && bottom > -margin && top < innerHeight + margin, changed };
    watched.set(element, state);
    observer ??= new IntersectionObserver(report, { rootMargin: `${margin}px` });
    observer.observe(element);
  }
  return state.near;
}

/** @param {Element} element */
export function stopWatching(element) {
  watched.delete(element);
  observer?.unobserve(element);
}
