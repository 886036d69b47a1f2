import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {pathToFileURL} from 'node:url';
import {assertValid, openPage, openStudio, program} from './harness.js';

const ARROWS = {l: 'ArrowLeft', u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown'};

const link = (page, name) => page.getByRole('link', {name, exact: true}).first();
const button = (page, name) => page.getByRole('button', {name, exact: true});
const fact = (page, name) => page.locator(`dt:text-is("${name}") + dd`);
const numberIn = async (locator) => Number((await locator.textContent()).replaceAll(',', ''));
const state = (page, word) => page.locator(`[data-state]:text-is("${word}")`);
const run = (studio, ...words) => execFileSync(program, words, {cwd: studio.folder}).toString();

async function follow(page, control) {
  await Promise.all([page.waitForEvent('load'), control.click()]);
  await assertValid(page);
}

async function startSet(page, fields) {
  for (const [name, value] of Object.entries(fields)) await page.fill(`[name=${name}]`, value);
  await follow(page, button(page, 'Start evolving'));
}

async function download(page, studio, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), link(page, name).click()]);
  const path = join(studio.folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

test('a set is started, watched, played, walked, stopped and resumed', async (t) => {
  const studio = await openStudio(t, 'refresh_min=1');
  const page = await openPage(t, studio);
  await page.goto('/');
  await follow(page, link(page, 'Evolve'));
  await follow(page, link(page, 'Evolve Sokoban'));
  await startSet(page, {title: '<b>Yard</b> & Co', max_boxes: '3', seed: '1'});

  // It starts with no level, and the page gains them without being loaded again.
  await page.evaluate(() => (window.isSamePage = true));
  await page.locator('.chart .best').waitFor({state: 'attached'});
  assert.ok(await page.evaluate(() => window.isSamePage));
  assert.equal(await page.locator('h1 bdi').textContent(), '<b>Yard</b> & Co');
  await follow(page, button(page, 'Stop'));
  await state(page, 'stopped').waitFor();
  const best = await numberIn(page.locator('[data-best]'));
  const tried = await numberIn(fact(page, 'Ancestors'));

  await follow(page, link(page, 'Play the best'));
  const solution = (await page.locator('[data-moves]').textContent()).replaceAll('\n', '');
  const status = page.getByRole('status');
  await page.keyboard.press('y');
  assert.match(await status.textContent(), /^1 move,/);
  await page.keyboard.press('z');
  for (const move of solution) await page.keyboard.press(ARROWS[move.toLowerCase()]);
  assert.equal(await status.textContent(), `Solved in ${solution.length} moves, ${best} pushes`);
  const playable = await download(page, studio, 'Playable file');

  await follow(page, link(page, 'Ancestry'));
  const caption = page.locator('.viewer h2');
  const first = Number((await caption.textContent()).match(/^Stage 1: (\d+) pushes/)[1]);
  assert.ok(first < best, 'the set has improved');
  for (const key of 'jjk') await page.keyboard.press(key);
  assert.match(await caption.textContent(), /^Stage 2: /);
  const frames = await page.locator('.stages svg')
    .evaluateAll((pictures) => pictures.map((picture) => picture.getAttribute('viewBox')));
  assert.deepEqual(new Set(frames), new Set(['0 0 90 90']));
  await page.getByRole('slider').press('End');
  const pushes = (await caption.textContent()).match(/(\d+) pushes/)[1];
  await follow(page, link(page, 'Play this stage'));
  assert.equal(await fact(page, 'Pushes').textContent(), pushes);

  await follow(page, link(page, 'Stop the studio'));
  await button(page, 'Stop the studio').click();
  await studio.stop(0);
  await studio.start('refresh_min=1');
  await page.goto('/sets');
  await assertValid(page);
  await follow(page, button(page, 'Continue'));
  await state(page, 'running').waitFor();
  await page.waitForFunction((before) => [...document.querySelectorAll('dt')].some((name) =>
    name.textContent === 'Ancestors' && name.nextSibling.textContent.replaceAll(',', '') > before),
  tried);
  assert.ok(await numberIn(page.locator('[data-best]')) >= best);
  await follow(page, link(page, 'Family tree'));
  assert.equal(await page.locator('.tree a').count(), 50);

  await studio.stop();
  await page.goto(pathToFileURL(playable).href);
  await page.getByRole('slider').press('End');
  assert.match(await status.textContent(), /^Solved in/);
});

test('without JavaScript, a set is started and its best level downloaded', async (t) => {
  const studio = await openStudio(t, 'refresh_min=1');
  const page = await openPage(t, studio, {javaScriptEnabled: false});
  await page.goto('/sokoban/new');
  await startSet(page, {title: 'Plain', rows: '5', columns: '6', max_boxes: '2'});
  await link(page, 'Play the best').waitFor();
  await button(page, 'Stop').click();
  await state(page, 'stopped').waitFor();
  await follow(page, link(page, 'Play the best'));
  const file = await download(page, studio, 'Download .xsb');
  assert.match(readFileSync(file, 'utf8'), /^; Plain \d+\n *#/);
  assert.equal(run(studio, 'rate', file).split('\t')[0], await fact(page, 'Pushes').textContent());
});

test('a template is drawn and locked, and evolved from', async (t) => {
  const studio = await openStudio(t, 'refresh_min=1', 'max_boxes=2');
  const page = await openPage(t, studio);
  await page.goto('/sokoban/templates');
  await assertValid(page);
  for (const [name, value] of Object.entries({name: 'Yard', rows: '4', columns: '5'})) {
    await page.fill(`[name=${name}]`, value);
  }
  await follow(page, button(page, 'Add template'));
  const cell = (row, column) => page.getByLabel(`Row ${row}, column ${column}:`);
  const saved = () => page.locator('[role=status]:text-is("Saved")').waitFor();

  await cell(2, 2).dragTo(cell(2, 3));
  await button(page, 'Lock').click();
  await cell(2, 2).dragTo(cell(2, 3));
  await button(page, 'Row below').click();
  await cell(4, 4).click();
  await page.keyboard.press('g');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('w');
  await button(page, 'Undo').click();
  await saved();

  // An edit that is made while the studio is away is not called saved until it is back.
  await studio.stop('SIGKILL');
  await cell(1, 1).click();
  await page.getByText('Not saved yet').waitFor();
  await studio.start('refresh_min=1', 'max_boxes=2');
  await saved();
  await page.reload();
  assert.equal(await cell(1, 1).getAttribute('class'), 'cell floor locked');

  await follow(page, link(page, 'Evolve from this'));
  assert.ok(await page.locator('[name=rows]').isHidden());
  await startSet(page, {});
  await link(page, 'Play the best').waitFor();
  await studio.stop();
  const sets = (...words) => run(studio, 'sets', ...words, '--json', '--store', 'sets.db')
    .trim().split('\n').map((line) => JSON.parse(line));
  assert.equal(sets()[0].choices.template,
    '#######\n#F----#\n#-WW--#\n#-----#\n#---G-#\n#-----#\n#######\n');
  for (const {genome} of sets('members', '1')) {
    assert.match(genome, /^#+\n#-.*\n#.##.*\n.*\n#...\..#\n/);
  }
});

test('a level is played by mouse on a phone, and submitted to the gallery', async (t) => {
  const studio = await openStudio(t);
  const page = await openPage(t, studio, {viewport: {width: 360, height: 700}});
  await page.goto('/sokoban/play?level=wwwwwww_w-----w_w-b--gw_w---p-w_wwwwwww');
  await assertValid(page);
  const tap = async (row, column) => {
    const {x, y, width, height} = await page.locator('.board .wall').boundingBox();
    await page.mouse.click(x + (column + 0.5) * width / 7, y + (row + 0.5) * height / 5);
  };
  await tap(2, 1);
  await tap(2, 5);
  assert.equal(await page.getByRole('status').textContent(), 'Solved in 7 moves, 3 pushes');
  await button(page, 'Undo').click();
  assert.equal(await page.getByRole('status').textContent(), '6 moves, 2 pushes');

  const wall = 'w'.repeat(104);
  await page.goto(`/sokoban/play?level=${wall}_wpb${'-'.repeat(99)}gw_${wall}` +
    `&solution=${'R'.repeat(100)}`);
  await follow(page, link(page, 'Submit to gallery'));
  await follow(page, button(page, 'Submit'));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await follow(page, link(page, 'Gallery'));
  assert.match(await page.locator('.cards').textContent(), /100 pushes/);
});
