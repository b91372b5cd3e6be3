// What is counted, and per what.
import { fill, plain } from "./format.js";

/** @import { Naming } from "../api/types.js" */
/** @import { Words } from "./index.js" */
/** @typedef {{ words: Words, shown: { naming?: Naming | null }, options?: { event?: string, unit?: string } }} Namer A figure's own names come first. */

/** An exposure, to two decimals or four digits. @param {number} amount */
export const amountText = (amount) => (amount < 100 ? plain(amount, 4) : plain(Number(amount.toFixed(2))));

/** Such as "minute", or with `amount`, "2 minutes". Empty if it has no name. @param {Namer} namer @param {number} [amount] */
export function unitName({ words, shown, options }, amount) {
  const { unit: typed, time = "", size = 1 } = shown.naming ?? {};
  const unit = options?.unit ?? typed?.trim();
  const [one, many] = unit ? [unit] : Object.hasOwn(words.timeUnits, time) ? Object(words.timeUnits)[time] : [];
  const total = (amount ?? 1) * (options?.unit ? 1 : size);
  if (!one || (amount === undefined && total === 1)) return one ?? "";
  return `${amountText(total)} ${total === 1 ? one : (many ?? `× ${one}`)}`;
}

/** @param {Namer} namer */
export const eventName = ({ shown, options }) => options?.event ?? shown.naming?.event?.trim() ?? "";

/** Such as "errors per hour". Empty if neither has a name. @param {Namer} namer */
export function rateMeasure(namer) {
  const [event, unit] = [eventName(namer), unitName(namer)];
  return unit ? fill(namer.words.axes.per, { event: event || namer.words.axes.events, unit }) : event;
}
