// What the build supplies by wrapping the bundle in a named function (scripts/bundle.js).

export const version = POISSON_LAB_VERSION;

/** The script that is running, so that it can be saved without a request. */
export const ownScript = () => `(${poissonLabBundle})();\n`;

/** The licences, which open that function as a comment. */
export const notices = () =>
  ownScript()
    .match(/\/\*!([\s\S]*?)\*\//)?.[1]
    .trim() ?? "";
