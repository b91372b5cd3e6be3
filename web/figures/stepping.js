// What each sampler does at one step, as marks over the posterior and in words.
import { html } from "lit";
import { fill, fromLog, significant } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { styles } from "../plot/palette.js";
import { bars, dots, heightAxis, line, stems, uprights } from "../plot/scene.js";
import { curveMark, key, rateLabel } from "./parts.js";

/** @import { Role } from "../plot/palette.js" */
/** @import { LegendItem, Mark, Scene } from "../plot/scene.js" */
/** @typedef {import("./definition.js").Look<"walk" | "trajectories">} Look */

/**
 * @typedef {object} Stepper
 * @property {(look: Look) => number} last
 * @property {(look: Look) => { marks: Mark[], legend: LegendItem[] }} marks
 * @property {(look: Look) => string} story
 * @property {(look: Look) => unknown} [formula]
 */

/** A point beyond the plot is marked at its edge. @param {Look} look @param {Role} role @param {number} x @param {number} height */
function pin({ words, views }, role, x, height) {
  const { range, ceiling } = views.walk.target;
  const inset = (range[1] - range[0]) / 50;
  const isOut = x < range[0] || x > range[1];
  const at = isOut ? Math.min(Math.max(x, range[0] + inset), range[1] - inset) : x;
  const label = !isOut ? undefined : x < at ? `← ${words.metropolis.outside}` : `${words.metropolis.outside} →`;
  return isOut
    ? [
        uprights(`${role}-outside`, styles[role], [at], { label }),
        dots(`${role}-outside-tip`, styles.divergent, [at], [ceiling / 20], { size: 6 }),
      ]
    : [
        stems(role, styles[role], [at], [height], { size: 2.5 }),
        dots(`${role}-tip`, styles[role], [at], [height], { size: 5 }),
      ];
}

/** @type {Stepper} */
export const metropolisSteps = {
  last: ({ views }) => views.walk.steps.from.length - 1,
  marks(look) {
    const {
      words,
      choices: { step },
    } = look;
    const { steps, edges, heights } = look.views.walk;
    const bins = edges.length - 1;
    return {
      marks: [
        bars("draws", styles.band, edges, heights.subarray(step * bins, (step + 1) * bins), { opacity: 0.4 }),
        ...pin(look, "here", steps.from[step], Math.exp(steps.fromLogDensity[step])),
        ...pin(look, "proposal", steps.proposal[step], Math.exp(steps.proposalLogDensity[step])),
      ],
      legend: [key("proposal", words.metropolis.proposal), key("band", words.metropolis.soFar)],
    };
  },
  story({
    words: { metropolis: words },
    choices: { step },
    views: {
      walk: { steps },
    },
  }) {
    const accepted = steps.accepted[step] > (steps.accepted[step - 1] ?? 0);
    const values = {
      step: step + 1,
      steps: steps.from.length,
      from: significant(steps.fromLambda[step]),
      proposal: significant(steps.proposalLambda[step]),
      uniform: significant(steps.uniform[step], 3),
      accepted: steps.accepted[step],
    };
    const decision = steps.logRatio[step] >= 0 ? words.uphill : accepted ? words.lucky : words.rejected;
    return `${fill(words.step, values)} ${fill(decision, values)}`;
  },
  formula({
    choices: { step },
    views: {
      walk: { steps },
    },
  }) {
    const [above, below, ratio] = [steps.proposalLogDensity, steps.fromLogDensity, steps.logRatio].map((logs) =>
      fromLog(logs[step], 3),
    );
    return html`<div class="equation">${tex`r = \frac{${above}}{${below}} = ${ratio}`}</div>`;
  },
};

