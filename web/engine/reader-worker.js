// Reads texts and files off the main thread, and keeps their cells for the next choice or the next rows to show.
import { inspect } from "../data/index.js";
import { openSheets } from "../data/open.js";
import { likelyColumns, namingOf } from "./likely.js";
import { previewOf, rowsOf } from "./preview.js";

/** @import { Inspection } from "../data/inspection.js" */
/** @import { Sheet } from "../data/open.js" */
/** @import { Counts } from "../data/types.js" */
/** @import { Job, Reading, ReadRequest } from "./reader.js" */

const mostGroups = 200;
/** Longer lists travel as typed arrays, which cost nothing to hand over; shorter ones stay fit for JSON. */
const longList = 10_000;

/** By the name of each draft. @type {Map<string, { input: unknown, cut?: string, sheets?: Sheet[], seen?: Inspection }>} */
const drafts = new Map();

/** @param {Counts} read @param {string | null} value */
function rowsOfGroup({ counts, exposure, frequency, group }, value) {
  const columns = Object.entries({ counts, exposure, frequency }).flatMap(([name, column]) => {
    if (!column) return [];
    const kept = group && value !== null ? column.filter((_, row) => group[row] === value) : column;
    return [[name, kept.length > longList ? Float64Array.from(kept) : kept]];
  });
  return /** @type {NonNullable<Reading["data"]>} */ (Object.fromEntries(columns));
}

/** @param {Job & Omit<ReadRequest, "source">} job @returns {Reading} */
function read({ slot, draft: name, input, options, groupValue, findsGroup, from }) {
  const draft = input === undefined ? (drafts.get(name) ?? { input }) : { input };
  drafts.set(name, draft);
  const cut = `${options.separator} ${options.thousands}`;
  function open() {
    if (!draft.sheets || draft.cut !== cut) Object.assign(draft, { sheets: openSheets(draft.input, options), cut });
    return draft.sheets ?? [];
  }
  let seen = inspect(open, options);
  const likely = seen.table && likelyColumns(seen.table, seen.positions);
  const group = findsGroup && options.group === undefined && likely?.group[0];
  if (group) seen = inspect(open, { ...options, group });
  if (slot === name) draft.seen = seen;
  // The package takes a column for an exposure only when told, but a student may not know to tell.
  const role = /** @type {const} */ (["frequency", "exposure"]).find(
    (key) => options[key] === undefined && likely?.[key].length,
  );
  const problem =
    seen.problem ??
    (role && seen.positions.counts !== -1 ? { code: `${role}-likely`, field: role, choices: likely?.[role] } : null);
  const groups = [...new Set(seen.data?.group)].slice(0, mostGroups);
  const value = groups.find((label) => label === groupValue) ?? null;
  const data = seen.data && !problem ? rowsOfGroup(seen.data, value) : null;
  return {
    ...previewOf(seen, from),
    problem,
    groups,
    groupValue: value,
    countable: likely?.counts ?? [],
    naming: seen.table ? namingOf(seen.table, seen.positions) : {},
    skipped: seen.data?.skipped ?? 0,
    data,
  };
}

self.onmessage = (
  /** @type {MessageEvent<Job & (Omit<ReadRequest, "source"> | { options?: undefined })>} */ { data: job },
) => {
  if (!job.options) return postMessage(rowsOf(drafts.get(job.draft)?.seen, job.from));
  const reading = read(job);
  const buffers = Object.values(reading.data ?? {}).flatMap((column) =>
    column instanceof Float64Array ? [column.buffer] : [],
  );
  postMessage(reading, { transfer: buffers });
};
