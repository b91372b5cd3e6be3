import { chapter } from "./chapter.js";
import { code } from "./code.js";
import { common } from "./common.js";
import { entry } from "./entry.js";
import { exercises } from "./exercises.js";
import { further } from "./further.js";
import { problems } from "./problems.js";
import { questions } from "./questions.js";
import { reading } from "./reading.js";
import { regression } from "./regression.js";
import { screens } from "./screens.js";

export const en = {
  ...common,
  ...chapter,
  ...further,
  ...screens,
  ...questions,
  exercises,
  code,
  entry,
  regression,
  /** @type {import("../explain.js").Messages} */
  problems: { ...problems, ...reading },
};
