import assert from 'node:assert/strict';
import {test} from 'node:test';
import {fileURLToPath} from 'node:url';
import {assertValid, button, download, openDesk, says, verdict} from './harness.js';

/** The middle of a cell, from 1, on a grid of this size. */
async function pointAt(page, [width, height], row, column) {
  const box = await page.locator('#paper').boundingBox();
  return [
    box.x + (box.width * (column - 0.5)) / width,
    box.y + (box.height * (row - 0.5)) / height,
  ];
}

test('a drawing is found ambiguous, repaired, explained and replaced by an image', async (t) => {
  const {page} = await openDesk(t, 'nonogram');
  await assertValid(page);
  await says(page, 'verdict', 'An empty grid');
  const at = (row, column) => pointAt(page, [15, 15], row, column);
  await page.mouse.move(...(await at(10, 3)));
  await page.mouse.down();
  await page.mouse.move(...(await at(10, 9)));
  await page.mouse.up();
  await says(page, 'evidence', 'Line logic alone');
  assert.equal(await page.locator('#clues g').nth(9).textContent(), '7');

  await page.mouse.click(...(await at(1, 13)));
  for (const key of ['ArrowDown', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await says(page, 'evidence', 'r1c13, r1c14, r2c13, r2c14');
  await says(page, 'solution-count', '2');
  await says(page, 'doubt-count', '4');
  await button(page, 'Repair').click();
  await says(page, 'desk-notice', 'Flipped 1 cell. No repair is smaller.');
  await verdict(page, 'unique');

  await page.getByRole('tab', {name: 'Explain'}).click();
  await page.click('#explain');
  await says(page, 'step-text', 'has no runs');
  await page.getByRole('tab', {name: 'Clues'}).click();
  await page.fill('#row-clues', '2\n1');
  await page.fill('#column-clues', '1\n1');
  await button(page, 'Use these clues').click();
  await says(page, 'evidence', 'The sums disagree');

  await page.click('[data-opens=open-dialog]');
  await page.getByText('How to trace').click();
  await page.getByLabel('Number of colours').fill('3');
  await page.setInputFiles(
    '#open-file',
    fileURLToPath(new URL('../nonogram/flag.png', import.meta.url)),
  );
  await says(page, 'size', '3×4');
  assert.equal(await page.locator('#inks path').count(), 3);
  await button(page, 'Print').click();
  assert.equal(
    (await download(page, button(page, 'Download'))).suggestedFilename(),
    'nonogram.non',
  );
});

test('a game is won by any picture that fits, and hints correct mistakes', async (t) => {
  const twins = 'nonogram 2x2 rows=1/1 columns=1/1 goal=10/01';
  const {page} = await openDesk(t, 'nonogram', twins, {
    hasTouch: true,
    viewport: {width: 390, height: 800},
  });
  await page.check('#mode-play');
  await page.touchscreen.tap(...(await pointAt(page, [2, 2], 1, 2)));
  await page.touchscreen.tap(...(await pointAt(page, [2, 2], 2, 1)));
  await says(page, 'game-state', 'Solved!');

  const puzzle = 'nonogram 2x3 rows=3/1 columns=2/1/1';
  await page.goto(`/desk/nonogram#${new URLSearchParams({puzzle, mode: 'play'})}`);
  await says(page, 'game-state', 'Playing');
  await page.touchscreen.tap(...(await pointAt(page, [3, 2], 2, 3)));
  await page.click('#play-check');
  await says(page, 'hint-text', '1 mistake');
  for (const words of ['r2c3 is wrong', 'Row 1 (3) has no room', 'Column 1 (2)']) {
    await page.click('#hint');
    await says(page, 'hint-text', words);
    await page.click('#hint-take');
  }
  await says(page, 'game-state', 'Solved!');
});
