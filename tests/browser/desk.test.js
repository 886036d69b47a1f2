import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';
import {fileURLToPath} from 'node:url';
import {assertValid, button, cell, cellsWith, download, openDesk, openPage} from './harness.js';
import {press, program, says, verdict} from './harness.js';

const example = (name) => fileURLToPath(new URL(`../../examples/sudoku/${name}`, import.meta.url));
const textOf = (name) => readFileSync(example(name), 'utf8');
const run = (input, ...words) => execFileSync(program, words, {input, encoding: 'utf8'}).trim();
const wordsIn = async (download) =>
  execFileSync('pdftotext', ['-layout', await download.path(), '-'], {encoding: 'utf8'});

/** The puzzle as the desk would share it. */
async function sharedLink(page, mode) {
  await press(page, 'Share');
  const link = await page.inputValue(`#share-${mode}`);
  await page.keyboard.press('Escape');
  return link;
}

const puzzleIn = (link) => new URLSearchParams(link.split('#')[1]).get('puzzle');

test('a broken Sudoku is fixed and printed, by keyboard alone', async (t) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const {page} = await openDesk(t, 'sudoku', '', {permissions});
  await assertValid(page);
  await page.setViewportSize({width: 1000, height: 720});
  assert.ok((await page.locator('.masthead').boundingBox()).height < 70, 'one row of links');
  await page.evaluate((text) => navigator.clipboard.writeText(text), textOf('ambiguous.sdk'));
  await page.keyboard.press('Control+v');
  await verdict(page, 'multiple');
  await says(page, 'solution-count', /^2$/);
  assert.deepEqual(await cellsWith(page, 'differs'), ['r5c2', 'r5c7', 'r6c2', 'r6c7']);
  assert.match(await cell(page, 'r5c2').getAttribute('aria-label'), /[23] or [23]/);

  await cell(page, 'r1c1').focus();
  await page.keyboard.press('4');
  await verdict(page, 'none');
  assert.ok((await cellsWith(page, 'conflict')).includes('r1c1'));
  await page.keyboard.press('Control+z');
  await verdict(page, 'multiple');
  await page.keyboard.press('Control+y');
  await verdict(page, 'none');

  await press(page, 'Repair');
  await verdict(page, 'unique');
  await says(page, 'needless-count', /^\d+$/);
  const needless = run(puzzleIn(await sharedLink(page, 'set')), 'minimize', '--list');
  assert.deepEqual(await cellsWith(page, 'needless'), needless.match(/r\dc\d/g));
  await press(page, 'Minimise');
  await says(page, 'needless-count', 'none');
  const fixed = puzzleIn(await sharedLink(page, 'set'));
  assert.equal(run(fixed, 'minimize', '--list'), 'minimal');

  await page.fill('#desk-title', '<b>Mended');
  await press(page, 'Print');
  const file = await download(page, button(page, 'PDF to print'));
  assert.equal(file.suggestedFilename(), 'b Mended.pdf');
  const printed = await wordsIn(file);
  assert.match(printed, /<b>Mended/);
  assert.equal(printed.replace(/\D/g, ''), fixed.replaceAll('.', ''));
});

test('a late answer is dropped, and one that is cut short is unknown', async (t) => {
  const {page} = await openDesk(t, 'sudoku', textOf('ambiguous.sdk'));
  await verdict(page, 'multiple');
  // The answer for the first edit is held back, and comes even though it has been given up.
  await page.evaluate(() => {
    const usual = window.fetch;
    window.fetch = async (address, request) => {
      window.fetch = usual;
      const answer = await (await usual(address, {...request, signal: null})).json();
      await new Promise((resolve) => (window.release = resolve));
      return {
        ok: true,
        headers: new Headers({'Content-Type': 'application/json'}),
        json: async () => answer,
      };
    };
  });
  await cell(page, 'r1c1').press('4');
  await page.locator('[data-cell=r1c1].clue').waitFor();
  assert.equal(await page.textContent('#verdict'), 'Checking…');
  assert.deepEqual(await cellsWith(page, 'differs'), []);
  await page.waitForFunction(() => window.release);
  await page.keyboard.press('Control+z');
  await cell(page, 'r5c2').press('2');
  await verdict(page, 'unique');
  await page.evaluate(() => window.release());
  assert.equal(await page.textContent('#verdict'), 'Unique');
  assert.deepEqual(await cellsWith(page, 'conflict'), []);

  const results = [{verdict: 'unknown', count: '0', exact: false, cutoff: 'memory'}];
  await page.route(/\/api\/v1\/check\?/, (route) => route.fulfill({json: {results}}));
  await page.keyboard.press('Delete');
  await verdict(page, 'unknown');
  assert.equal(await page.textContent('#solution-count'), 'unknown');
  await press(page, 'Search longer');
  await says(page, 'solution-count', /^2$/);
});

