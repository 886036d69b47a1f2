import assert from 'node:assert/strict';
import {test} from 'node:test';
import {assertValid, button, cell, cellsWith, openDesk, press, says, verdict} from './harness.js';

/** A point of a 4×4 grid. Whole rows and columns are the middles of cells, and 0 is the margin. */
async function pointAt(page, [row, column]) {
  const box = await page.locator('#sheet').boundingBox();
  return [box.x + (box.width * (column + 0.5)) / 6, box.y + (box.height * (row + 0.5)) / 6];
}

async function draw(page, tool, first, ...rest) {
  await page.selectOption('#tool', tool);
  await page.mouse.move(...(await pointAt(page, first)));
  await page.mouse.down();
  for (const place of rest) await page.mouse.move(...(await pointAt(page, place)));
  await page.mouse.up();
}

/** Waits until the address holds a puzzle that ends so. */
const endsWith = (page, statements) =>
  page.waitForURL(({hash}) =>
    new URLSearchParams(hash.slice(1)).get('puzzle')?.endsWith(statements),
  );

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a variant is drawn, broken, mended, saved and played', async (t) => {
  const viewport = {width: 1280, height: 900};
  // The Sudoku desk would lose a variant's rules, so it hands one on.
  const {page} = await openDesk(t, 'sudoku', '', {viewport});
  await page.click('[data-opens=open-dialog]');
  await page.fill('#open-text', 'variant 4x4');
  await page.locator('#open-form [type=submit]').press('Enter');
  await says(page, 'sentences', '1 to 4');
  await assertValid(page);
  await draw(page, 'regions', [1, 1], [1, 3], [2, 2]);
  await endsWith(page, 'regions: 111..1..33443344');
  await type(page, 'Control+z');
  await draw(page, 'regions', [1, 3], [1, 1], [2, 1]);
  await endsWith(page, 'regions: 1112122233443344');
  await type(page, 'Control+z');
  await draw(page, 'thermometer', [1, 1], [1, 4]);
  await says(page, 'solution-count', '12');
  assert.equal(await cell(page, 'r2c1').textContent(), '34');

  await draw(page, 'cage', [2, 1], [3, 1]);
  await type(page, '1', '2');
  await says(page, 'evidence', 'cannot hold: the killer cage at r2c1.');
  assert.equal(await page.locator('#overlay .conflicting rect').count(), 2);
  await type(page, 'Backspace', 'Backspace', '5');
  await draw(page, 'ratio', [3, 1.4]);
  await draw(page, 'sandwich', [0, 3]);
  await type(page, '0');
  await endsWith(page, 'cage 5: r2c1 r3c1; ratio: r3c1 r3c2; sandwich 0: r0c3');

  await draw(page, 'X', [2, 2], [3, 3]);
  await says(page, 'desk-notice', 'needs two cells that share an edge');
  await draw(page, 'eraser', [0, 3]);
  await page.selectOption('#tool', 'arrow');
  await cell(page, 'r4c1').focus();
  await type(page, 'Shift+ArrowRight', 'ArrowRight', 'ArrowUp', 'Space', 'Enter');
  await endsWith(page, 'ratio: r3c1 r3c2; arrow: r4c1 / r4c1 r4c2 r3c3');
  await type(page, 'Control+z', 'Escape', 'ArrowUp', '1');
  await verdict(page, 'unique');
  await says(page, 'needless-count', 'none');
  await draw(page, 'odd', [1, 1]);
  await page.locator('#overlay .spare circle').waitFor();

  await page.fill('#desk-title', 'A <b>; "title"');
  await press(page, 'Save');
  await page.locator('#save-dialog[open]').waitFor();
  await page.locator('#save-form [type=submit]').press('Enter');
  await says(page, 'save-status', 'Saved in');
  await page.waitForURL(/saved=/);
  await page.reload();
  await says(page, 'sentences', 'black dot');
  await page.getByRole('tab', {name: 'Export'}).click();
  await button(page, 'SudokuPad link').click();
  await page.locator('#export-field').waitFor();
  const puzzle = await page.inputValue('#export-link');
  await page.goto(`/desk/variant#${new URLSearchParams({puzzle, mode: 'play'})}`);
  await endsWith(page, 'solution: 1234341221434321');

  // This fills every house, but not as the cage and the dot ask.
  const fill = async (rows) => {
    for (const [index, digit] of [...rows].entries()) {
      await cell(page, `r${(index >> 2) + 1}c${(index % 4) + 1}`).press(digit);
    }
  };
  await fill('1234341243212143');
  await says(page, 'game-state', 'Not quite');
  await page.click('#play-check');
  await says(page, 'hint-text', '8 mistakes');
  assert.ok((await cellsWith(page, 'wrong')).includes('r3c1'));
  await fill('1234341221434321');
  await says(page, 'game-state', 'Solved');
});
