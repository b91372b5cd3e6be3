import { ANY_RENDERERS } from "@myst-theme/anywidget";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

const model = {
  sections: "sample posterior",
  spec: { data: { counts: [3, 0, 2, 1, 4, 1, 0, 2] }, prior: { shape: 9, rate: 2 } },
};
const node = { type: "anywidget", esm: "/poisson-lab-widget.js", model };
createRoot(document.querySelector("main")).render(createElement(ANY_RENDERERS.anywidget, { node }));