test('every layout comes back from the desk as it went in, on a phone', async (t) => {
  const {page} = await openDesk(t, 'sudoku', '', {viewport: {width: 360, height: 700}});
  const numbers = run('', 'generate', '--layout', '6x6/3x2', '--symbols', 'numbers', '--diagonals');
  const files = ['samurai', 'x-samurai', 'sohei', 'giant', 'pencil-marks'];
  for (const text of [...files.map((name) => textOf(`${name}.txt`)), numbers]) {
    const buffer = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
    await press(page, 'Open');
    await page.setInputFiles('#open-file', {name: 'puzzle.txt', mimeType: 'text/plain', buffer});
    await page.locator('#open-dialog').waitFor({state: 'hidden'});
    await verdict(page, 'unique');
    assert.equal(run(puzzleIn(await sharedLink(page, 'set')), 'convert'), run(text, 'convert'));
    await says(page, 'needless-count', /^(\d+|none|–)$/);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
  await press(page, 'Open');
  await page.fill('#open-text', textOf('ambiguous.sdk').replace('.52....7.', '.52....7'));
  await page.locator('#open-form').getByRole('button', {name: 'Open'}).click();
  await says(page, 'open-fault', /^Line \d.* 8 cells/);

  await page.fill('#open-text', textOf('../logic/open.logic'));
  await page.locator('#open-form').getByRole('button', {name: 'Open'}).click();
  await page.getByRole('link', {name: 'the Logic grid desk'}).click();
  await says(page, 'count-solutions', /^2$/);
});

test('a puzzle is generated, rated, plotted and explained, and a long job cancelled', async (t) => {
  const {page} = await openDesk(t, 'sudoku', '');
  await page.getByRole('tab', {name: 'New'}).click();
  await page.selectOption('[name=difficulty]', 'easy');
  await press(page, 'Generate');
  await verdict(page, 'unique');
  const puzzle = puzzleIn(await sharedLink(page, 'set'));
  await page.selectOption('#new-layout', '25x25');
  await page.selectOption('[name=difficulty]', 'extreme');
  await press(page, 'Generate');
  await says(page, 'desk-jobs', /\d s/);
  await page.locator('#desk-jobs button').click();
  await says(page, 'desk-notice', 'cancelled');

  await page.getByRole('tab', {name: 'Rate'}).click();
  await press(page, 'Rate on both scales');
  await says(page, 'human-rating', `SE ${run(puzzle, 'rate').split('\t')[0]}`);
  await says(page, 'chaos-rating', /η -?\d/);
  await press(page, 'Trajectories');
  await page.waitForFunction(() => document.querySelector('#plots img')?.naturalWidth > 0);

  await page.getByRole('tab', {name: 'Explain'}).click();
  await press(page, 'Explain');
  await press(page, 'Next');
  const [sentence, , , change] = run(puzzle, 'explain').split('\n')[1].split('\t');
  assert.equal(await page.textContent('#step-text'), sentence);
  assert.deepEqual(await cellsWith(page, 'target'), [change.split('=')[0]]);
  await cell(page, change.split('=')[0]).press('1');
  assert.ok(await page.isHidden('#steps'));
  assert.equal(await page.locator('#plots img').count(), 0);
});

test('a shared puzzle is played to the end, with marks and hints', async (t) => {
  const puzzle = run(textOf('x-wing.txt'), 'convert');
  const solution = run(puzzle, 'solve');
  const {page} = await openDesk(t, 'sudoku', puzzle);
  const link = await sharedLink(page, 'play');
  await page.goto('/collections');
  await page.goto(link);
  await says(page, 'game-state', '53 cells to go');
  assert.deepEqual(await cellsWith(page, 'forced'), []);
  await cell(page, 'r1c1').press('Shift+Digit1');
  await page.keyboard.press('Shift+Digit3');
  await cell(page, 'r1c2').press('1');
  await page.reload();
  await says(page, 'game-state', '52 cells to go');
  assert.equal(await cell(page, 'r1c1').textContent(), '3');
  await press(page, 'Hint');
  await says(page, 'hint-text', '1 mistake');
  assert.deepEqual(await cellsWith(page, 'wrong'), ['r1c2']);
  await cell(page, 'r1c2').press('Delete');
  await press(page, 'Hint');
  await press(page, 'Fill it in');
  await says(page, 'game-state', '52 cells to go');
  for (const [index, digit] of [...solution].entries()) {
    if (puzzle[index] !== '.') continue;
    await cell(page, `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`).focus();
    await page.keyboard.press(digit);
  }
  await says(page, 'game-state', 'Solved');
});

test('what is shown as saved outlives kill -9, and makes a book without scripts', async (t) => {
  const {studio, page} = await openDesk(t, 'sudoku', textOf('ambiguous.sdk'));
  await page.keyboard.press('Control+s');
  await page.fill('#save-title', 'Draft');
  await page.fill('#save-name', 'Sunday');
  await page.keyboard.press('Enter');
  await says(page, 'save-status', /^Saved in Sunday/);
  await cell(page, 'r5c2').press('2');
  await says(page, 'save-status', /^Changed/);
  await page.keyboard.press('Control+s');
  await says(page, 'save-status', /^Saved in Sunday/);
  await studio.stop('SIGKILL');
  await cell(page, 'r1c1').press('7');
  await page.keyboard.press('Control+s');
  await says(page, 'desk-notice', 'Not saved');
  assert.match(await page.textContent('#save-status'), /^Changed/);
  await studio.start();

  const plain = await openPage(t, studio, {javaScriptEnabled: false});
  await plain.goto('/collections');
  await assertValid(plain);
  await plain.getByRole('link', {name: 'Sunday'}).click();
  await plain.fill('textarea', textOf('samurai.txt'));
  await button(plain, 'Add').click();
  await says(plain, 'content', '2 puzzles');
  await assertValid(plain);
  const saved = await plain.getByRole('link', {name: 'Draft'}).getAttribute('href');
  await button(plain, 'Make the book').click();
  const file = await download(plain, plain.getByRole('link', {name: 'Download the PDF'}));
  await assertValid(plain);
  assert.match(await wordsIn(file), /Sunday[^]*Solutions/);

  await page.goto(saved);
  await page.locator('[data-cell=r1c1].forced').waitFor();
  assert.ok((await cellsWith(page, 'clue')).includes('r5c2'));
  assert.equal(await page.inputValue('#desk-title'), 'Draft');
});
