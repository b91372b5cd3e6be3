// Form controls bound to the spec.
import { html, noChange, nothing } from "lit";
import { Directive, directive } from "lit/directive.js";
import { live } from "lit/directives/live.js";
import { compact, parseNumber, plain } from "../i18n/format.js";
import { labelOf } from "./lab.js";

/** @import { Lab } from "./lab.js" */
/** @typedef {{ min: number, max: number, step: number }} Track */

/**
 * @typedef {object} NumberField
 * @property {string} path Its place in the spec.
 * @property {string} [symbol] Shown in place of the label where room is short.
 * @property {string} [label]
 * @property {number} [value] With `write`, for a number that the spec only implies.
 * @property {(value: number | null) => void} [write]
 * @property {boolean} [whole]
 * @property {number} [most] A larger value has the same effect, and is shown as this.
 * @property {number | null} [fallback] Makes the field optional: this stands in while it is empty.
 * @property {Track} [track] Adds a slider.
 * @property {boolean} [fixedTrack] The slider's range does not follow the value.
 * @property {boolean} [logarithmic] The track is in powers of ten.
 */

/** @param {string} text @param {NumberField} field */
const typedValue = (text, { whole, fallback }) =>
  fallback !== undefined && text.trim() === "" ? null : parseNumber(text, whole);

/** @param {import("lit").Part} part */
const inputOf = (part) => /** @type {HTMLInputElement} */ (/** @type {import("lit").ElementPart} */ (part).element);

/** Leaves the text alone while it means the value, so that "1," or a mistake is not typed over. */
const showValue = directive(
  class extends Directive {
    /** @param {number | null} _value @param {NumberField} _field */
    render(_value, _field) {
      return noChange;
    }
    /** @param {import("lit").Part} part @param {[number | null, NumberField]} values */
    update(part, [value, field]) {
      const input = inputOf(part);
      if (!Object.is(typedValue(input.value, field), value))
        input.value = value === null || Number.isNaN(value) ? "" : compact(value);
      return noChange;
    }
  },
);

/** A range of about one decade that holds `value`. @param {number} value @param {boolean} [whole] @returns {Track} */
function trackAround(value, whole) {
  const decade = 10 ** Math.floor(Math.log10(Math.abs(value)));
  const max = Number(plain(decade * ([2, 5, 10].find((m) => m * decade >= 2 * Math.abs(value)) ?? 20)));
  const step = whole ? Math.max(1, max / 1000) : Number(plain(max / 200));
  return { min: value < 0 ? -max : step, max, step };
}

/** Moves the thumb, and the range too if the value has left it. A range that held still makes dragging predictable. */
const showThumb = directive(
  class extends Directive {
    /** @type {Track | undefined} */
    #track;
    #path = "";
    /** @param {number} _value @param {NumberField & { track: Track }} _field */
    render(_value, _field) {
      return noChange;
    }
    /** @param {import("lit").Part} part @param {[number, NumberField & { track: Track }]} values */
    update(part, [value, { path, track, whole, fixedTrack, logarithmic }]) {
      const position = logarithmic ? Math.log10(value) : value;
      const holds = (/** @type {Track} */ { min, max, step }) =>
        position === 0 || (position >= min && position <= max && Math.abs(position) >= step);
      const kept =
        path === this.#path && this.#track && !fixedTrack && (holds(this.#track) || !Number.isFinite(position));
      if (!kept)
        this.#track = fixedTrack || holds(track) || !Number.isFinite(position) ? track : trackAround(position, whole);
      this.#path = path;
      const input = inputOf(part);
      for (const [name, limit] of Object.entries(this.#track ?? track)) {
        if (input.getAttribute(name) !== String(limit)) input.setAttribute(name, String(limit));
      }
      if (Number.isFinite(position) && input.valueAsNumber !== position) input.valueAsNumber = position;
      return noChange;
    }
  },
);

/** @param {Event} event */
const valueIn = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @param {Lab["spec"]} spec @param {string} path @returns {any} */
export const valueAt = (spec, path) => path.split(".").reduce((/** @type {any} */ object, key) => object?.[key], spec);

/** @param {Lab} lab @param {NumberField} field */
export function numberField(lab, field) {
  const { path, symbol, track, fallback, whole, logarithmic, most } = field;
  const given = field.value ?? valueAt(lab.spec, path) ?? null;
  const value = most !== undefined && given > most ? most : given;
  const { label = labelOf(lab.words, path), write = (x) => lab.store.change(path, x) } = field;
  const slide = (/** @type {Event} */ event) => {
    const position = Number(valueIn(event));
    lab.store.gesture.move(path, () => write(logarithmic ? Number(plain(10 ** position, 2)) : position));
  };
  const position = value ?? fallback ?? Number.NaN;
  return html`<div part="control" class="field ${track ? "sliding" : ""}">
    <label>
      <span class="name">${label}</span>${symbol ? html`<span class="symbol" aria-hidden="true">${symbol}</span>` : nothing}
      <input type="text" part="field" name=${path} inputmode=${track && track.min < 0 ? "text" : whole ? "numeric" : "decimal"} autocomplete="off"
        placeholder=${typeof fallback === "number" ? plain(fallback) : nothing}
        aria-invalid=${lab.store.status.problem?.field === path ? "true" : nothing} ${showValue(value, field)}
        @input=${(/** @type {Event} */ event) => write(typedValue(valueIn(event), field))}>
    </label>
    ${
      track
        ? html`<input type="range" part="slider" data-path=${path} aria-label=${label} aria-valuetext=${Number.isFinite(position) ? plain(position) : nothing}
            ${showThumb(position, { ...field, track })} @pointerdown=${() => lab.store.gesture.press()} @input=${slide}>`
        : nothing
    }
  </div>`;
}

/**
 * @template {string} Value
 * @param {string} name
 * @param {string} label
 * @param {Array<[Value, string]>} options Each value with its text.
 * @param {string} chosen
 * @param {(value: Value) => void} choose
 */
export const select = (name, label, options, chosen, choose) => html`<label class="choice">
  <span>${label}</span>
  <select name=${name} @change=${(/** @type {Event} */ event) => choose(/** @type {Value} */ (valueIn(event)))}>
    ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
  </select>
</label>`;

/** @param {string} label @param {() => unknown} press */
export const button = (label, press, disabled = false) =>
  html`<button type="button" ?disabled=${disabled} @click=${press}>${label}</button>`;

/** @param {string} name @param {string} label @param {string} text @param {string} placeholder @param {(text: string) => void} edit */
export const textArea = (name, label, text, placeholder, edit) => html`<label class="wide">
  <span>${label}</span>
  <textarea name=${name} rows="3" spellcheck="false" autocapitalize="off" placeholder=${placeholder} .value=${live(text)}
    @input=${(/** @type {Event} */ event) => edit(valueIn(event))}></textarea>
</label>`;

/** @param {...unknown} controls */
export const row = (...controls) => html`<div class="controls">${controls}</div>`;
