// The circuit's answer in words, and its figures beside the software's.

import {cutoffWords} from '../desk/api.js';
import {make, part, say} from '../desk/dom.js';

/** @typedef {import("../desk/api.js").Result} Result */

/** @type {Record<string, [string, string]>} */
const words = {
  blank: ['Ready', 'Type, paste or open a puzzle, and send it to the circuit.'],
  solvable: ['Solved', 'The circuit’s solution obeys the rules and the clues.'],
  unique: ['Unique', 'The circuit found one solution and no other, as the software confirms.'],
  multiple: ['Multiple', 'The circuit found two solutions. The split cells show both.'],
  none: ['No solution', 'The circuit tried everything, and the software confirms it.'],
};

/** @param {number} seconds */
function timeWords(seconds) {
  const [scale, unit] = seconds < 1e-3 ? [1e6, 'µs'] : seconds < 1 ? [1e3, 'ms'] : [1, 's'];
  return `${(seconds * scale).toLocaleString('en', {maximumSignificantDigits: 3})} ${unit}`;
}

/** @param {string | undefined} count */
const countWords = (count) => (count === undefined ? '–' : BigInt(count).toLocaleString('en'));

/** @param {Result} result */
function showRace({verdict, cycles, guesses, seconds, hertz, simulated, software}) {
  const rows = [
    ['Verdict', verdict, software.verdict],
    ['Cycles', countWords(cycles), '–'],
    ['Guesses', countWords(guesses), countWords(software.guesses)],
    ['Time', timeWords(seconds), timeWords(software.seconds)],
  ];
  const lines = rows.map(([name, ours, theirs]) =>
    make('tr', {}, make('th', {scope: 'row'}, name), make('td', {}, ours), make('td', {}, theirs)),
  );
  part('race-rows').replaceChildren(...lines);
  say('circuit-name', simulated ? 'Simulated' : 'Board');
  const rate = `${simulated ? 'an assumed ' : ''}${hertz / 1e6} MHz`;
  const ours = `The circuit’s time is its cycles at ${rate}, without the time on the serial line.`;
  say('clock', `${ours} The software’s is of one cold run.`);
}

/** @param {Result | null} result */
export function showAnswer(result) {
  const verdict = result?.verdict ?? 'blank';
  const [heading, evidence] = words[verdict] ?? [
    'Unknown',
    `The search did not end: ${cutoffWords(result?.cutoff)}.`,
  ];
  part('findings').dataset.verdict = verdict;
  say('verdict', heading);
  say('evidence', evidence);
  say('clock', '');
  part('race').hidden = !result?.software;
  if (result?.software) showRace(result);
}
