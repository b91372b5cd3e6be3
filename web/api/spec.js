// A spec's shape and defaults. Ranges and limits are the core's to check.
import * as v from "valibot";
import { InputError } from "./input-error.js";
import { isPending, isRecord } from "./records.js";

/** @import { Spec } from "./types.js" */

// A schema's message is the code of its problem.
const number = v.number("notANumber");
const name = v.string("notAName");
const maybe = v.nullish(number);
/** @param {number} fallback */
const numberOr = (fallback) => v.optional(number, fallback);

/** @param {unknown} value */
const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/**
 * @template {v.ObjectEntries} Entries
 * @param {Entries} entries
 */
const record = (entries) => v.pipe(v.custom(isRecord, "notAnObject"), v.strictObject(entries, "badKey"));

const numbers = v.pipe(
  /** @type {v.CustomSchema<ArrayLike<number>, string>} */ (v.custom(isList, "notAList")),
  // Unlike v.array, this is quick on millions of counts, and takes a typed array.
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const list = dataset.value;
    for (let key = 0; key < list.length; key++) {
      const value = list[key];
      if (typeof value === "number") continue;
      addIssue({
        message: "notANumber",
        input: value,
        path: [{ type: "unknown", origin: "value", input: list, key, value }],
      });
      return;
    }
  }),
  // The core reads the list only later, by when its owner may have changed it.
  v.transform((list) => /** @type {ArrayLike<number>} */ (Array.isArray(list) ? list.slice() : new Float64Array(list))),
);

const simulated = record({
  simulate: v.optional(record({ n: numberOr(100), lambda: numberOr(2), seed: numberOr(42) }), {}),
});
const listed = v.pipe(
  // `group` and `skipped` are let through so that what readCounts returns can be analysed as it is.
  record({
    counts: numbers,
    exposure: v.optional(numbers),
    frequency: v.optional(numbers),
    group: v.optional(v.unknown()),
    skipped: v.optional(v.unknown()),
  }),
  v.transform(({ group, skipped, ...columns }) => columns),
);
const totals = record({ n: number, sum: number });
const exposedTotals = record({ sum: number, totalExposure: number });

/** @param {unknown} input @param {string[]} keys */
const hasAny = (input, keys) => isRecord(input) && keys.some((key) => Object(input)[key] !== undefined);

const data = v.lazy((input) => {
  if (hasAny(input, ["simulate"])) return simulated;
  if (hasAny(input, ["counts", "exposure", "frequency"])) return listed;
  if (hasAny(input, ["totalExposure"])) return exposedTotals;
  return hasAny(input, ["n", "sum"]) ? totals : simulated;
});

/** @param {{ family: string } & Record<string, unknown>} prior */
function withGammaDefaults({ family, ...given }) {
  const parameters = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  if (family !== "gamma" || hasAny(given, ["mean", "sd"])) return { family, ...parameters };
  if (hasAny(given, ["lower", "upper"])) return { family, mass: 0.9, ...parameters };
  return { family, shape: 3, ...(hasAny(given, ["scale"]) ? {} : { rate: 1 }), ...parameters };
}

const prior = v.pipe(
  v.custom(isRecord, "notAnObject"),
  v.objectWithRest({ family: v.optional(name, "gamma") }, v.optional(number)),
  v.transform(withGammaDefaults),
);

const sampler = record({
  method: v.optional(name, "nuts"),
  chains: numberOr(4),
  warmup: numberOr(1000),
  draws: numberOr(1000),
  seed: numberOr(42),
  init: maybe,
  targetAccept: maybe,
  proposalSd: maybe,
});

const probability = numberOr(0.94);

const region = v.nullish(v.strictTuple([v.nullable(number), v.nullable(number)], "notARegion"));
const regions = v.nullish(record({ difference: region, ratio: region }));

const spec = record({
  data: v.optional(data, {}),
  prior: v.optional(prior, {}),
  likelihood: v.optional(name, "poisson"),
  sampler: v.optional(v.nullable(sampler), {}),
  probability,
  threshold: maybe,
  interval: v.optional(name, "hdi"),
  futureExposure: numberOr(1),
  firstObservations: maybe,
  pinnedPrior: v.nullish(prior),
  walk: v.optional(record({ width: numberOr(2.4), start: maybe, warmup: numberOr(200), seed: numberOr(42) }), {}),
  grid: v.nullish(record({ from: maybe, to: maybe, points: maybe })),
  question: v.nullish(record({ kind: v.optional(name, "moreThan"), upper: maybe, level: maybe })),
  knownLambda: maybe,
  regions,
  naming: v.nullish(
    record({ event: v.optional(name), unit: v.optional(name), time: v.optional(name), size: v.optional(number) }),
  ),
  groups: v.nullish(record({ a: data, b: data, names: v.optional(v.strictTuple([name, name], "notAList")) })),
});
const summaryInput = record({ chains: v.array(numbers, "notAList"), options: record({ probability }) });

/**
 * @template {v.GenericSchema} Schema
 * @param {Schema} schema
 * @param {unknown} input
 * @returns {v.InferOutput<Schema>}
 */
function parse(schema, input) {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [{ message, expected, path = [], input: found }] = result.issues;
  const keys = path.map(({ key }) => key);
  const index = keys.find((key) => typeof key === "number");
  const badKey = expected === "never" ? "unknownKey" : "missing";
  throw new InputError({
    code: message === "badKey" ? badKey : isPending(found) ? "notAwaited" : message,
    field: keys.filter((key) => typeof key === "string" && key !== "options").join(".") || "spec",
    ...(index === undefined ? {} : { row: index + 1 }),
    ...(typeof found === "string" && message === "notANumber" ? { value: found } : {}),
  });
}

/** Fills in every default. @param {unknown} input */
export const parseSpec = (input) => /** @type {Spec} */ (parse(spec, input));
/** @param {unknown} chains @param {unknown} options */
export const parseSummaryInput = (chains, options) => parse(summaryInput, { chains, options });
/** @param {unknown} options */
export const parseComparisonOptions = (options) => parse(record({ options: record({ regions }) }), { options }).options;
