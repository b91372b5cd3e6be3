import { chapter } from "./chapter.js";

console.log(await chapter());
