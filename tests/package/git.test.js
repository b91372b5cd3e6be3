// npm clones the last commit and builds it through `prepare`, which compiles the C++: this takes minutes.
import { pathToFileURL } from "node:url";
import { beforeAll } from "vitest";
import { root } from "../../scripts/shell.js";
import { setupTime, workspace } from "../support/tools.js";
import { install, testInstalled } from "./installed.js";

const app = workspace().folder("app", "tests/package/app");

beforeAll(() => install(`git+${pathToFileURL(root).href.replace(/\/$/, "")}`, app), setupTime);

testInstalled(app);
