// A drawing that shows what has moved: its axes hold still, and a drag leaves a faint copy of where it began.
import { Drawing } from "./drawing.js";
import { nextDomain } from "./holding.js";

/** @import { Layout, Size } from "./layout.js" */
/** @import { Mark, Scene } from "./scene.js" */

/**
 * @typedef {object} Conditions
 * @property {unknown} drag The drag that led to this scene, if one did.
 * @property {boolean} dragging
 * @property {{ x?: number[] | boolean, y?: number[] | boolean }} fixed A domain, or true for the one on show.
 * @property {unknown} framing The axes refit whenever this changes.
 */

const glideMilliseconds = 250;
const sides = /** @type {const} */ (["x", "y"]);

/** @param {Mark} mark @returns {Mark} */
function ghostOf(mark) {
  const ghost = { ...mark, name: `ghost-${mark.name}`, opacity: 0.3 };
  if (mark.kind !== "bars") return ghost;
  const x = Array.from(mark.y).flatMap((_, i) => [mark.x[i], mark.x[i + 1]]);
  return { ...ghost, kind: "line", size: 1.5, x, y: Array.from(mark.y).flatMap((height) => [height, height]) };
}

export class SteadyPlot {
  #drawing = new Drawing();
  svg = this.#drawing.svg;
  /** As last drawn. @type {Layout | null} */
  layout = null;
  /** With the domains that it is, or is about to be, drawn on. @type {Scene | null} */
  scene = null;
  /** @type {Mark[]} */
  #ghosts = [];
  /** @type {Conditions | null} */
  #conditions = null;
  #glide = 0;
  #drawn;

  /** @param {() => void} drawn Called at each frame of a transition too. */
  constructor(drawn) {
    this.#drawn = drawn;
  }

  /** @param {Scene} scene @param {Size} size @param {Conditions} conditions */
  show(scene, size, conditions) {
    const [before, earlier] = [this.scene, this.#conditions];
    const { drag, dragging, fixed, framing } = conditions;
    const alike = sides.map(
      (side) => before?.[side].unit === scene[side].unit && before?.[side].log === scene[side].log,
    );
    if (drag !== earlier?.drag)
      this.#ghosts = drag && before ? before.marks.filter(({ ghost }) => ghost).map(ghostOf) : [];
    if (alike.includes(false)) this.#ghosts = [];
    const reframed = framing !== earlier?.framing;
    const [x, y] = sides.map((side, i) => {
      const held = alike[i] && !reframed ? before?.[side].domain : undefined;
      const given = fixed[side];
      const domain = Array.isArray(given)
        ? given
        : given && held && scene[side].needs
          ? held
          : nextDomain(held, scene[side], dragging);
      return { ...scene[side], domain };
    });
    this.scene = { ...scene, x, y };
    this.#conditions = conditions;
    const settling = Boolean(earlier && (reframed || (drag && !dragging))) && !alike.includes(false);
    this.#draw(this.scene, size, settling && !matchMedia("(prefers-reduced-motion: reduce), print").matches);
  }

  /** @param {Scene} scene @param {Size} size @param {boolean} glide */
  #draw(scene, size, glide) {
    cancelAnimationFrame(this.#glide);
    const from = this.layout;
    const ghosts = this.#ghosts.filter((ghost) => scene.marks.some(({ name }) => `ghost-${name}` === ghost.name));
    const moves =
      from && sides.some((side) => scene[side].needs && String(from[side].domain) !== String(scene[side].domain));
    const start = performance.now();
    const frame = () => {
      const time = glide && moves ? Math.min((performance.now() - start) / glideMilliseconds, 1) : 1;
      const left = (1 - time) ** 2;
      const [x, y] = sides.map((side) => {
        const axis = scene[side];
        const old = left > 0 && axis.needs ? from?.[side].domain : undefined;
        return old ? { ...axis, domain: axis.domain.map((end, i) => end + left * (old[i] - end)) } : axis;
      });
      this.layout = this.#drawing.draw({ ...scene, x, y }, size, ghosts);
      this.#drawn();
      if (time < 1) this.#glide = requestAnimationFrame(frame);
    };
    frame();
  }
}
