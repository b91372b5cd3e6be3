// The element's parts around the sections: the bar, the messages and the folds.
import { html, noChange, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { row } from "../controls/fields.js";
import { mainFields } from "../controls/main.js";
import { explain } from "../i18n/explain.js";
import { fill } from "../i18n/format.js";

/** @import { Problem } from "../api/input-error.js" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Lab, Results, Section } from "../sections/index.js" */

/** What the user knows a field of the spec as. @param {Words} words @param {string} path @returns {string} */
export function labelOf(words, path) {
  const [, side, rest] = path.match(/^groups\.([ab])\.(.+)/) ?? [];
  if (side) return `${fill(words.compare.group, { letter: side.toUpperCase() })}: ${labelOf(words, `data.${rest}`)}`;
  return Object.hasOwn(words.fields, path) ? Object(words.fields)[path] : path;
}

/** @param {Section} section @param {Lab} lab */
export const viewsOf = ({ views = [] }, lab) => (typeof views === "function" ? views(lab) : views);

/** @param {Lab} lab */
export function bar(lab) {
  const { words, local } = lab;
  const collapsed = local.barCollapsed;
  return html`<div class="bar" role="group" aria-label=${words.page.bar}>
    ${collapsed ? html`<span class="note">${words.page.bar}</span>` : html`<div class="fields">${mainFields(lab)}</div>`}
    <button class="quiet" aria-expanded=${!collapsed} aria-label=${collapsed ? words.page.showBar : words.page.hideBar}
      @click=${() => local.set({ barCollapsed: !collapsed })}>
      <svg viewBox="0 0 12 12" aria-hidden="true"><path d=${collapsed ? "M2 4l4 4l4-4" : "M2 8l4-4l4 4"}></path></svg>
    </button>
  </div>`;
}

/** @param {Lab} lab @param {{ problem: Problem, label: string } | null} trouble */
export function messages({ words, store }, trouble) {
  const outOfDate = store.outOfDate && store.shown ? words.page.outOfDate : "";
  const unread = store.entry.problem ? words.page.dataUnread : "";
  const text = `${trouble ? explain(words.problems, trouble.problem, trouble.label) : unread} ${outOfDate}`.trim();
  return html`<p class="problem" role="alert">${text || nothing}</p>
    <div class="working" ?hidden=${!store.busy} aria-hidden="true">${words.page.working}</div>`;
}

/** @param {Section} section @param {Lab} lab @param {Results | null} results */
function content(section, lab, results) {
  const { store, local, words } = lab;
  const body = guard([section, store, store.revision, local.revision, words, !results], () =>
    results ? section.body(results) : nothing,
  );
  const behind = viewsOf(section, lab).some((view) => !store.current.has(view));
  return html`${section.lead(lab)} ${lab.hasBar || section.ownMainControls ? nothing : row(mainFields(lab))}
    <div class="results ${behind ? "behind" : ""}">${body}</div>`;
}

/**
 * @param {Section[]} sections
 * @param {Lab} lab
 * @param {Results | null} results
 * @param {Section[]} near Those on or near the screen.
 */
export function sectionList(sections, lab, results, near) {
  const { words, local } = lab;
  const fresh = (/** @type {Section} */ section) =>
    lab.store.hurried && !near.includes(section) ? noChange : content(section, lab, results);
  return sections.map((section, i) => {
    const { name, advanced } = section;
    if (!(advanced && lab.hasBar)) {
      return html`<section id=${name}><h2>${words.titles[name]}</h2>${fresh(section)}</section>`;
    }
    return html`${sections[i - 1]?.advanced ? nothing : html`<h2>${words.page.further}</h2>`}
      <details class="fold" id=${name} @toggle=${local.toggler(name)}>
        <summary><h3>${words.titles[name]}</h3></summary>
        ${local.unfolded.has(name) ? fresh(section) : nothing}
      </details>`;
  });
}
