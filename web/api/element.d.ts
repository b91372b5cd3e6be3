import type { Result, Spec } from "./index.js";

export interface PoissonLabElement extends HTMLElement {
  spec: Spec;
  addEventListener(type: "result", listener: (event: CustomEvent<Result>) => void, options?: AddEventListenerOptions): void;
  addEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "poisson-lab": PoissonLabElement;
  }
}
