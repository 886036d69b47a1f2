// The card that gives the verdict.

import {cutoffWords} from './api.js';
import {part, say, sentenceOf} from './dom.js';

/** @type {Record<string, string>} */
const headings = {
  unique: 'Unique',
  multiple: 'Several solutions',
  none: 'No solution',
  unknown: 'Unknown',
  sound: 'Sound',
  cooked: 'Cooked',
  flawed: 'Flawed',
};

const mostNamed = 8;

/**
 * @param {import("./inquiry.js").Standing} findings
 * @param {object} words
 * @param {string} words.evidence Why the verdict is what it is, if there is one.
 * @param {string} [words.heading] In place of the verdict's own.
 * @param {string} [words.tone] A verdict whose colour to take, or "blank" for none.
 * @param {boolean} [words.isCut] Something besides the verdict is unknown.
 */
export function showVerdict({verdict: found, cutoff, isSearching, fault}, words) {
  const verdict = found ?? (fault ? 'unknown' : '');
  const heading = words.heading ?? headings[verdict] ?? 'Checking…';
  let {evidence} = words;
  if (words.tone !== 'blank') {
    if (isSearching) evidence = 'This one takes a while.';
    if (found === 'unknown') evidence = `The search has no answer: ${cutoffWords(cutoff)}.`;
    if (fault) evidence = sentenceOf(fault);
  }
  for (const id of ['findings', 'verdict-echo']) part(id).dataset.verdict = words.tone ?? verdict;
  say('verdict', heading);
  say('verdict-echo', heading);
  say('evidence', evidence);
  part('search-longer').hidden = !cutoff && !fault && !words.isCut;
}

/** Such as "a, b and 3 more". @param {string[]} names */
export function someOf(names) {
  const rest = names.length > mostNamed ? ` and ${names.length - mostNamed} more` : '';
  return names.slice(0, mostNamed).join(', ') + rest;
}

/** @param {string} digits A count may be too large for a Number. */
function roughly(digits) {
  if (digits.length <= 9) return BigInt(digits).toLocaleString('en');
  const raise = (/** @type {string} */ digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)];
  const lead = (Number(digits.slice(0, 3)) / 100).toFixed(1);
  return `${lead} × 10${`${digits.length - 1}`.replace(/\d/g, raise)}`;
}

/** @param {{count?: import("./api.js").Result, verdict?: string}} findings As `count` answers. */
export function countWords({count, verdict}) {
  if (!count) return verdict === 'multiple' ? '2 or more' : '…';
  if (count.exact) return BigInt(count.count).toLocaleString('en');
  if (count.low) return `about ${roughly(count.count)}`;
  const least = Math.max(Number(count.count ?? 0), verdict === 'multiple' ? 2 : 0);
  if (least === 0) return 'unknown';
  return `${count.cutoff ? 'unknown, ' : ''}${least.toLocaleString('en')} or more`;
}

/**
 * Why a verb that needs a sound puzzle gave nothing.
 * @param {import("./api.js").Result} result
 */
export function unsoundWords({verdict, cutoff}) {
  if (verdict === 'none') return 'The puzzle has no solution. Repair it first.';
  if (verdict === 'multiple') return 'The puzzle has several solutions. Repair it first.';
  if (verdict === 'cooked' || verdict === 'flawed') return `It is ${verdict}. Repair it first.`;
  return `Unknown: ${cutoffWords(cutoff)}.`;
}