/** The frames of the trajectory under way, from its push. @param {Look} look */
function trajectoryOf({
  choices,
  views: {
    trajectories: { kinds },
  },
}) {
  const step = Math.min(choices.step, kinds.length - 1);
  const first = kinds.lastIndexOf("push", step);
  const points = [...kinds.keys()].slice(first, step + 1).filter((frame) => /push|ward/.test(kinds[frame]));
  return { step, points, kind: kinds[step], number: kinds.slice(0, step + 1).filter((kind) => kind === "push").length };
}

/** @type {Stepper} */
export const nutsSteps = {
  last: ({ views }) => views.trajectories.kinds.length - 1,
  marks(look) {
    const { metropolis: words } = look.words;
    const { kinds, position, density, momentum, candidates } = look.views.trajectories;
    const { step, points, kind } = trajectoryOf(look);
    const kept = candidates[step] || points.length;
    /** @type {(name: string, role: Role, frames: number[], size: number) => Mark} */
    const dotsAt = (name, role, frames, size) =>
      dots(
        name,
        styles[role],
        frames.map((i) => position[i]),
        frames.map((i) => density[i]),
        { size },
      );
    const now = kind === "choose" ? step : points[points.length - 1];
    const { range } = look.views.walk.target;
    const tip = position[now] + (momentum[now] * (range[1] - range[0])) / 10;
    const earlier = [...kinds.keys()].filter((i) => i <= step && kinds[i] === "choose").map((i) => position[i]);
    return {
      marks: [
        stems(
          "draws",
          styles.band,
          earlier,
          earlier.map(() => look.views.walk.target.ceiling / 15),
          { size: 2.5 },
        ),
        dotsAt("leapfrog", "expected", points.slice(0, kept), 3.5),
        dotsAt("discarded", "divergent", points.slice(kept), 4),
        line(
          "push",
          styles.final,
          [Math.min(position[now], tip), Math.max(position[now], tip)],
          [density[now], density[now]],
          {
            size: 3,
            label: kind === "choose" ? undefined : tip < position[now] ? `← ${words.push}` : `${words.push} →`,
          },
        ),
        ...pin(look, "here", position[now], density[now]),
      ],
      legend: [key("expected", words.trajectory), key("band", words.soFar)],
    };
  },
  story(look) {
    const { lambda, momentum, candidates } = look.views.trajectories;
    const { step, points, kind, number } = trajectoryOf(look);
    const { nuts: words } = look.words.metropolis;
    const values = {
      number,
      step: points.length - 1,
      lambda: significant(lambda[step]),
      momentum: significant(momentum[step], 2),
      candidates: candidates[step],
    };
    const discards = kind === "turn" && candidates[step] < points.length;
    return `${fill(words.number, values)} ${fill(Object(words)[kind], values)} ${discards ? words.discarded : ""}`.trim();
  },
};

/** The samplers move on log lambda, or on its logit between two bounds, but the axis reads in lambda. @param {Look} look @param {Stepper} stepper @returns {Scene} */
export function walkScene(look, stepper) {
  const { words } = look;
  const { bounds, target } = look.views.walk;
  const [lower, upper] = bounds ?? [];
  const shownAs =
    lower === undefined || upper === undefined
      ? { to: Math.exp, from: Math.log }
      : {
          to: (/** @type {number} */ x) => lower + (upper - lower) / (1 + Math.exp(-x)),
          from: (/** @type {number} */ at) => Math.log((at - lower) / (upper - at)),
        };
  const { marks, legend } = stepper.marks(look);
  return {
    x: {
      label: fill(bounds ? words.axes.onLogit : words.axes.onLog, { label: rateLabel(look) }),
      domain: target.range,
      needs: target.range,
      unit: String(bounds),
      shownAs,
      say: (x) => `λ = ${significant(shownAs.to(x))}`,
    },
    y: heightAxis(words.axes.density, 1.05 * target.ceiling),
    marks: [marks[0], curveMark(target.curves[0], words.legend.posterior), ...marks.slice(1)],
    legend: [key("truth", words.legend.posterior), key("here", words.metropolis.here), ...legend],
  };
}
