import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {test} from 'node:test';
import {fileURLToPath} from 'node:url';
import {assertValid, button, cell, cellsWith, download, openDesk} from './harness.js';
import {press, program, says, verdict} from './harness.js';

const mini = fileURLToPath(new URL('../../examples/crossword/mini.jpz', import.meta.url));
const tab = (page, name) => page.getByRole('tab', {name}).click();
const letters = async (page) => (await page.locator('#board .letters').allTextContents()).join('');

test('a grid is blocked, filled, clued and exported', async (t) => {
  const {page} = await openDesk(t, 'crossword', '...../...../...../...../.....');
  await assertValid(page);
  await cell(page, 'r1c1').focus();
  await page.keyboard.press('.');
  assert.deepEqual(await cellsWith(page, 'block'), ['r1c1', 'r5c5']);

  await cell(page, 'r3c1').click();
  await page.keyboard.type('qqqqq');
  await verdict(page, 'none');
  await says(page, 'evidence', 'cannot be filled together');
  await cell(page, 'r3c1').click();
  await page.keyboard.type('orat');
  await page.keyboard.press('Delete');
  await button(page, 'ORATE 50').click();
  await verdict(page, 'sound');
  await press(page, 'Autofill');
  await says(page, 'verdict', 'Sound');
  assert.match(await letters(page), /^[A-Z]{9}ORATE[A-Z]{9}$/);

  await tab(page, 'Clues');
  await page.getByLabel('Clue for 6A').fill('Hold <forth> & "speak"');
  await page.keyboard.press('Enter');
  await press(page, 'Print');
  const file = await download(page, button(page, 'Download'));
  const xd = `${execFileSync(program, ['convert', '--to', 'xd', await file.path()])}`;
  assert.ok(xd.includes('A6. Hold <forth> & "speak" ~ ORATE'), xd);
});

test('rogues follow the setter’s own list, and stay dismissed', async (t) => {
  const {page} = await openDesk(t, 'crossword');
  await press(page, 'Open');
  await page.setInputFiles('#open-file', mini);
  await says(page, 'rogue-count', /^5$/);
  assert.deepEqual(await cellsWith(page, 'rogue'), ['r4c3']);

  await tab(page, 'Lists');
  const buffer = Buffer.from('irate;70\nirals;60\n');
  await page.setInputFiles('#list-file', {name: 'own.dict', mimeType: 'text/plain', buffer});
  await says(page, 'unlisted-count', /^10$/);
  assert.deepEqual(await cellsWith(page, 'rogue'), ['r1c1']);
  await tab(page, 'Rogues');
  await press(page, 'Dismiss r1c1=I');
  await says(page, 'rogue-count', /^0$/);
  await page.waitForURL(/Dismissed/);
  const asked = await page.evaluate(async () => {
    const request = {method: 'POST', body: '*'};
    const reply = (query) => fetch(`/api/v1/words?${query}=/etc/passwd`, request);
    return [(await reply('lists')).status, (await (await reply('words')).json()).results[0].words];
  });
  assert.deepEqual(asked, [404, [{word: 'ETCPASSWD', score: 50}]]);
  await page.reload();
  await says(page, 'unlisted-count', /^10$/);
  await says(page, 'rogue-count', /^0$/);
});

test('either reading of a Schrödinger square solves the puzzle, by touch', async (t) => {
  const phone = {viewport: {width: 390, height: 800}, hasTouch: true};
  const {page} = await openDesk(t, 'crossword', '[C/B]AT/ 1A="A mammal"', phone);
  await page.locator('#mode-play').tap();
  await says(page, 'current-clue', 'A mammal');
  assert.equal(await letters(page), '');
  for (const key of 'BAD') await button(page, key).tap();
  await button(page, 'Check').tap();
  assert.deepEqual(await cellsWith(page, 'wrong'), ['r1c3']);
  await button(page, 'T').tap();
  await says(page, 'game-state', 'Solved');
});
