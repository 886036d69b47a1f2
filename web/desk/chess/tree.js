// The tree of the solution. Choosing a move opens what follows it, and shows it on the board.

import {make, onClick, part} from '../dom.js';
import {wordsOf} from './position.js';

/** @typedef {import("./position.js").Node} Node */

const mostListed = 100;

/** A line of help play has nothing to choose, so it is shown whole. @param {Node} node */
const isChain = ({role, next}) =>
  next?.length === 1 && role !== 'try' && next[0].role === 'continuation';

export class TreeView {
  /** From the first move to the one that is shown. @type {Node[]} */
  path = [];
  /** @type {import("./findings.js").Tree | undefined} */ #tree;
  /** @type {import("./findings.js").Part | undefined} */ #part;
  #showBoard;

  /** @param {() => void} showBoard */
  constructor(showBoard) {
    this.#showBoard = showBoard;
    onClick('tree-start', () => this.choose([]));
    onClick('tree-back', () => this.choose(this.path.slice(0, -1)));
    onClick('tree-on', () => {
      const next = (this.path.length > 0 ? this.path.at(-1)?.next : this.#tree?.keys)?.[0];
      if (next) this.choose([...this.path, next]);
    });
  }

  /**
   * @param {import("./findings.js").Tree} [tree]
   * @param {import("./findings.js").Part} [found]
   */
  show(tree, found) {
    if (tree === this.#tree && found === this.#part) return;
    this.#tree = tree;
    this.#part = found;
    this.path = [];
    this.#draw();
  }

  /** @param {Node[]} path */
  choose(path) {
    const hadFocus = part('tree').contains(document.activeElement);
    this.path = path;
    this.#draw();
    const current = part('tree').querySelector('[aria-current]');
    if (hadFocus && current instanceof HTMLElement) current.focus();
    this.#showBoard();
  }

  #draw() {
    const {keys = [], tries = [], set_play: set = [], abridged} = this.#tree ?? {};
    const headed = (/** @type {string} */ name, /** @type {HTMLElement} */ list) =>
      list.children.length > 0 ? [make('h3', {className: 'eyebrow'}, name), list] : [];
    const duals = (this.#part?.duals ?? []).map(({after, moves}) =>
      make('li', {}, `${after}: ${moves.join(' or ')}`),
    );
    part('tree').replaceChildren(
      ...headed(abridged ? 'Solution, abridged' : 'Solution', this.#listOf(keys, [])),
      ...headed('Tries', this.#listOf(tries, [])),
      ...headed('Set play', this.#listOf(set, [])),
      ...headed('Duals', make('ul', {}, ...duals)),
    );
  }

  /**
   * @param {Node[]} nodes
   * @param {Node[]} before
   * @returns {HTMLElement}
   */
  #listOf(nodes, before) {
    const items = nodes.slice(0, mostListed).map((node) => this.#itemOf([...before, node]));
    const rest = nodes.length - mostListed;
    if (rest > 0) items.push(make('li', {}, `and ${rest} more`));
    return make('ul', {}, ...items);
  }

  /** @param {Node[]} path */
  #itemOf(path) {
    const item = make('li');
    let [node] = path.slice(-1);
    const lead = {threat: 'threat: ', refutation: 'but '}[node.role];
    if (lead) item.append(lead);
    item.append(this.#buttonFor(path));
    while (isChain(node) && node.next) {
      [node] = node.next;
      path = [...path, node];
      item.append(' ', this.#buttonFor(path));
    }
    if (node.zugzwang) item.append(' zugzwang');
    const isOnlyKey = node.role === 'key' && this.#tree?.keys.length === 1;
    const isOpen = isOnlyKey || this.path.includes(node);
    if (node.next && isOpen) item.append(this.#listOf(node.next, path));
    if (node.next && !isOpen) item.append(' …');
    return item;
  }

  /** @param {Node[]} path */
  #buttonFor(path) {
    const [node] = path.slice(-1);
    const onclick = () => this.choose(path);
    const button = make('button', {type: 'button', onclick}, wordsOf(node));
    if (node === this.path.at(-1)) button.ariaCurrent = 'step';
    return button;
  }
}
