import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';
import {assertValid, button, download, openDesk, says, verdict} from './harness.js';

const square = (page, name) => page.locator(`#board [data-cell="${name}"]`);
const textOf = (name) =>
  readFileSync(new URL(`../../examples/logic/${name}`, import.meta.url), 'utf8');

test('a logic grid is written, mended, explained and played', async (t) => {
  const {page} = await openDesk(t, 'logic');
  await assertValid(page);
  await page.fill('#source', textOf('open.logic').replace('the fox.', 'the fxo.'));
  await says(page, 'evidence', "Line 8: unknown word 'fxo'; the nearest known word is 'fox'");
  await page.fill('#source', textOf('clash.logic'));
  await says(page, 'evidence', 'Clues 1, 3, 4 cannot all hold.');
  assert.equal(await page.locator('#clues .wrong').count(), 3);
  await page.fill('#source', `${textOf('open.logic')}Who owns the dog?`);
  await says(page, 'count-solutions', /^2$/);
  assert.equal(await page.locator('#board .open').count(), 8);

  await square(page, '0,0,2,0').click();
  await says(page, 'answers', 'Who owns the dog? Bob');
  assert.match(await page.inputValue('#source'), /4\. Ann goes with cat\./);
  await page.click('#undo');
  await verdict(page, 'multiple');
  await page.click('#redo');
  await says(page, 'evidence', 'each is needed');
  await page.click('#tab-explain');
  await page.click('#explain');
  await says(page, 'step-text', 'By clue 1');
  await says(page, 'clues .found', 'Ann lives directly');

  await page.check('#mode-play');
  await square(page, '0,0,1,0').click();
  await page.click('#play-check');
  await says(page, 'hint-text', '1 mistake.');
  await square(page, '0,0,1,0').click();
  await page.click('#hint');
  await says(page, 'hint-text', 'By clue');
  await square(page, '0,0,1,0').focus();
  const keys = 'Down Right o Down Right o Right Right Right o Up Left o Up Left o';
  for (const key of keys.split(' ')) {
    await page.keyboard.press(key === 'o' ? key : `Arrow${key}`);
  }
  await says(page, 'game-state', 'Solved');
  await says(page, 'game-answers', 'Bob');

  await page.check('#mode-set');
  await page.click('#tab-new');
  await page.selectOption('[name=theme]', 'own');
  await button(page, 'Generate').click();
  await says(page, 'desk-notice', 'A new puzzle');
  await page.selectOption('[name=theme]', 'market');
  await button(page, 'Generate').click();
  await says(page, 'board', 'Price');
  await page.click('#tab-improve');
  await button(page, 'Minimise').click();
  await says(page, 'desk-notice', 'each is needed');
  await button(page, 'Print').click();
  const file = await download(page, button(page, 'Download'));
  assert.match(readFileSync(await file.path(), 'utf8'), /^Puzzle: At the market\nCustomer: /);
});
