// Reads one text or file, off the main thread.
import { inspect } from "../data/index.js";

/** @import { Counts } from "../data/types.js" */
/** @import { Reading, ReadRequest } from "./reader.js" */

const mostGroups = 200;
/** Longer lists travel as typed arrays, which cost nothing to hand over; shorter ones stay fit for JSON. */
const longList = 10_000;

/** @param {Counts} read @param {string | null} value */
function rowsOfGroup({ counts, exposure, frequency, group }, value) {
  const columns = Object.entries({ counts, exposure, frequency }).flatMap(([name, column]) => {
    if (!column) return [];
    const kept = group && value !== null ? column.filter((_, row) => group[row] === value) : column;
    return [[name, kept.length > longList ? Float64Array.from(kept) : kept]];
  });
  return /** @type {NonNullable<Reading["data"]>} */ (Object.fromEntries(columns));
}

/** @typedef {Omit<ReadRequest, "source"> & { input: string | ArrayBuffer }} Job */

/** @param {Job} job @returns {Promise<Reading>} */
async function read({ input, options, groupValue }) {
  let seen = await inspect(input, options);
  const { columns } = seen;
  const stillThere = Object.entries(options).filter(
    ([key, name]) =>
      key === "decimal" || key === "sheet" || name === "*" || name === null || columns.includes(String(name)),
  );
  // The text has been edited since the columns were chosen.
  if (seen.problem && stillThere.length < Object.keys(options).length)
    seen = await inspect(input, Object.fromEntries(stillThere));
  const { data, ...preview } = seen;
  const groups = [...new Set(data?.group)].slice(0, mostGroups);
  const value = groupValue !== null && groups.includes(groupValue) ? groupValue : null;
  return { ...preview, groups, groupValue: value, skipped: data?.skipped ?? 0, data: data && rowsOfGroup(data, value) };
}

self.onmessage = async (/** @type {MessageEvent<Job>} */ { data: request }) => {
  const reading = await read(request).catch(() => null);
  const buffers = Object.values(reading?.data ?? {}).flatMap((column) =>
    column instanceof Float64Array ? [column.buffer] : [],
  );
  postMessage(reading, { transfer: buffers });
};
