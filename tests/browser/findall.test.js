import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';
import {assertValid, button, openDesk, says} from './harness.js';

const cell = (page, name) => page.locator(`#board [data-cell=${name}]`);
const textOf = (name) =>
  readFileSync(new URL(`../../examples/findall/${name}`, import.meta.url), 'utf8');

test('a packing is drawn, counted, checked against a list and played', async (t) => {
  const {page} = await openDesk(t, 'findall');
  await assertValid(page);
  for (const [id, size] of [['board-rows', '2'], ['board-columns', '4']]) {
    await page.fill(`#${id}`, size);
    await page.press(`#${id}`, 'Tab');
  }
  await page.getByLabel('Add pieces').fill('3 dominoes');
  await button(page, 'Add').click();
  await says(page, 'evidence', 'The board has 8 cells, and the pieces cover 6.');
  await cell(page, 'r1c4').click();
  await cell(page, 'r2c4').press('Enter');
  await says(page, 'verdict', '3 solutions');
  await says(page, 'count-distinct', '2');
  await button(page, 'Next solution').click();
  await says(page, 'solution-place', 'Solution 1');
  assert.equal(await page.locator('#board .laid').count(), 6);

  await page.getByRole('tab', {name: 'List'}).click();
  await page.fill('#list', 'abc\nabc\n\nxyz\nxyz\n\naaa\nbbb');
  await button(page, 'Check the list').click();
  await says(page, 'audit', 'The list has 3, and misses 2 solutions.');
  await says(page, 'audit', 'Line 4 repeats line 1.');
  await says(page, 'audit', 'Line 7 is no solution');

  await page.check('#distinct');
  await says(page, 'verdict', '2 solutions');
  await page.check('#mode-play');
  const lay = async (...moves) => {
    await page.click('#piece-0');
    for (const move of moves) {
      await (move === 'r' ? page.keyboard.press('r') : cell(page, move).click());
    }
  };
  await lay('r1c1', 'r2c1', 'r', 'r1c3');
  await says(page, 'game-state', '1 found');
  await page.click('#play-clear');
  await lay('r1c3', 'r2c3', 'r', 'r1c1');
  await says(page, 'hint-text', 'You have found that one already.');
  await page.click('#play-clear');
  await lay('r', 'r1c2');
  await page.click('#hint');
  await page.locator('#board .laid').nth(3).waitFor();
  await page.click('#hint');
  await says(page, 'game-state', 'All 2 found');
});

test('a matrix is opened, counted up to symmetry and repaired', async (t) => {
  const {page} = await openDesk(t, 'findall', textOf('queens.dlx'));
  await says(page, 'verdict', '92 solutions');
  await says(page, 'count-distinct', '12');
  await button(page, 'Repair').click();
  await says(page, 'verdict', 'Unique');
  await button(page, 'Next solution').click();
  await says(page, 'solution-place', 'Solution 1');
  assert.equal(await page.locator('#options :checked').count(), 8);
});
