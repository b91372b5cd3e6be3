import { analyze } from "poisson-lab";
import "poisson-lab/element";

await analyze({ sampler: { chains: "four" } });
await analyze({ treshold: 3 });
(await analyze({})).sample.average;
document.createElement("poisson-lab").spec = { probability: "94%" };
document.createElement("poisson-lab").addEventListener("result", ({ detail }) => detail.posterior);
