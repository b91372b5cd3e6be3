import "poisson-lab/element";
import { chapter } from "./chapter.js";

document.querySelector("output").textContent = await chapter();
