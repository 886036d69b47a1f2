// Writes, for contest.cpp, the named examples of Interactive Sudoku Solver, or all whose rules we
// have. It adds that solver's answer and time, unless the cap on each is 0 seconds.
//
//     node iss.mjs CHECKOUT CAP [NAME...]

import console from 'node:console';
import {resolve} from 'node:path';
import {performance} from 'node:perf_hooks';
import process from 'node:process';
import {pathToFileURL} from 'node:url';

import {translate} from './translate.mjs';

const [checkout, cap, ...names] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(resolve(checkout, path)).href);
const {allPuzzles, loadPuzzle} = await load('tools/lib/puzzle_runner.js');
const {DISPLAYED_EXAMPLES, resolvePuzzleConfig} = await load('data/example_puzzles.js');
const {SudokuParser} = await load('js/sudoku_parser.js');
const {SudokuBuilder} = await load('js/solver/sudoku_builder.js');
const {SudokuConstraintBase} = await load('js/sudoku_constraint.js');

/**
 * The lesser of the two clocks leaves out both other programs and node's own background threads.
 * @param {number} start
 * @param {{user: number, system: number}} before
 */
function secondsSince(start, before) {
  const {user, system} = process.cpuUsage(before);
  return Math.min((performance.now() - start) / 1e3, (user + system) / 1e6);
}

/**
 * Seconds for one run.
 * @param {() => void} run
 * @param {number} least Short runs are repeated for so many milliseconds.
 */
function time(run, least) {
  const start = performance.now();
  const before = process.cpuUsage();
  let runs = 0;
  do {
    run();
    ++runs;
  } while (performance.now() - start < least);
  return secondsSince(start, before) / runs;
}

/**
 * Whether it finished within the cap, the number of solutions, the guesses and the first solution.
 * @param {any} constraint
 * @param {number} seconds
 */
function solve(constraint, seconds) {
  const start = performance.now();
  const before = process.cpuUsage();
  const solver = SudokuBuilder.build(constraint);
  const overrun = new Error('out of time');
  solver.setProgressCallback(() => {
    if (secondsSince(start, before) > seconds) throw overrun;
  }, 14);
  try {
    const first = solver.nthSolution(0);
    const solutions = !first ? 0 : solver.nthSolution(1) ? 2 : 1;
    return [1, solutions, solver.state().counters.guesses, ...(first ?? [])].join(' ');
  } catch (error) {
    if (error !== overrun) throw error;
    return `0 0 ${solver.state().counters.guesses}`;
  }
}

/**
 * The seconds from building the solver to its second solution or the end of its search, and then
 * its answer.
 * @param {any} constraint
 */
function answerFor(constraint) {
  let answer = '';
  const cold = time(() => answer = solve(constraint, Number(cap)), 0);
  // So long a run has warmed itself up.
  if (cold > 1 || answer.startsWith('0')) return `${cold} ${answer}`;
  const count = () => SudokuBuilder.build(constraint).countSolutions(2);
  const warming = cold < 0.1 ? time(count, 100) : cold;
  return `${Math.min(warming, time(count, 30))} ${answer}`;
}

const examples = [];
const seen = new Set();
for (const {name, input} of [...DISPLAYED_EXAMPLES.map(resolvePuzzleConfig), ...allPuzzles()]) {
  if (seen.has(input) || (names.length > 0 && !names.includes(name))) continue;
  seen.add(input);
  const parsed = SudokuParser.parseText((await loadPuzzle({input})).input);
  const constraint = SudokuBuilder.resolveConstraint(parsed);
  const {geometry, constraintMap} = SudokuBuilder.buildGeometry(constraint);
  const boxes = SudokuConstraintBase.boxRegions(geometry);
  const {text, lacking} = translate([...constraintMap.values()].flat(), geometry, boxes);
  if (lacking) {
    console.log(`left-out ${lacking.join(',')}`);
  } else {
    examples.push({name, constraint, text});
  }
}

// The code for every rule is compiled before any is timed.
for (const {constraint} of Number(cap) > 0 ? examples : []) time(() => solve(constraint, 0.02), 20);

for (const {name, text, constraint} of examples) {
  console.log([`puzzle ${name}`, ...text].join('\n'));
  if (Number(cap) > 0) console.log(`answer ${answerFor(constraint)}`);
}
