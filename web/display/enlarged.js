// A second view of a figure, over the whole screen. The first keeps its place in the page.
import { html } from "lit";
import { ref } from "lit/directives/ref.js";

/** @param {Element | undefined} node */
function open(node) {
  const dialog = /** @type {HTMLDialogElement | undefined} */ (node);
  if (!dialog) return;
  // It is not in the document until this render has ended.
  queueMicrotask(() => {
    dialog.showModal();
    // An iPhone, or a frame without the permission, has no full screen: there the dialog fills the window.
    dialog.firstElementChild?.requestFullscreen?.().catch(() => {});
  });
}

/** @param {Event} event */
function onFullscreen({ currentTarget, target }) {
  if (!(/** @type {Element} */ (target).matches(":fullscreen")))
    /** @type {HTMLDialogElement} */ (currentTarget).close();
}

/** @param {Event} event From inside the dialog. */
export function shrink({ target }) {
  const dialog = /** @type {Element} */ (target).closest("dialog");
  if (document.fullscreenElement) document.exitFullscreen();
  else dialog?.close();
}

/** @param {string} label @param {unknown} view @param {() => void} closed */
export const enlarged = (label, view, closed) =>
  html`<dialog class="enlarged" part="enlarged" aria-label=${label} ${ref(open)} @close=${closed} @fullscreenchange=${onFullscreen}><div>${view}</div></dialog>`;
