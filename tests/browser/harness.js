// A studio on a free loopback port, and Chromium to visit it. Each *.test.js here, or all.js, is
// run by `node --test`, with PUZZLESMITH naming the program if it is not build/puzzlesmith.

import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {existsSync, mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {delimiter, join} from 'node:path';
import {after} from 'node:test';
import {fileURLToPath} from 'node:url';
import {HtmlValidate} from 'html-validate';
import {chromium} from 'playwright-core';

export const program =
  process.env.PUZZLESMITH ?? fileURLToPath(new URL('../../build/puzzlesmith', import.meta.url));

export class Studio {
  /** It holds the store `sets.db` and the settings. */
  folder = mkdtempSync(join(tmpdir(), 'puzzlesmith-'));
  /** Such as "http://127.0.0.1:40123". It stays the same after a restart. */
  url = '';
  #process;

  /** With settings such as "show_solution=no". */
  async start(...settings) {
    const port = this.url ? new URL(this.url).port : 0;
    this.#process = spawn(program, [
      'serve', '--store', 'sets.db', '--settings', 'studio.conf', '--threads', '1',
      `port=${port}`, 'listen=127.0.0.1', ...settings,
    ], {cwd: this.folder, stdio: ['ignore', 'ignore', 'pipe']});
    let said = '';
    this.url = await new Promise((resolve, reject) => {
      this.#process.stderr.on('data', (text) => {
        const address = (said += text).match(/open at (\S+)\n/);
        if (address) resolve(address[1]);
      });
      this.#process.on('error', reject).on('close', () => reject(new Error(said)));
    });
  }

  /** With the signal 0, it only waits for the end. */
  async stop(signal = 'SIGTERM') {
    if (this.#process.exitCode !== null || this.#process.signalCode !== null) return;
    this.#process.kill(signal);
    await once(this.#process, 'exit');
  }
}

/** A studio that lasts as long as the test. */
export async function openStudio(test, ...settings) {
  const studio = new Studio();
  test.after(async () => {
    await studio.stop();
    rmSync(studio.folder, {recursive: true, force: true, maxRetries: 5});
  });
  await studio.start(...settings);
  return studio;
}

let browser;
after(async () => (await browser)?.close());

/**
 * The address bar's pop-ups cost each window a renderer of their own. This list takes the place of
 * Playwright's, so it also names what would reach for the network or hold a page back.
 */
const unwantedFeatures = [
  'WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'AimEnabled', 'LensOverlay',
  'HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'MediaRouter', 'NetworkTimeServiceQuerying',
  'OptimizationHints', 'PreconnectToSearch', 'PaintHolding', 'DestroyProfileOnBrowserClose',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
];

function launch() {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
    .find(existsSync);
  assert.ok(executablePath, 'chromium is not on the PATH');
  const args = ['--disable-gpu', '--disable-quic', `--disable-features=${unwantedFeatures}`];
  return chromium.launch({executablePath, args});
}

/**
 * A page whose relative addresses are the studio's, with any options of Playwright's contexts. The
 * test fails if a script throws or breaks the content security policy.
 */
export async function openPage(test, studio, options = {}) {
  browser ??= launch();
  const context = await (await browser).newContext({baseURL: studio.url, ...options});
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

const validator = new HtmlValidate({extends: ['html-validate:standard']});

/** Checks the HTML that the server sends for the page's address, before any script has run. */
export async function assertValid(page) {
  const report = await validator.validateString(await (await fetch(page.url())).text());
  const faults = report.results.flatMap((result) => result.messages);
  assert.deepEqual(faults.map((fault) => `${page.url()}:${fault.line}: ${fault.message}`), []);
}

export const cell = (page, name) => page.locator(`[data-cell=${name}]`);
export const cellsWith = (page, tone) =>
  page.locator(`[data-cell].${tone}`).evaluateAll((all) => all.map((each) => each.dataset.cell));
export const verdict = (page, word) => page.locator(`#findings[data-verdict=${word}]`).waitFor();
export const says = (page, id, words) => page.locator(`#${id}`, {hasText: words}).waitFor();
export const button = (page, name) => page.getByRole('button', {name, exact: true});
export const press = (page, name) => button(page, name).press('Enter');

export async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.press('Enter')]);
  return file;
}

/** A genre's desk, with any puzzle on it. */
export async function openDesk(t, genre, puzzle, options) {
  const studio = await openStudio(t);
  const page = await openPage(t, studio, options);
  await page.goto(`/desk/${genre}${puzzle ? `#${new URLSearchParams({puzzle})}` : ''}`);
  await page.locator('#desk:not([inert])').waitFor();
  return {studio, page};
}
