// An error's message, for programs that use the package. The page words a problem in its reader's language.
import { problems } from "../i18n/en/problems.js";
import { reading } from "../i18n/en/reading.js";
import { explain } from "../i18n/explain.js";

/** @param {import("./input-error.js").Problem} problem */
export const messageOf = (problem) => explain({ ...problems, ...reading }, problem);
