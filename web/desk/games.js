// The browser remembers where recent games were left.

import {History} from './history.js';

const mostGames = 20;

/** @param {string} genre */
const keyOf = (genre) => `puzzlesmith.${genre}.games`;

/**
 * The newest first. Storage may be switched off.
 * @param {string} genre
 * @returns {[string, any][]}
 */
function rememberedGames(genre) {
  try {
    return [...JSON.parse(localStorage.getItem(keyOf(genre)) ?? '[]')];
  } catch {
    return [];
  }
}

/**
 * The moves of a game of the desk's puzzle, from where it was left.
 * @template Position Anything that JSON can hold.
 * @param {import("./desk.js").Desk<any>} desk
 * @param {Position} start
 * @param {() => void} onMove
 * @returns {History<Position>}
 */
export function resumeGame(desk, start, onMove) {
  const {genre, text} = desk;
  const left = rememberedGames(genre).find(([each]) => each === text)?.[1];
  const history = new History(left ?? start, () => {
    const others = rememberedGames(genre).filter(([each]) => each !== text);
    const games = [[text, history.current], ...others].slice(0, mostGames);
    try {
      localStorage.setItem(keyOf(genre), JSON.stringify(games));
    } catch {
      // The game goes on, though a reload will not find it.
    }
    desk.showHistory();
    onMove();
  });
  return history;
}
