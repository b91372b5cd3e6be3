// What a figure is: a name, the views that it needs, its marks and its description.

/** @import { Views } from "../../build/wasm/core.js" */
/** @import { Spec } from "../api/types.js" */
/** @import { ViewName } from "../engine/protocol.js" */
/** @import { Words } from "../i18n/index.js" */
/** @import { Scene } from "../plot/scene.js" */

/**
 * @typedef {object} Options What the page that places a figure chooses.
 * @property {string[]} [controls]
 * @property {string[]} [curves]
 * @property {number[]} [xRange]
 * @property {number[]} [yRange]
 * @property {string} [event]
 * @property {string} [unit]
 * @property {boolean} [greek]
 * @property {string} [parameter]
 * @property {number} [zoom] The one that it starts at.
 * @property {boolean} [bare] No prose of ours is around it, so it has no caption and gives its own warnings.
 * @property {boolean} [enlarged]
 */

/**
 * @typedef {object} Choices What its reader chooses.
 * @property {number} zoom
 * @property {string[]} off
 * @property {string | null} single
 * @property {boolean} locked
 * @property {number} step
 * @property {boolean} playing
 * @property {string} [sampler]
 */

/**
 * @template {ViewName} [Name=ViewName]
 * @typedef {{ words: Words, shown: Spec, views: Pick<Views, Name>, options: Options, choices: Choices, hasSample: boolean, moreDigits: number }} Look
 */

/** @typedef {{ grade: string, headline: string, text: string }} Note */

/**
 * @template {ViewName} [Name=ViewName]
 * @typedef {object} Figure
 * @property {string} name
 * @property {Name[]} views
 * @property {(words: Words, look?: Look<Name>) => string} title
 * @property {(look: Look<Name>) => string | false} [absent] Why there is nothing to draw, if so. Then nothing below is called.
 * @property {(look: Look<Name>) => string} describe With the current numbers, for those who cannot see it.
 * @property {(look: Look<Name>) => Scene} [scene]
 * @property {(look: Look<Name>) => unknown} [content] In place of a scene.
 * @property {(look: Look<Name>) => Note[]} [notes] What must be said wherever it is shown.
 * @property {(look: Look<Name>) => number} [zooms]
 * @property {(look: Look<Name>, choose: (changes: Partial<Choices>) => void) => unknown} [player]
 * @property {(look: Look<Name>) => number} [lastStep]
 * @property {string[]} [curves] The marks that a page may choose among.
 * @property {string[]} [controls] Its sliders when enlarged, if it was given none; the data's and the prior's by default.
 * @property {"short" | "tall"} [stature] Within a section.
 * @property {boolean} [beforeData] It does not show the data.
 * @property {boolean} [showsProgress] During a long run it shows each chain's.
 * @property {boolean} [anyParameter] It takes the option `parameter`.
 */

/**
 * Checks that a figure reads only the views that it asks for.
 * @template {ViewName} Name
 * @param {Figure<Name>} figure
 */
export const define = (figure) => /** @type {Figure} */ (/** @type {unknown} */ (figure));
