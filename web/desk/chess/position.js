// A problem as the desk holds it, and the moves of its men. Whether a move is legal is for the
// verbs to say.

/**
 * @typedef {Record<string, string>} Men By square, as the letters of FEN.
 * @typedef {object} Puzzle
 * @property {Men} men
 * @property {string} barred The castlings that are forbidden, as in FEN.
 * @property {string} passed The en passant square, or "-".
 * @property {string} stipulation
 * @property {string} more Twins and the intention, in the words of the one-line form.
 * @typedef {object} Node A move of a solution's tree.
 * @property {string} number
 * @property {string} move
 * @property {string} role
 * @property {string} from
 * @property {string} to
 * @property {string} [promotion]
 * @property {boolean} [zugzwang]
 * @property {Node[]} [next]
 */

/** From a8 to h1. */
export const squares = [...'87654321'].flatMap((rank) => [...'abcdefgh'].map((f) => f + rank));

/** @type {Record<string, string>} */
export const kinds = {k: 'king', q: 'queen', r: 'rook', b: 'bishop', n: 'knight', p: 'pawn'};

/** @type {Record<string, Men>} */
const homes = {
  K: {e1: 'K', h1: 'R'},
  Q: {e1: 'K', a1: 'R'},
  k: {e8: 'k', h8: 'r'},
  q: {e8: 'k', a8: 'r'},
};

/** @param {string} man */
export const isWhite = (man) => man < 'a';

/** @param {string} man */
export const nameOf = (man) => `${isWhite(man) ? 'white' : 'black'} ${kinds[man.toLowerCase()]}`;

/** Those for which king and rook stand at home. @param {Men} men */
export const castlingsIn = (men) =>
  Object.keys(homes).filter((right) =>
    Object.entries(homes[right]).every(([square, man]) => men[square] === man),
  );

/** The squares that a pawn may just have passed. @param {Men} men */
export function passedSquaresIn(men) {
  return [...'abcdefgh'].flatMap((file) =>
    [['P', ...'432'], ['p', ...'567']]
      .filter(([pawn, ...ranks]) => `${ranks.map((rank) => men[file + rank])}` === `${pawn},,`)
      .map((path) => file + path[2]),
  );
}

/** @param {string} text The `puzzle` of a result. */
export function puzzleIn(text) {
  const [placement, , rights, passed, , , stipulation, ...more] = text.split(' ');
  const letters = placement.replaceAll('/', '').replace(/\d/g, (gap) => '.'.repeat(Number(gap)));
  /** @type {Men} */
  const men = {};
  squares.forEach((square, index) => {
    if (letters[index] !== '.') men[square] = letters[index];
  });
  const barred = castlingsIn(men).filter((right) => !rights.includes(right));
  return {men, barred: barred.join(''), passed, stipulation, more: more.join(' ')};
}

/** @type {Puzzle} */
export const blank = puzzleIn('4k3/8/8/8/8/8/8/4K3 w - - 0 1 #2');

/** @param {Puzzle} puzzle */
export function write({men, barred, passed, stipulation, more}) {
  const letters = squares.map((square) => men[square] ?? '.').join('');
  const placement = letters.replace(/.{8}(?!$)/g, '$&/').replace(/\.+/g, (gap) => `${gap.length}`);
  const rights = castlingsIn(men).filter((right) => !barred.includes(right));
  const square = passedSquaresIn(men).includes(passed) ? passed : '-';
  const isBlacks = /^(ser-)?h[#=]\d+$/.test(stipulation) !== more.includes('halfduplex');
  const fields = [placement, isBlacks ? 'b' : 'w', rights.join('') || '-', square, '0 1'];
  return [...fields, stipulation, more].join(' ').trim();
}

/**
 * @param {Men} men
 * @param {string} square
 * @param {string} [man] None empties the square.
 */
export function withMan(men, square, man) {
  const isReplaced = (/** @type {string[]} */ [place, old]) =>
    place === square || (old === man && old.toLowerCase() === 'k');
  const others = Object.entries(men).filter((entry) => !isReplaced(entry));
  return Object.fromEntries(man ? [...others, [square, man]] : others);
}

/**
 * @param {Men} men
 * @param {Node} node
 * @returns {Men}
 */
export function after(men, {from, to, promotion}) {
  const man = men[from];
  let next = withMan(men, from);
  if (man.toLowerCase() === 'p' && !men[to]) next = withMan(next, to[0] + from[1]);
  if (man.toLowerCase() === 'k' && from[0] === 'e' && 'cg'.includes(to[0])) {
    const [corner, post] = [...(to[0] === 'g' ? 'hf' : 'ad')].map((file) => file + to[1]);
    next = withMan(withMan(next, corner), post, men[corner]);
  }
  const letter = Object.keys(kinds).find((key) => kinds[key] === promotion) ?? man;
  return withMan(next, to, isWhite(man) ? letter.toUpperCase() : letter);
}

/** As problemists write it. @param {Node} node */
export function wordsOf({number, move, role}) {
  return number + move + ({key: '!', refutation: '!', try: '?'}[role] ?? '');
}
