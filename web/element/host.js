// What the element takes from the page around it, and the little that it has to add to it.
import font from "../../build/generated/font.js";
import { fromBase64 } from "../api/base64.js";
import { languageFor } from "../i18n/index.js";

/** The nearest `lang`, also across shadow roots. Italian if there is none; English for one that we lack. @param {Element} element */
export function hostLanguage(element) {
  /** @type {Element | undefined} */
  let node = element;
  while (node && !node.closest("[lang]:not([lang=''])")) node = /** @type {ShadowRoot} */ (node.getRootNode()).host;
  const tag = node?.closest("[lang]:not([lang=''])")?.getAttribute("lang");
  return tag ? (languageFor(tag) ?? "en") : "it";
}

/** @param {() => void} changed @param {AbortSignal} signal */
export function watchLanguage(changed, signal) {
  const observer = new MutationObserver(changed);
  observer.observe(document.documentElement, { subtree: true, attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => observer.disconnect());
}

/** Light text means a dark theme, however the host switches it. @param {Element} element */
export function isDark(element) {
  const colour = getComputedStyle(element).color;
  const [first = 0, second = 0, third = 0] =
    colour
      .replace(/^color\(\S+/, "")
      .match(/[\d.]+/g)
      ?.map(Number) ?? [];
  if (colour.startsWith("rgb")) return 0.3 * first + 0.59 * second + 0.11 * third > 140;
  // lab() and lch() put lightness first, out of 100; oklab() and oklch() out of 1.
  return (colour.startsWith("color(") ? second : first) > (colour.startsWith("l") ? 58 : 0.6);
}

let fontAdded = false;

/** A font declared inside a shadow root is ignored, so this one goes to the document, under a name of its own. */
export function addMathFont() {
  if (!fontAdded) document.fonts.add(new FontFace("Poisson Lab Math", fromBase64(font)));
  fontAdded = true;
}
