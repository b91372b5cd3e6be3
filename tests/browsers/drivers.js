// Three browsers behind one small interface. `selector` is looked up in the element's shadow root.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { installDebianPackages } from "../../scripts/browser.js";
import { findProgram } from "../../scripts/shell.js";
import { launchChromium } from "../support/browser.js";
import { freePort, start, untilAnswering } from "../support/tools.js";

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} open
 * @property {(action: Function, argument?: unknown) => Promise<any>} evaluate
 * @property {(selector: string) => Promise<unknown>} click
 * @property {(text: string) => Promise<unknown>} type Real key presses, to whatever has the focus.
 * @property {(selector: string, path: string) => Promise<unknown>} chooseFile
 * @property {() => Promise<unknown>} close
 */

function centred(selector) {
  const element = document.querySelector("poisson-lab").shadowRoot.querySelector(selector);
  // Anywhere else it might lie under the bar.
  element.scrollIntoView({ block: "center", behavior: "instant" });
  return element;
}

function program(names, debianPackages) {
  if (!findProgram(names)) installDebianPackages(debianPackages);
  return findProgram(names);
}

/** Playwright and Puppeteer agree on this much. @returns {Promise<Driver>} */
async function scripted(browser) {
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    evaluate: (action, argument) => page.evaluate(action, argument),
    click: async (selector) => (await page.evaluateHandle(centred, selector)).click(),
    type: (text) => page.keyboard.type(text),
    async chooseFile(selector, path) {
      const input = await page.evaluateHandle(centred, selector);
      await (input.setInputFiles ?? input.uploadFile).call(input, path);
    },
    close: () => browser.close(),
  };
}

export const chromium = async () => scripted(await launchChromium());

export async function firefox(preferences = {}) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: program(["firefox-esr", "firefox"], ["firefox-esr"]),
    // Puppeteer turns this off, and then a page that cannot work from disk passes.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true, ...preferences },
  });
  return scripted(browser);
}

const miniBrowser = () =>
  readdirSync("/usr/lib")
    .map((architecture) => join("/usr/lib", architecture, "webkit2gtk-4.1/MiniBrowser"))
    .find(existsSync);

/** @returns {Promise<Driver>} */
export async function webkit() {
  const server = program(["WebKitWebDriver"], ["webkit2gtk-driver"]);
  const withDisplay = program(["xvfb-run"], ["xvfb", "xauth"]);
  const port = await freePort();
  const stop = start([withDisplay, "--auto-servernum", server, "--host=127.0.0.1", `--port=${port}`]);

  async function send(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  async function newSession() {
    await untilAnswering(`http://127.0.0.1:${port}/status`);
    const options = { binary: miniBrowser(), args: ["--automation"] };
    return send("", { capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } } });
  }
  const { sessionId } = await newSession().catch(async (error) => {
    await stop();
    throw error;
  });
  const command = (path, body, method) => send(`/${sessionId}${path}`, body, method);
  const evaluate = (action, argument = null) =>
    command("/execute/sync", { script: `return (${action})(...arguments)`, args: [argument] });
  async function onElement(selector, action, body) {
    const [reference] = Object.values(await evaluate(centred, selector));
    await command(`/element/${reference}/${action}`, body);
  }
  return {
    open: (url) => command("/url", { url }),
    evaluate,
    click: (selector) => onElement(selector, "click", {}),
    chooseFile: (selector, path) => onElement(selector, "value", { text: path }),
    type(text) {
      const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return command("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    close: () => command("", undefined, "DELETE").finally(stop),
  };
}
