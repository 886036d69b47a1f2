// What the pen can draw. The tools come from the studio's table of rules.

import {fetchJson} from '../api.js';
import {find, make, part} from '../dom.js';

/**
 * @typedef {object} Rule
 * @property {string} name
 * @property {string} title
 * @property {string} heading
 * @property {string} shape
 * @property {string} value What its number is called, if it takes one.
 * @property {string} [sample] An SVG.
 * @typedef {Rule & {id: string, fixed?: number[]}} Tool
 */

/** @type {Rule[]} */
export const rules = (await fetchJson('/desk/variant/rules')).rules;

/** @param {{rule: string}} constraint */
export const ruleOf = ({rule}) => /** @type {Rule} */ (rules.find(({name}) => name === rule));

/** @param {string} svg */
export const addressOf = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** @param {string | undefined} svg */
export const sampleFrom = (svg) =>
  svg ? make('img', {src: addressOf(svg), alt: '', className: 'sample'}) : '';

/** @type {Record<string, string[]>} */
const shapesByGroup = {
  Grid: ['digit', 'eraser', 'regions'],
  Areas: ['area', 'twins'],
  Lines: ['lines', 'arrow'],
  Between: ['edge', 'corner'],
  Cells: ['cell'],
  Margin: ['lane', 'diagonal'],
};

/** Where a shorter name is as clear within its group. @type {Record<string, string>} */
const labels = {
  thermometer: 'Thermo',
  'slow-thermometer': 'Slow thermo',
  difference: 'White dot',
  ratio: 'Black dot',
  whispers: 'Whisper',
  'x-sum': 'X-sum',
};

/** @param {string} name */
const labelOf = (name) => labels[name] ?? name[0].toUpperCase() + name.slice(1).replace('-', ' ');

/** @type {Tool[]} */
const tools = [
  ...shapesByGroup.Grid.map((name) => ({name, title: name, shape: name, value: ''})),
  ...rules.filter(({shape}) => shape !== 'global'),
].flatMap((rule) => {
  const tool = {...rule, id: rule.name, heading: labelOf(rule.name)};
  if (rule.name !== 'xv') return [tool];
  const letters = Object.entries({X: 10, V: 5});
  return letters.map(([id, sum]) => ({...tool, id, heading: id, value: '', fixed: [sum]}));
});

/** A palette beside the grid and a list under it, which always agree. */
export class Toolbox {
  tool = tools[0];
  #list = find('tool', HTMLSelectElement);
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    for (const [label, shapes] of Object.entries(shapesByGroup)) {
      const members = tools.filter(({shape}) => shapes.includes(shape));
      members.sort((one, other) => Number(other.id === 'cage') - Number(one.id === 'cage'));
      const options = members.map(({heading, id}) => new Option(heading, id));
      this.#list.append(make('optgroup', {label}, ...options));
      const buttons = make('div', {className: 'row'}, ...members.map(this.#buttonFor, this));
      part('palette').append(make('span', {className: 'eyebrow'}, label), buttons);
    }
    this.#list.addEventListener('change', () => this.choose(this.#list.value));
  }

  /** @param {string} id */
  choose(id) {
    this.tool = tools.find((each) => each.id === id) ?? tools[0];
    this.#list.value = this.tool.id;
    find(`tool-${this.tool.id}`, HTMLInputElement).checked = true;
    this.#onChange();
  }

  /** @param {Tool} tool */
  #buttonFor({id, heading, sample}) {
    const checked = id === this.tool.id;
    const onchange = () => this.choose(id);
    const radio = make('input', {type: 'radio', name: 'tool', id: `tool-${id}`, checked, onchange});
    return make('label', {className: 'button small'}, sampleFrom(sample), heading, radio);
  }
}
