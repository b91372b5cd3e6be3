/** What Python and R print around the data. Lines are emptied, never removed, so that rows keep their numbers. */
/** @import { Grid } from "./types.js" */
import { InputError } from "../api/input-error.js";
import { eachLine, replaceInLines, rowAt } from "./lines.js";

const STARTS_WITH_PROMPT = /^\s*(>>> |> [A-Za-z]|In \[\d+\]:|Out ?\[\d+\]:)/;
const PROMPT = /^(?:>>>|>|\+|In \[\d+\]:)(?: |$)/m;
const COMMAND = /^(?:>>>|>|\+|In \[\d+\]:)(?: .*|$)/m;
const OUTPUT_LABEL = /^Out ?\[\d+\]:/m;
const KNITR_PREFIX = /^#[#>](?: |$)/m;
const CODE_FENCE = /^```\w*$/m;
const OMISSION = /^ ?\[ reached (getOption|'max')|^# \S+ (with )?[\d,]+ more rows?/m;
const FRAME_DECORATION = /^\[\d+ rows x \d+ columns\]$|^# A tibble: .*|^(?: +<[a-z]{3,5}>){1,500} *$|^Levels: .*/m;
const SERIES_FOOTER = /\n(?:Freq: \S+, )?(?:Name: (.{1,200}?), )?(?:Length: \d+, )?dtype: \w+\s*$/;
// A console leaves things out long before this length, so only the ends of a text are searched.
const END_LENGTH = 2000;

/** @param {string} pasted */
export function stripConsole(pasted) {
  const text = pasted.includes("```") ? replaceInLines(pasted, CODE_FENCE, "") : pasted;
  const isKnitted = /^\s*#[#>] /.test(text) && !/^(?!#[#>])./m.test(text);
  let output = isKnitted ? replaceInLines(text, KNITR_PREFIX, "") : text;
  if (STARTS_WITH_PROMPT.test(output)) {
    const printed = replaceInLines(replaceInLines(output, OUTPUT_LABEL, ""), COMMAND, "");
    output = /\d/.test(printed) ? printed : replaceInLines(output, PROMPT, "");
  }
  const tailStart = Math.max(0, output.length - END_LENGTH);
  const tail = output.slice(tailStart);
  const omission = OMISSION.exec(tail);
  if (omission) throw new InputError({ code: "truncated", row: rowAt(output, tailStart + omission.index) });
  const isDecorated = FRAME_DECORATION.test(output.slice(0, END_LENGTH)) || FRAME_DECORATION.test(tail);
  return isDecorated ? replaceInLines(output, FRAME_DECORATION, "") : output;
}

/**
 * A printed pandas Series: an index and a value on each line, and the name in the footer.
 * @param {string} text
 * @returns {Grid | undefined}
 */
export function seriesGrid(text) {
  const footer = SERIES_FOOTER.exec(text.slice(-END_LENGTH));
  if (!footer) return undefined;
  const body = text.slice(0, -footer[0].length);
  const firstLine = body.trimStart().split("\n", 1)[0].trim();
  const indexName = /\s\s|\s\d\S*$|^[\d.]/.test(firstLine) ? "" : firstLine;
  const name = /\p{L}/u.test(footer[1] ?? "") ? footer[1] : "values";
  return {
    fixedMark: ".",
    eachRow(visit) {
      if (visit([indexName, name], 0)) return;
      eachLine(body, (padded, row) => {
        const line = padded.trim();
        const gap = line.lastIndexOf(" ") + 1;
        return line !== indexName && visit([line.slice(0, gap).trim(), line.slice(gap)], row);
      });
    },
  };
}
