// What a section places in its prose: figures, text that follows the results, and folds.
import { html, noChange, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { row } from "../controls/fields.js";
import { keepHeight } from "../controls/keep-height.js";
import { mainControls, sliders } from "../controls/named.js";
import { figureView } from "../display/figure-view.js";
import { figureNamed } from "../figures/index.js";
import { lookUp } from "../state/look-up.js";

/** @import { Lab } from "../controls/lab.js" */
/** @import { ViewName } from "../engine/protocol.js" */
/** @import { Options } from "../figures/definition.js" */
/** @import { Results, Setting } from "./index.js" */

/** @param {Setting} setting @param {string} name @param {Options} [options] */
export function figure({ shared }, name, options = {}) {
  const found = figureNamed(name);
  if (!found) throw new Error(`${name} is not listed in web/figures`);
  return figureView(shared, found, options);
}

/** A section's chief figure, which has the main sliders where nothing else does. @param {Setting} setting @param {string} name */
export const mainFigure = (setting, name, controls = mainControls) =>
  figure(setting, name, setting.alone ? { controls } : {});

/** Those sliders, for a section with no figure to carry them. @param {Setting} setting */
export const mainSliders = (setting, controls = mainControls) =>
  setting.alone ? row(sliders(setting, controls)) : nothing;

/**
 * @template {ViewName} Name
 * @param {Setting} setting
 * @param {Name[]} views
 * @param {(results: Results<Name>) => unknown} write
 * @param {unknown} [also] Whatever else it depends on.
 */
export function live(setting, views, write, also) {
  setting.need(views);
  const found = lookUp(setting.store, views);
  const inputs = (/** @type {Exclude<typeof found, string>} */ { shown, views: all }) => [
    setting.words,
    setting.moreDigits,
    shown,
    also,
    ...views.map((name) => all[name]),
  ];
  const content =
    found === "late"
      ? noChange
      : typeof found === "string"
        ? nothing
        : guard(inputs(found), () => write({ ...setting, ...found }));
  return html`<div class="results ${found === "late" ? "late" : ""}" ${keepHeight(content === nothing)}>${content}</div>`;
}

/** Pieces of one equation, which wraps between them on a narrow screen. @param {...unknown} pieces */
export const equation = (...pieces) => html`<div class="equation">${pieces}</div>`;

/** @param {...unknown} figures */
export const sideBySide = (...figures) => html`<div class="pair">${figures}</div>`;

/** Its content is built only while it is open. @param {Lab} lab @param {string} name @param {unknown} title @param {() => unknown} content */
export function fold({ store }, name, title, content) {
  const isOpen = () => store.document.unfolded.includes(name);
  /** @param {Event} event */
  function toggle({ target }) {
    if (/** @type {HTMLDetailsElement} */ (target).open === isOpen()) return;
    const others = store.document.unfolded.filter((other) => other !== name);
    store.edit({ unfolded: isOpen() ? others : [...others, name] }, { minor: true });
  }
  return html`<details class="fold" id=${name} ?open=${isOpen()} @toggle=${toggle}><summary>${title}</summary>${isOpen() ? content() : nothing}</details>`;
}
