import { ANY_RENDERERS } from "@myst-theme/anywidget";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

const model = {
  sections: "sample posterior",
  spec: { data: { counts: [3, 0, 2, 1, 4, 1, 0, 2] }, prior: { shape: 9, rate: 2 } },
};
const figure = { figure: { name: "update", counts: "2 1", controls: "shape" } };
const widgets = [model, figure].map((own, key) =>
  createElement(ANY_RENDERERS.anywidget, {
    key,
    node: { type: "anywidget", esm: "/poisson-lab-widget.js", model: own },
  }),
);
createRoot(document.querySelector("main")).render(widgets);
