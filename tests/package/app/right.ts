import { analyze, compare, InputError, type Result, readCounts, summarize } from "poisson-lab";
import "poisson-lab/element";

const result: Result = await analyze({ data: await readCounts("2 1 3"), prior: { shape: 9, rate: 2 } });
export const mean: number | null | undefined = result.exact?.mean;
export const rHat: number | null = (await summarize(result.mcmc?.draws.lambda ?? [])).rHat;
export const greater: number = (await compare({}, { data: { n: 8, sum: 13 } })).probabilityGreater;
export const codeOf = (error: unknown): string => (error instanceof InputError ? error.code : "");

const lab = document.createElement("poisson-lab");
lab.spec = { threshold: 3 };
const onResult = ({ detail }: CustomEvent<Result>) => detail.sample.n;
lab.addEventListener("result", onResult, true);
lab.removeEventListener("result", onResult, true);
lab.addEventListener("keydown", ({ key }) => key.toUpperCase());
