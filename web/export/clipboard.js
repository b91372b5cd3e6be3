/**
 * Whether the text reached the clipboard. Call it within the click: Safari refuses once anything has been awaited.
 * @param {string | Promise<string>} text
 */
export async function copyText(text) {
  try {
    if (typeof text === "string") await navigator.clipboard.writeText(text);
    else if (typeof ClipboardItem === "undefined") await navigator.clipboard.writeText(await text);
    else {
      const blob = text.then((made) => new Blob([made], { type: "text/plain" }));
      await Promise.all([navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]), blob]);
    }
    return true;
  } catch {
    return false;
  }
}
