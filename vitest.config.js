import { defineConfig } from "vitest/config";
import { texPlugin } from "./scripts/tex-plugin.js";

export default defineConfig({
  plugins: [texPlugin],
  test: { testTimeout: 120_000, hookTimeout: 120_000, fileParallelism: false },
});
