// The licences of everything that ships in a bundle.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

/** Compiled into the core or packed as an asset, so the bundler does not see them. */
const coreNotice = `The WebAssembly core contains parts of:
- Boost (Math, Random, Sort, PFR), under the Boost Software License 1.0: https://www.boost.org/LICENSE_1_0.txt
- Eigen, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/ (source: https://eigen.tuxfamily.org),
  whose FFT is derived from kissfft, Copyright 2003-2009 Mark Borgerding
- Emscripten, Copyright (c) 2010-2014 Emscripten authors, and musl, Copyright (c) 2005-2020 Rich Felker et al., under the MIT
  licence, whose text is above
- LLVM's libc++, under the Apache License 2.0 with LLVM Exceptions: https://llvm.org/LICENSE.txt
It is unpacked by xz-decompress, with xzwasm, Copyright (c) Steve Sanderson, and walloc, Copyright (c) 2020 Igalia, S.L., all
under the MIT licence, and xz-embedded, which is in the public domain.`;

/** @param {string} folder */
function licenceIn(folder) {
  const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), "utf8") : `${license} licence`;
  const paragraphs = text
    .trim()
    .split(/\r?\n\s*\n/)
    .map((paragraph) => paragraph.replace(/\s+/g, " ").trim());
  const isCredit = (/** @type {string} */ paragraph) => /^(copyright|\(c\))/i.test(paragraph) && paragraph.length < 600;
  const terms = paragraphs.filter(
    (paragraph) => !isCredit(paragraph) && !/^\W*(the )?MIT licen[cs]e.{0,8}$/i.test(paragraph),
  );
  return { credit: `${name}: ${paragraphs.filter(isCredit).join(" ")}`, terms: terms.join("\n\n") };
}

/**
 * Each licence's terms once, under the names and copyrights of the packages that use it.
 * @param {Iterable<string>} moduleIds
 */
export function noticesFor(moduleIds) {
  const folders = new Set([root]);
  for (const id of moduleIds) {
    const folder = id.match(/^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/)?.[0];
    // The core's notice has that package, which comes without a licence file.
    if (folder && !folder.endsWith("xz-decompress")) folders.add(folder);
  }
  /** @type {Map<string, string[]>} */
  const creditsByTerms = new Map();
  for (const { credit, terms } of [...folders].sort().map(licenceIn))
    creditsByTerms.set(terms, [...(creditsByTerms.get(terms) ?? []), credit]);
  const blocks = [...creditsByTerms].map(([terms, credits]) => `${credits.join("\n")}\n\n${terms}`);
  return [...blocks, coreNotice].join("\n\n----\n\n").replaceAll("*/", "* /");
}
