// SVG nodes that are kept from one drawing to the next, and touched only where they differ.

/** @typedef {Record<string, string | number | undefined>} Attributes */

/** @type {WeakMap<Element, Attributes>} */
const written = new WeakMap();

/** An attribute that was written before and is now left out is removed. @param {Element} element @param {Attributes} attributes */
export function write(element, attributes) {
  const before = written.get(element) ?? {};
  for (const name in before)
    if (before[name] !== undefined && attributes[name] === undefined) element.removeAttribute(name);
  for (const name in attributes) {
    const value = attributes[name];
    if (value !== before[name] && value !== undefined) element.setAttribute(name, String(value));
  }
  written.set(element, attributes);
}

/** @param {string} name @param {Attributes} attributes @param {...(Node | string)} children */
export function svgElement(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  write(element, attributes);
  element.append(...children);
  return element;
}

/**
 * Gives `group` one child for each item, reusing those that it has.
 * @param {Element} group
 * @param {string} name
 * @param {Array<{ text?: string } & Attributes>} items
 */
export function fillGroup(group, name, items) {
  for (const [i, { text, ...attributes }] of items.entries()) {
    const child = group.children[i] ?? group.appendChild(svgElement(name, {}, ...(text === undefined ? [] : [""])));
    write(child, attributes);
    if (child.firstChild && child.firstChild.nodeValue !== text) child.firstChild.nodeValue = text ?? "";
  }
  while (group.children.length > items.length) group.lastElementChild?.remove();
}
