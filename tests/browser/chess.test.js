import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';
import {assertValid, button, cell, openDesk, says, verdict} from './harness.js';

const manOn = (page, square) => cell(page, square).getAttribute('data-man');

test('a problem is set up, seen to be cooked, repaired, read and played', async (t) => {
  const {page} = await openDesk(t, 'chess');
  await assertValid(page);
  await cell(page, 'e8').dragTo(cell(page, 'h8'));
  await button(page, 'white rook').click();
  await cell(page, 'a2').click();
  await cell(page, 'b1').press('R');
  await verdict(page, 'cooked');
  await says(page, 'evidence', '2 solutions: Rb7, Ra7.');
  assert.equal(await page.locator('.arrows .cook').count(), 2);

  await page.getByRole('tab', {name: 'Improve'}).click();
  await page.getByLabel('The key to keep').fill('Ra7');
  await button(page, 'Repair').click();
  await page.locator('#suggestions button').first().click();
  await verdict(page, 'sound');

  await page.evaluate(() => (location.hash = 'puzzle=8/8/1p6/8/8/2Q3N1/p4KR1/1k5r+%232'));
  await page.getByRole('tab', {name: 'Solution'}).click();
  await button(page, '1...a1=B').first().click();
  assert.deepEqual([await manOn(page, 'e3'), await manOn(page, 'a1')], ['K', 'b']);

  await page.check('#mode-play');
  await cell(page, 'f2').dragTo(cell(page, 'f3'));
  await says(page, 'hint-text', 'A good try, but 1...Rf1+!');
  for (const square of ['f2', 'e3', 'c3', 'e1']) await cell(page, square).click();
  await says(page, 'game-state', 'Solved');
});

test('each twin has its own diagram, and an impossible one is named', async (t) => {
  const text = readFileSync(new URL('../../examples/chess/twins.inp', import.meta.url), 'utf8');
  const [, from, to] = text.match(/Move (\w\d) (\w\d)/);
  const {page} = await openDesk(t, 'chess', text);
  await verdict(page, 'sound');
  const man = await manOn(page, from);
  await page.selectOption('#twin', 'b)');
  assert.deepEqual([await manOn(page, from), await manOn(page, to)], ['', man]);
  await page.selectOption('#twin', 'a)');
  await cell(page, 'h1').press('P');
  await says(page, 'evidence', 'a pawn stands on h1');
});
