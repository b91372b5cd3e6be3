import type { Result, Spec } from "./index.js";

export interface PoissonLabEventMap extends HTMLElementEventMap {
  /** Fired once the figures on screen show the result. */
  result: CustomEvent<Result>;
  /** Fired by an exercise, once an answer is marked. */
  answer: CustomEvent<{ correct: boolean; ask: string; text: string; verdict: string }>;
}

type Listener<Type extends keyof PoissonLabEventMap> = (
  this: PoissonLabElement,
  event: PoissonLabEventMap[Type],
) => void;

export interface PoissonLabElement extends HTMLElement {
  /** Read with every default filled in. Setting it replaces the whole spec. */
  spec: Spec;
  addEventListener<Type extends keyof PoissonLabEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<EventTarget["addEventListener"]>): void;
  removeEventListener<Type extends keyof PoissonLabEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<EventTarget["removeEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "poisson-lab": PoissonLabElement;
    "poisson-figure": PoissonLabElement;
    "poisson-exercise": PoissonLabElement;
    "poisson-value": PoissonLabElement;
  }
}
