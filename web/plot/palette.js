// Okabe and Ito's colour-blind palette, shifted to keep 4.5:1 contrast on each ground, and what each colour means.

export const colours = {
  light: { blue: "#0072b2", orange: "#a86400", green: "#00845f", red: "#c94f00", purple: "#b0508c" },
  dark: { blue: "#56b4e9", orange: "#e69f00", green: "#2fc49b", red: "#ff8347", purple: "#e09ac2" },
};

/** @param {keyof typeof colours.light} name */
const hue = (name) => `var(--${name})`;

/** A host may recolour these by what they mean. @param {string} role @param {keyof typeof colours.light} name */
const themed = (role, name) => `var(--poisson-lab-${role}, ${hue(name)})`;

/**
 * @typedef {object} Style
 * @property {string} colour
 * @property {"line" | "area" | "wash" | "dot" | "cross"} shape
 * @property {string} [dash] So that lines differ by more than colour.
 */

/** @satisfies {Record<string, Style>} */
export const styles = {
  prior: { colour: themed("prior", "orange"), shape: "line", dash: "7 4" },
  likelihood: { colour: themed("likelihood", "green"), shape: "line", dash: "2 3" },
  posterior: { colour: themed("posterior", "blue"), shape: "line" },
  unnormalised: { colour: themed("posterior", "blue"), shape: "line" },
  pinned: { colour: hue("purple"), shape: "line", dash: "9 3 2 3" },
  interval: { colour: themed("posterior", "blue"), shape: "area" },
  above: { colour: hue("red"), shape: "area" },
  quadrature: { colour: "currentColor", shape: "dot" },
  truth: { colour: "currentColor", shape: "line", dash: "5 4" },
  draws: { colour: themed("posterior", "blue"), shape: "line" },
  current: { colour: themed("posterior", "blue"), shape: "line" },
  previous: { colour: hue("orange"), shape: "line", dash: "7 4" },
  final: { colour: hue("green"), shape: "line", dash: "2 3" },
  groupA: { colour: hue("blue"), shape: "line" },
  groupB: { colour: hue("red"), shape: "line", dash: "7 4" },
  bars: { colour: hue("blue"), shape: "area" },
  expected: { colour: hue("red"), shape: "dot" },
  band: { colour: hue("orange"), shape: "area" },
  "sample-mean": { colour: "currentColor", shape: "line", dash: "2 3" },
  "prior-mean": { colour: themed("prior", "orange"), shape: "line" },
  marker: { colour: "currentColor", shape: "line", dash: "5 4" },
  threshold: { colour: hue("red"), shape: "line" },
  observed: { colour: hue("red"), shape: "line" },
  point: { colour: hue("blue"), shape: "dot" },
  divergent: { colour: hue("red"), shape: "cross" },
  here: { colour: hue("blue"), shape: "line" },
  proposal: { colour: hue("red"), shape: "line", dash: "4 3" },
};

/** @typedef {keyof typeof styles} Role */

const chainHues = /** @type {const} */ (["blue", "orange", "green", "purple", "red"]);

/** Solid, since dashes are slow to paint and hard to follow. Singling a chain out tells it apart. @param {number} chain @returns {Style} */
export const chainStyle = (chain) => ({ colour: hue(chainHues[chain % chainHues.length]), shape: "line" });
