// The anywidget module, for Jupyter and MyST. The build puts the element's script in front of it.

/** @typedef {{ get(name: string): unknown, on?(event: string, listener: () => void): void }} Model */

export default {
  /** @param {{ model: Model, el: HTMLElement }} widget */
  render({ model, el }) {
    const lab = document.createElement("poisson-lab");
    for (const name of ["lang", "sections", "link", "spec"]) {
      const copy = () => {
        const value = model.get(name);
        if (value) lab.setAttribute(name, typeof value === "string" ? value : JSON.stringify(value));
        else lab.removeAttribute(name);
      };
      copy();
      model.on?.(`change:${name}`, copy);
    }
    // Otherwise JupyterLab takes keys such as "1" and "m" as commands before they reach the field.
    el.dataset.lmSuppressShortcuts = "true";
    el.append(lab);
    return () => lab.remove();
  },
};
