// The anywidget module, for Jupyter and MyST. The build puts the element's script in front of it.

/** @typedef {{ get(name: string): unknown, on?(event: string, listener: () => void): void }} Model */

export default {
  /** @param {{ model: Model, el: HTMLElement }} widget */
  render({ model, el }) {
    // `figure` holds the attributes of a <poisson-figure>, which then takes the lab's place.
    const figure = Object.entries(model.get("figure") ?? {});
    const lab = document.createElement(figure.length > 0 ? "poisson-figure" : "poisson-lab");
    for (const [name, value] of figure) lab.setAttribute(name, String(value));
    for (const name of ["lang", "sections", "link", "spec"]) {
      const copy = () => {
        const value = model.get(name);
        if (value) lab.setAttribute(name, typeof value === "string" ? value : JSON.stringify(value));
        else lab.removeAttribute(name);
      };
      if (model.get(name)) copy();
      model.on?.(`change:${name}`, copy);
    }
    // Otherwise JupyterLab takes keys such as "1" and "m" as commands before they reach the field.
    el.dataset.lmSuppressShortcuts = "true";
    el.append(lab);
    return () => lab.remove();
  },
};
