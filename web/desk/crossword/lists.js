// The setter's own word lists. The browser keeps them, and sends them to the studio once a visit.

import {guarded} from '../activity.js';
import {ask, faultOf, fetchJson} from '../api.js';
import {find, make, part} from '../dom.js';

/**
 * Asks the browser's database for something. It gives nothing if storage is switched off.
 * @param {(store: IDBObjectStore) => IDBRequest} act
 * @returns {Promise<any>}
 */
function inStorage(act) {
  return new Promise((resolve) => {
    const opening = indexedDB.open('puzzlesmith.crossword');
    opening.onupgradeneeded = () => opening.result.createObjectStore('kept');
    opening.onerror = () => resolve(undefined);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('kept', 'readwrite');
      const request = act(transaction.objectStore('kept'));
      transaction.oncomplete = transaction.onabort = () => resolve(request.result);
      opening.result.close();
    };
  });
}

export class Lists {
  /** @type {{file: File, name: string}[]} */ #lists = [];
  #minimum = find('min-score', HTMLInputElement);
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    const chooser = find('list-file', HTMLInputElement);
    chooser.addEventListener('change', guarded(async () => {
      const files = [...(chooser.files ?? [])];
      chooser.value = '';
      // A copy, since a chosen file can no longer be read once it has changed on disk.
      for (const file of files) await this.#send(new File([await file.arrayBuffer()], file.name));
      await this.#changed();
    }));
    this.#minimum.addEventListener('change', () => this.#changed());
  }

  /** For every verb that uses words. */
  get options() {
    return {lists: this.#lists.map(({name}) => name).join(), 'min-score': this.#minimum.value};
  }

  async restore() {
    const kept = await inStorage((store) => store.get('lists'));
    if (!kept || document.querySelector('[data-reads-only]')) return;
    this.#minimum.value = kept.minimum;
    for (const file of kept.files) await this.#send(file);
    this.#show();
  }

  /** @param {File} file */
  async #send(file) {
    const {list} = await fetchJson('/api/v1/words/lists', {method: 'POST', body: file});
    const trial = await ask('words', {lists: list, limit: 1}, '*');
    if (trial.exit !== 0) throw new Error(faultOf(trial).replace('list-1', file.name));
    const others = this.#lists.filter((each) => each.file.name !== file.name);
    this.#lists = [...others, {file, name: list}];
  }

  async #changed() {
    const files = this.#lists.map(({file}) => file);
    await inStorage((store) => store.put({files, minimum: this.#minimum.value}, 'lists'));
    this.#show();
    this.#onChange();
  }

  #show() {
    const items = this.#lists.map((list) => {
      const onclick = () => {
        this.#lists = this.#lists.filter((each) => each !== list);
        return this.#changed();
      };
      const ariaLabel = `Remove ${list.file.name}`;
      const remove = make('button', {type: 'button', className: 'small', ariaLabel, onclick});
      remove.append('Remove');
      return make('li', {}, make('span', {}, list.file.name), remove);
    });
    part('lists').replaceChildren(...items);
    part('default-list').hidden = items.length > 0;
  }
}
