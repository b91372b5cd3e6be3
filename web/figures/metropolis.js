// Figures of the Metropolis run that can be watched step by step.
import { html } from "lit";
import { button } from "../controls/fields.js";
import { fill, fromLog, significant } from "../i18n/format.js";
import { tex } from "../i18n/tex.js";
import { lambda } from "../likelihoods/index.js";
import { styles } from "../plot/palette.js";
import { bars, dots, heightAxis, levels, stems } from "../plot/scene.js";
import { describeRun, rankScene, traceScene } from "./chain-scenes.js";
import { define } from "./definition.js";
import { chapterNotes, curveMark, key, verdictNotes } from "./parts.js";

/** @typedef {import("./definition.js").Look<"walk">} Look */

const ofWalk = {
  views: /** @type {Array<"walk">} */ (["walk"]),
  controls: ["step-width"],
  /** @param {Look} look */
  notes: (look) => [...verdictNotes(look, look.views.walk.verdict), ...chapterNotes(look)],
};

/** @param {Look} look */
const lastStep = ({ views }) => views.walk.steps.from.length - 1;

/** @param {Look} look */
function story(look) {
  const {
    words,
    choices: { step },
  } = look;
  const { steps } = look.views.walk;
  const accepted = steps.accepted[step] > (steps.accepted[step - 1] ?? 0);
  const values = {
    step: step + 1,
    steps: lastStep(look) + 1,
    from: significant(steps.fromLambda[step]),
    proposal: significant(steps.proposalLambda[step]),
    uniform: significant(steps.uniform[step], 3),
    accepted: steps.accepted[step],
  };
  const decision =
    steps.logRatio[step] >= 0 ? words.metropolis.uphill : accepted ? words.metropolis.lucky : words.metropolis.rejected;
  return `${fill(words.metropolis.step, values)} ${fill(decision, values)}`;
}

export const metropolis = define({
  name: "metropolis",
  ...ofWalk,
  title: (words) => words.metropolis.figure,
  describe: story,
  lastStep,
  scene({ words, views, choices: { step } }) {
    const { logit, steps, target, edges, heights } = views.walk;
    const bins = edges.length - 1;
    /** @param {"here" | "proposal"} role @param {number} x @param {number} logDensity */
    const stem = (role, x, logDensity) => [
      stems(role, styles[role], [x], [Math.exp(logDensity)], { size: 2.5 }),
      dots(`${role}-tip`, styles[role], [x], [Math.exp(logDensity)], { size: 5 }),
    ];
    return {
      x: { label: logit ? words.axes.logit : "log λ", domain: target.range, needs: target.range, unit: logit },
      y: heightAxis(words.axes.density, 1.05 * target.ceiling),
      marks: [
        bars("draws", styles.band, edges, heights.subarray(step * bins, (step + 1) * bins), { opacity: 0.4 }),
        curveMark(target.curves[0], words.legend.posterior),
        ...stem("here", steps.from[step], steps.fromLogDensity[step]),
        ...stem("proposal", steps.proposal[step], steps.proposalLogDensity[step]),
      ],
      legend: [
        key("truth", words.legend.posterior),
        key("here", words.metropolis.here),
        key("proposal", words.metropolis.proposal),
        key("band", words.metropolis.soFar),
      ],
    };
  },
  player(look, choose) {
    const {
      words,
      choices: { step, playing },
    } = look;
    const { steps } = look.views.walk;
    const last = lastStep(look);
    const goTo = (/** @type {number} */ to) => () => choose({ step: to, playing: false });
    return html`<div class="buttons">
        ${button(words.metropolis.next, goTo(step + 1), step === last)}
        ${button(playing ? words.metropolis.pause : words.metropolis.play, () => choose({ playing: !playing }), step === last)}
        ${button(words.metropolis.toEnd, goTo(last))} ${button(words.metropolis.restart, goTo(0))}
      </div>
      <div class="equation">${tex`r = \frac{${fromLog(steps.proposalLogDensity[step], 3)}}{${fromLog(steps.fromLogDensity[step], 3)}} = ${fromLog(steps.logRatio[step], 3)}`}</div>
      <p class="story" aria-live=${playing ? "off" : "polite"}>${story(look)}</p>`;
  },
});

/** @param {Look} look */
const runOf = ({ views: { walk } }) => ({
  figures: walk.chains,
  summary: walk.summary,
  verdict: walk.verdict,
  parameter: lambda,
});

export const metropolisTrace = define({
  name: "metropolis-trace",
  ...ofWalk,
  title: (words) => fill(words.mcmc.trace, { parameter: lambda.symbol }),
  describe: (look) => describeRun(look.words.mcmc.traceDescription, runOf(look)),
  scene: (look) => traceScene(look, runOf(look)),
});

export const metropolisRank = define({
  name: "metropolis-rank",
  ...ofWalk,
  title: (words) => fill(words.mcmc.ranks, { parameter: lambda.symbol }),
  describe: (look) => describeRun(look.words.mcmc.ranksDescription, runOf(look)),
  scene: (look) => rankScene(look, runOf(look)),
});

export const autocorrelation = define({
  name: "autocorrelation",
  ...ofWalk,
  title: (words) => words.metropolis.autocorrelation,
  describe: ({ words, views: { walk } }) =>
    fill(words.metropolis.autocorrelationDescription, {
      first: significant(walk.autocorrelation[1], 2),
      tenth: significant(walk.autocorrelation[10], 2),
    }),
  scene({
    words,
    views: {
      walk: { autocorrelation: values },
    },
  }) {
    const lags = Array.from(values.keys());
    return {
      x: { label: words.axes.lag, domain: [-1, lags.length], whole: true },
      y: { label: words.axes.autocorrelation, domain: [Math.min(-0.1, ...values), 1] },
      marks: [
        levels("zero", styles.marker, [0]),
        stems("autocorrelation", styles.draws, lags, values, { size: 2.5, reads: words.axes.autocorrelation }),
      ],
    };
  },
});
