// What a user's action makes of the document.
import { levelsOf } from "../api/columns.js";
import { keysOf, replaced } from "../api/records.js";
import { exampleOf, examples } from "../examples.js";
import { beliefInUse, beliefOf, draftOf, modelKeys, modelPath, settingsOf, showsTable } from "./document.js";

/** @import { Data, Groups, Listed, Prior, Spec } from "../api/types.js" */
/** @import { Belief, Document, Draft, DraftName, GroupEntry } from "./document.js" */

/** A text area with more rows than this is slow to lay out. */
const mostRowsAsText = 5000;

/** @param {Document} document @param {Partial<Belief>} changes @returns {Document} */
export function withBelief(document, changes) {
  const name = beliefInUse(document);
  return replaced(document, ["beliefs", name], { ...document.beliefs[name], ...changes });
}

/** @param {Document} document @param {Prior} prior */
function withPrior(document, prior) {
  const { prior: before, byFamily } = document.beliefs[beliefInUse(document)];
  if (prior === before) return document;
  const left = before.family === prior.family ? {} : { [before.family]: before };
  return withBelief(document, { prior, byFamily: { ...byFamily, ...left }, asTyped: null });
}

/** Its prior is as the user left it. @param {Document} document @param {string} name @returns {Document} */
export const withExample = (document, name) => ({
  ...document,
  source: "example",
  example: examples[name].data,
  exampleName: name,
});

/** @param {Document} document @param {string} name @returns {Document} */
export const withFreshExample = (document, name) =>
  replaced(withExample(document, name), ["beliefs", name], beliefOf(examples[name]));

/** From then on the data are what the draft reads as. @param {Document} document @param {DraftName} name @param {Partial<Draft>} changes @returns {Document} */
export function withDraft(document, name, changes) {
  const { given, ...draft } = document[name];
  const next = { ...draft, ...changes };
  // A multiplier, and the unit that it leads to, belong to the column for which they were chosen.
  if (draft.options.per && next.options.exposure !== draft.options.exposure) {
    next.options = { ...next.options, per: undefined };
    next.naming = { event: next.naming?.event };
  }
  const edited = { ...document, [name]: next };
  return name.startsWith("list") ? withGroupEntry(edited, { mode: "lists", listed: null }) : edited;
}

/** @param {Document} document @param {Partial<GroupEntry>} changes @returns {Document} */
export const withGroupEntry = (document, changes) => ({ ...document, groups: { ...document.groups, ...changes } });

