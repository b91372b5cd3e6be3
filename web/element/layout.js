// The element's parts around the sections: the bar, the messages and the folds.
import { html, nothing } from "lit";
import { mainControls, sliders } from "../controls/named.js";

/** @import { Lab } from "../controls/lab.js" */
/** @import { Section } from "../sections/index.js" */
/** @import { LocalState } from "../state/local-state.js" */

/** @param {Lab} lab @param {LocalState} local */
export function bar(lab, local) {
  const { words } = lab;
  const collapsed = local.barCollapsed;
  return html`<div class="bar" role="group" aria-label=${words.page.bar}>
    ${collapsed ? html`<span class="note">${words.page.bar}</span>` : html`<div class="fields">${sliders(lab, mainControls)}</div>`}
    <button class="quiet" aria-expanded=${!collapsed} aria-label=${collapsed ? words.page.showBar : words.page.hideBar}
      @click=${() => local.set({ barCollapsed: !collapsed })}>
      <svg viewBox="0 0 12 12" aria-hidden="true"><path d=${collapsed ? "M2 4l4 4l4-4" : "M2 8l4-4l4 4"}></path></svg>
    </button>
  </div>`;
}

/** @param {Lab} lab @param {string} problem */
export function messages({ words, store }, problem) {
  const outOfDate = store.outOfDate && store.results ? words.page.outOfDate : "";
  const text = `${problem || (store.entry.problem ? words.page.dataUnread : "")} ${outOfDate}`.trim();
  return html`<p class="problem" part="problem" role="alert">${text || nothing}</p>
    <div class="working" ?hidden=${!store.busy} aria-hidden="true">${words.page.working}</div>`;
}

/**
 * @param {Section[]} sections
 * @param {Lab} lab
 * @param {LocalState | null} folds Null if nothing is folded away.
 * @param {(section: Section) => unknown} content
 */
export const sectionList = (sections, { words }, folds, content) =>
  sections.map((section, i) => {
    const { name, advanced } = section;
    if (!advanced || !folds)
      return html`<section id=${name}><h2>${words.titles[name]}</h2>${content(section)}</section>`;
    return html`${sections[i - 1]?.advanced ? nothing : html`<h2>${words.page.further}</h2>`}
      <details class="fold" id=${name} @toggle=${folds.toggler(name)}>
        <summary><h3>${words.titles[name]}</h3></summary>
        ${folds.unfolded.has(name) ? content(section) : nothing}
      </details>`;
  });
