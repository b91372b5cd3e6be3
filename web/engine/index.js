import { Engine } from "./client.js";
import CoreWorker from "./worker.js?worker&inline";

/** The one that all elements share. */
export const engine = new Engine(() => new CoreWorker());
