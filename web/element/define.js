// The entry of dist/poisson-lab.js.
import { FigureElement } from "./figure-element.js";
import { PoissonLab } from "./lab-element.js";

// A page may load the script once for each snippet that it embeds.
if (!customElements.get("poisson-lab")) {
  customElements.define("poisson-lab-figure", FigureElement);
  customElements.define("poisson-lab", PoissonLab);
}
