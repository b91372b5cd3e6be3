// Loads the WebAssembly core, which travels packed inside the script so that nothing has to be fetched.
import xz from "xz-decompress";
import packedWasm from "../../build/generated/wasm.js";
import createCore from "../../build/wasm/core.js";
import { fromBase64 } from "./base64.js";
import { InputError } from "./input-error.js";

/** @import { Core } from "../../build/wasm/core.js" */

/** @returns {Promise<Core>} */
async function instantiate() {
  // Not through a Blob: in WebKit, the worker of a page opened from disk cannot read one.
  const stream = new xz.XzReadableStream(/** @type {ReadableStream} */ (new Response(fromBase64(packedWasm)).body));
  const module = await WebAssembly.compile(await new Response(stream).arrayBuffer());
  return new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => object} */
    const instantiateWasm = (imports, receive) => WebAssembly.instantiate(module, imports).then(receive, reject);
    createCore({ instantiateWasm }).then(resolve, reject);
  });
}

/** @type {Promise<Core> | undefined} */
let loading;

export function loadCore() {
  loading ??= instantiate().catch((error) => {
    loading = undefined;
    // What WebAssembly throws when it cannot have its memory.
    throw error instanceof RangeError ? new InputError({ code: "outOfMemory" }) : error;
  });
  return loading;
}