/** Listed data as the text that reads back as them. @param {Listed} data @returns {Draft} */
function asText({ counts, exposure, frequency, participant, predictors = {} }) {
  const names = Object.keys(predictors);
  if (!exposure && !frequency && !participant && names.length === 0) return draftOf(Array.from(counts).join(" "));
  /** @type {(name: string) => string} */
  const free = (name) => (names.includes(name) ? free(`${name}_`) : name);
  const [y, t, f, id] = ["y", "t", "f", "id"].map(free);
  const columns = [
    ...Object.entries({ [y]: counts, [t]: exposure, [f]: frequency, [id]: participant }),
    ...Object.entries(predictors),
  ].filter(([, column]) => column);
  const rows = Array.from(counts, (_, row) => columns.map(([, column]) => column?.[row] ?? "NA"));
  const cell = (/** @type {unknown} */ value) =>
    /["\t\n]/.test(String(value)) ? `"${String(value).replaceAll('"', '""')}"` : value;
  return {
    ...draftOf([columns.map(([name]) => name), ...rows].map((cells) => cells.map(cell).join("\t")).join("\n")),
    options: {
      counts: y,
      exposure: exposure ? t : null,
      frequency: frequency ? f : null,
      totals: "keep",
      ...(participant && { participant: id }),
      ...(names.length > 0 && { predictors: names, categorical: names.filter((name) => levelsOf(predictors[name])) }),
      ...((exposure || names.length > 0) && { decimal: "." }),
    },
  };
}

/** Data that come as numbers go to the way of entry that can show them. @param {Document} document @param {Data} data @returns {Document} */
function withData(document, data) {
  if ("simulate" in data) return { ...document, source: "simulate", simulate: data };
  if ("sum" in data) return { ...document, source: "totals", totals: data, totalsTyped: true };
  const name = exampleOf(data);
  if (name) return { ...withExample(document, name), example: data };
  const table = data.counts.length > mostRowsAsText ? "file" : "typed";
  const draft = table === "file" ? draftOf(null) : asText(data);
  return { ...document, source: "table", table, [table]: { ...draft, given: data } };
}

/** @param {Document} document @param {Groups | null | undefined} groups */
function withGroups(document, groups) {
  if (!groups) return withGroupEntry(document, { mode: document.groups.mode && "example", exercise: null });
  if ("sum" in groups.a && "sum" in groups.b) return withGroupEntry(document, { mode: "totals", totals: groups });
  const texts = [groups.a, groups.b].flatMap((data) =>
    "counts" in data && !data.exposure && !data.frequency && data.counts.length <= mostRowsAsText
      ? Array.from(data.counts).join(" ")
      : [],
  );
  if (texts.length < 2) return withGroupEntry(document, { mode: "given", given: groups });
  const [listA, listB] = texts.map(draftOf);
  return withGroupEntry({ ...document, listA, listB }, { mode: "lists", listed: groups });
}

/** @param {Document} document @param {string} path A place in the spec, such as "prior.shape". @param {any} value @returns {Document} */
export function withChange(document, path, value) {
  const [key, ...rest] = keysOf(path);
  const { source } = document;
  if (key === "prior") return withPrior(document, replaced(document.beliefs[beliefInUse(document)].prior, rest, value));
  if (key === "threshold") return withBelief(document, { threshold: value });
  if (modelKeys.some((known) => known === key))
    return replaced(document, [...modelPath(document), key, ...rest], value);
  if (key === "naming") {
    const holder = showsTable(document) ? [document.table] : ["beliefs", beliefInUse(document)];
    return replaced(document, [...holder, key, ...rest], value);
  }
  const belief = beliefInUse(document);
  const setting = [...(key in document.beliefs[belief].settings ? ["beliefs", belief] : []), "settings", key];
  if (key === "question")
    return replaced(document, setting, {
      kind: "moreThan",
      ...replaced(settingsOf(document).question ?? {}, rest, value),
    });
  if (key === "groups") return withGroups(document, replaced(document.groups.totals, rest, value));
  if (key !== "data") return replaced(document, [...setting, ...rest], value);
  if (source === "example" && rest.length > 0) return replaced(document, [source, ...rest], value);
  return withData(document, replaced(source === "table" ? {} : document[source], rest, value));
}

/** @param {Document} document @param {Spec} spec @param {Spec | null} before What the document stands for, if any of it may stay. */
export function withSpec(document, { data, groups, prior, threshold, naming, ...others }, before) {
  const { interactions, reference, priors, focus, ...settings } = others;
  let next = { ...document, settings };
  if (data !== before?.data) next = withData(next, data);
  // A part that is written back unchanged keeps the choices that its table has no use for at present.
  for (const [key, value] of Object.entries({ interactions, reference, priors, focus })) {
    if (data !== before?.data || JSON.stringify(value) !== JSON.stringify(Object(before)[key]))
      next = withChange(next, key, value);
  }
  if (groups !== before?.groups) next = withGroups(next, groups);
  if (naming !== before?.naming) next = withChange(next, "naming", naming);
  return withBelief(withPrior(next, prior), { threshold, settings: {} });
}

/** An exercise opens as an example does, and leaves the user's own data, prior and settings alone. @param {Document} document @param {Spec} spec @returns {Document} */
export function withExercise(document, spec) {
  const { data, groups, probability, interval, futureExposure, likelihood, walk } = spec;
  const settings = { probability, interval, futureExposure, likelihood, walk, question: null };
  const opened = replaced({ ...document, view: "analysis" }, ["beliefs", groups ? "groupsExercise" : "exercise"], {
    ...beliefOf(spec),
    settings,
  });
  if (groups) return withGroupEntry({ ...opened, task: "groups" }, { mode: "example", exercise: groups });
  return { ...opened, task: "rate", source: "example", example: data, exampleName: "exercise" };
}
