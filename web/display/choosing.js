// What is left of a scene after the page's and the reader's choices, and the legend in which the reader makes them.
import { html, nothing } from "lit";
import { fieldsFor } from "../controls/named.js";
import { swatchOf, swatchSize } from "../plot/drawing.js";

/** @import { Lab } from "../controls/lab.js" */
/** @import { Choices, Figure, Look } from "../figures/definition.js" */
/** @import { LegendItem, Scene } from "../plot/scene.js" */

/** @param {Lab} lab @param {Figure} figure @param {Look} look @param {Scene} scene @returns {Scene} */
export function chosen(lab, figure, { options, choices: { off, single } }, scene) {
  const offered = (name = "") => !figure.curves?.includes(name) || options.curves?.includes(name) !== false;
  const on = scene.marks.filter(({ name, of = name }) => offered(name) && offered(of) && !off.includes(of));
  const alone = on.find(({ name }) => name === single);
  const others =
    alone &&
    on
      .filter((mark) => mark !== alone)
      .map((mark) => (mark.kind === "trace" ? { ...mark, opacity: 0.12, reads: undefined } : mark));
  // A lecturer's figure can be dragged only by what they have put under the reader's control.
  const controlled = options.bare ? fieldsFor(lab, options.controls ?? []).map(({ path }) => path.split(".")[0]) : null;
  return {
    ...scene,
    marks: others ? [...others, { ...alone, opacity: 1, size: 1.1 }] : on,
    legend: scene.legend?.filter(
      ({ name }) => offered(name) && offered(scene.marks.find((mark) => mark.name === name)?.of),
    ),
    handles: scene.handles?.filter(
      ({ of }) => on.some(({ name }) => name === of) && controlled?.includes(of) !== false,
    ),
  };
}

/** @param {LegendItem} item */
function swatch(item) {
  /** @type {import("../plot/nodes.js").Attributes} */
  const path = swatchOf(item);
  const given = (/** @type {string} */ name) => path[name] ?? nothing;
  return html`<svg viewBox="0 0 ${swatchSize.width} ${swatchSize.height}" aria-hidden="true"><path part=${item.name ?? nothing} d=${path.d}
    fill=${given("fill")} fill-opacity=${given("fill-opacity")} stroke=${given("stroke")} stroke-width=${given("stroke-width")}
    stroke-dasharray=${given("stroke-dasharray")}></path></svg>`;
}

/** @param {LegendItem[]} items @param {Choices} choices @param {(changes: Partial<Choices>) => void} choose */
export const legend = (items, { off, single }, choose) =>
  items.map((item) => {
    const { name = "", label, title, press } = item;
    if (!press) return html`<span>${swatch(item)}${label}</span>`;
    const isOff = off.includes(name);
    const change =
      press === "single"
        ? { single: single === name ? null : name }
        : { off: isOff ? off.filter((other) => other !== name) : [...off, name] };
    return html`<button type="button" class=${press} aria-label=${title ?? nothing} aria-pressed=${press === "single" ? single === name : !isOff}
      @click=${() => choose(change)}>${swatch(item)}${label}</button>`;
  });
