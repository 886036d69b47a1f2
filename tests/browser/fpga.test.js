import assert from 'node:assert/strict';
import {test} from 'node:test';
import {fileURLToPath} from 'node:url';
import {
  assertValid, cell, cellsWith, openPage, openStudio, press, says, verdict,
} from './harness.js';

const example = (name) => fileURLToPath(new URL(`../../examples/sudoku/${name}`, import.meta.url));

test('a puzzle is loaded, sent to the simulated circuit and edited', async (t) => {
  const page = await openPage(t, await openStudio(t));
  await page.goto('/fpga');
  await page.locator('#desk:not([inert])').waitFor();
  await assertValid(page);
  await page.setInputFiles('#file', example('ambiguous.sdk'));
  await page.locator('[data-cell=r1c3].clue').waitFor();
  await press(page, 'Solve');
  await verdict(page, 'solvable');
  await says(page, 'race', /Cycles\d/);
  await says(page, 'clock', 'an assumed 50 MHz');
  await press(page, 'Check uniqueness');
  await verdict(page, 'multiple');
  assert.ok((await cellsWith(page, 'differs')).length >= 4);

  await cell(page, 'r1c1').press('4');
  await verdict(page, 'blank');
  await page.selectOption('[name=target]', 'large');
  await press(page, 'Solve');
  await verdict(page, 'none');

  await page.setInputFiles('#file', example('samurai.txt'));
  await cell(page, 'r21c21').waitFor();
  await press(page, 'Solve');
  await says(page, 'desk-notice', 'one grid, not overlaps');
});
