// What every genre's desk has: a history, a title, opening, links, saving and printing.

import {announce, guarded, perform} from './activity.js';
import {ask, faultOf} from './api.js';
import {counted, find, isTyping, make, offer, onClick, onSubmit, part} from './dom.js';
import {sentenceOf} from './dom.js';
import {History} from './history.js';
import {isSaved, loadSaved, Saving} from './saving.js';

/**
 * @template Puzzle
 * @typedef {object} Genre
 * @property {string} name
 * @property {(text: string) => Promise<Puzzle>} read Takes the `puzzle` of a result.
 * @property {(puzzle: Puzzle) => string} write
 * @property {(change: "puzzle" | "mode") => void} show
 * @property {() => Pick<History<unknown>, "undo" | "redo" | "canUndo" | "canRedo">} playHistory
 * @property {(verb: string) => import("./api.js").Options} [options] Further ones for its jobs.
 * @property {() => string} [exported] The text to convert for a download, if not the desk's own.
 */

/** @typedef {import("./saving.js").Sheet} Sheet */

const mostListed = 500;

/** @template Puzzle */
export class Desk {
  isPlaying = false;
  /** The current puzzle, as verbs read it. */
  text = '';
  #genre;
  /** @type {History<{puzzle: Puzzle, sheet: Sheet}>} */ #history;
  #saving = new Saving(this);
  #stale = new AbortController();
  #title = find('desk-title', HTMLInputElement);
  #openDialog = find('open-dialog', HTMLDialogElement);
  #addressTimer = 0;

  /**
   * @param {Genre<Puzzle>} genre
   * @param {Puzzle} blank
   */
  constructor(genre, blank) {
    this.#genre = genre;
    this.#history = this.#historyFrom(blank, {title: ''});
    this.#listenToBar();
    this.#listenToOpening();
    this.#listenToSharing();
    onSubmit('print-form', guarded(this.#print.bind(this)));
    for (const button of document.querySelectorAll('button[data-opens]')) {
      const dialog = find(button.getAttribute('data-opens') ?? '', HTMLDialogElement);
      button.addEventListener('click', () => dialog.showModal());
    }
    for (const button of document.querySelectorAll('dialog [data-closes]')) {
      button.addEventListener('click', () => button.closest('dialog')?.close());
    }
  }

  get genre() {
    return this.#genre.name;
  }

  get puzzle() {
    return this.#history.current.puzzle;
  }

  get sheet() {
    return this.#history.current.sheet;
  }

  /** It is aborted as soon as the puzzle changes. */
  get stale() {
    return this.#stale.signal;
  }

  /** Opens what the address names, and follows it from then on. */
  async start() {
    const follow = async (/** @type {boolean} */ isFirst) => {
      const link = new URLSearchParams(location.hash.slice(1));
      if (!isFirst && !link.has('puzzle') && !link.has('saved')) return;
      try {
        const opened = await this.#readLink(link);
        if (opened && isFirst) this.#history = this.#historyFrom(opened.puzzle, opened.sheet);
        if (opened && !isFirst) this.#history.push(opened);
        this.#changed();
        this.setPlaying(link.get('mode') === 'play');
      } catch (error) {
        if (isFirst) this.#changed();
        clearTimeout(this.#addressTimer);
        announce(`This link cannot be opened. ${sentenceOf(error)}`, 'bad');
      }
    };
    addEventListener('hashchange', () => follow(false));
    await follow(true);
    part('desk').inert = false;
  }

  /** @param {string} field The `puzzle` of a result. */
  read(field) {
    return this.#genre.read(field);
  }

  /** @param {Puzzle} puzzle */
  write(puzzle) {
    return this.#genre.write(puzzle);
  }

  /** @param {Puzzle} puzzle */
  edit(puzzle) {
    if (this.#genre.write(puzzle) !== this.text) this.#history.push({puzzle, sheet: this.sheet});
  }

  /**
   * Starts on another puzzle, which saving does not put in the last one's place.
   * @param {Puzzle} puzzle
   */
  open(puzzle, title = '') {
    this.#history.push({puzzle, sheet: {title}});
  }

  /**
   * Runs a verb on the current puzzle. See `perform`.
   * @param {string} label
   * @param {string} verb
   * @param {import("./api.js").Options} options
   */
  perform(label, verb, options, input = this.text) {
    const all = {...this.#genre.options?.(verb), ...options, genre: this.genre};
    return perform(label, {verb, options: all, input}, this.stale);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    this.isPlaying = isPlaying;
    find(isPlaying ? 'mode-play' : 'mode-set', HTMLInputElement).checked = true;
    part('desk').dataset.mode = isPlaying ? 'play' : 'set';
    this.#genre.show('mode');
    this.showSheet();
  }

  showSheet() {
    if (this.#title.value !== this.sheet.title) this.#title.value = this.sheet.title;
    this.#saving.show();
    this.showHistory();
    // Browsers limit how often the address may change.
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => this.#showAddress(), 200);
  }

  showHistory() {
    offer('undo', this.#activeHistory.canUndo);
    offer('redo', this.#activeHistory.canRedo);
  }

  get #activeHistory() {
    return this.isPlaying ? this.#genre.playHistory() : this.#history;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Sheet} sheet
   */
  #historyFrom(puzzle, sheet) {
    return new History({puzzle, sheet}, () => this.#changed());
  }

  #changed() {
    this.#stale.abort();
    this.#stale = new AbortController();
    this.text = this.#genre.write(this.puzzle);
    announce('');
    this.#genre.show('puzzle');
    this.showSheet();
  }

  #listenToBar() {
    onClick('undo', () => this.#activeHistory.undo());
    onClick('redo', () => this.#activeHistory.redo());
    part('mode-set').addEventListener('change', () => this.setPlaying(false));
    part('mode-play').addEventListener('change', () => this.setPlaying(true));
    this.#title.addEventListener('input', () => {
      this.sheet.title = this.#title.value;
      this.showSheet();
    });
    document.addEventListener('keydown', (event) => {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : '';
      if (key === 's' && !document.querySelector('dialog[open]')) {
        this.#saving.save();
      } else if (isTyping(event) || (key !== 'y' && key !== 'z')) {
        return;
      } else if (key === 'y' || event.shiftKey) {
        this.#activeHistory.redo();
      } else {
        this.#activeHistory.undo();
      }
      event.preventDefault();
    });
  }

  #listenToOpening() {
    const file = find('open-file', HTMLInputElement);
    onSubmit('open-form', ({text, ...options}) => {
      // Leading blanks may be a grid's gaps, so the text is taken as it stands.
      const typed = find('open-text', HTMLTextAreaElement).value;
      this.#openInput(text ? typed : (file.files?.[0] ?? ''), options);
    });
    file.addEventListener('change', () => {
      find('open-text', HTMLTextAreaElement).value = '';
      find('open-form', HTMLFormElement).requestSubmit();
    });
    document.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text') ?? '';
      if (isTyping(event) || text.trim() === '') return;
      event.preventDefault();
      find('open-text', HTMLTextAreaElement).value = text;
      this.#openInput(text, {});
    });
    this.#openDialog.addEventListener('close', () => {
      find('open-form', HTMLFormElement).reset();
      part('open-fault').textContent = '';
      part('open-list').hidden = true;
    });
  }

  /**
   * A file goes as its bytes, since the studio knows more encodings than the browser.
   * @param {string | Blob} input
   * @param {import("./api.js").Options} options
   */
  async #openInput(input, options) {
    part('open-list').hidden = true;
    part('open-fault').textContent = '';
    try {
      if (typeof input === 'string' && input.includes('/desk/') && input.includes('#puzzle=')) {
        const opened = await this.#readLink(new URLSearchParams(input.trim().split('#')[1]));
        if (opened) this.#history.push(opened);
        return this.#openDialog.close();
      }
      const job = await ask('convert', {...options, genre: this.genre}, input);
      const found = job.results.filter((result) => result.verdict !== 'error');
      if (found.length === 0) return await this.#refuse(input, faultOf(job));
      if (job.results.length === 1) return await this.#openResult(found[0]);
      this.#offerChoice(found, job.messages.length > 0 || job.cutoff ? faultOf(job) : '');
    } catch (error) {
      part('open-fault').textContent = sentenceOf(error);
    }
    if (!this.#openDialog.open) this.#openDialog.showModal();
  }

  /**
   * Says why it cannot be opened here, or which desk would take it.
   * @param {string | Blob} input
   * @param {string} fault
   */
  async #refuse(input, fault) {
    const {exit, results: [first]} = await ask('convert', {}, input);
    const isForeign = exit === 0 && first.genre !== this.genre;
    const room = isForeign && document.querySelector(`nav a[href="/desk/${first.genre}"]`);
    if (!room) throw new Error(fault);
    const link = new URLSearchParams({puzzle: first.puzzle, title: first.title ?? ''});
    const way = make('a', {href: `/desk/${first.genre}#${link}`}, `the ${room.textContent} desk`);
    part('open-fault').replaceChildren('This is a puzzle for ', way, '.');
    if (!this.#openDialog.open) this.#openDialog.showModal();
  }

  /** @param {import("./api.js").Result} result */
  async #openResult(result) {
    this.open(await this.#readResult(result, 'assign'), result.title);
    this.#openDialog.close();
  }

  /**
   * @param {import("./api.js").Result[]} results
   * @param {string} fault
   */
  #offerChoice(results, fault) {
    const buttons = results.slice(0, mostListed).map((result) => {
      const onclick = guarded(() => this.#openResult(result));
      const words = make('code', {}, result.title ?? result.puzzle.slice(0, 81));
      return make('button', {type: 'button', onclick}, `Line ${result.line} `, words);
    });
    const rest = results.length > mostListed ? ` These are the first ${mostListed}.` : '';
    part('open-count').textContent = `Choose from ${counted(results.length, 'puzzle')}.${rest}`;
    part('open-choices').replaceChildren(...buttons);
    part('open-fault').textContent = fault && sentenceOf(fault.slice(0, 600));
    part('open-list').hidden = false;
  }

  /** @param {string} text In any format of the genre. */
  async readText(text) {
    const job = await ask('convert', {genre: this.genre}, text);
    if (job.exit !== 0) throw new Error(faultOf(job));
    return this.#readResult(job.results[0], 'replace');
  }

  /**
   * The verbs take a variant as a Sudoku too, but only its own desk can hold its rules.
   * @param {import("./api.js").Result} result
   * @param {"assign" | "replace"} leave
   */
  #readResult({genre, puzzle}, leave) {
    if (genre !== 'variant' || genre === this.genre) return this.#genre.read(puzzle);
    const mode = new URLSearchParams(location.hash.slice(1)).get('mode') ?? 'set';
    location[leave](`/desk/variant#${new URLSearchParams({puzzle, mode})}`);
    throw new Error('it has further rules, and opens on the variant desk');
  }

  /** @param {URLSearchParams} link */
  async #readLink(link) {
    const draft = link.get('puzzle');
    const id = link.get('saved');
    // A draft outlives the saved puzzle that it came from.
    const saved = id
      ? await loadSaved(id).catch((error) => (draft ? null : Promise.reject(error)))
      : null;
    if (!saved) {
      return draft
        ? {puzzle: await this.readText(draft), sheet: {title: link.get('title') ?? ''}}
        : null;
    }
    const stored = await this.readText(saved.text);
    saved.text = this.#genre.write(stored);
    if (!draft) return {puzzle: stored, sheet: {title: saved.title, saved}};
    saved.revision = Number(link.get('revision'));
    return {puzzle: await this.readText(draft), sheet: {title: link.get('title') ?? '', saved}};
  }

  /** The puzzle follows the `#`, so it has no limit of length, and is in no server's log. */
  #link(/** @type {boolean} */ isToPlay) {
    const link = new URLSearchParams({puzzle: this.text});
    if (this.sheet.title) link.set('title', this.sheet.title);
    // Mail and chat would drop the dots from the end of a link, so it never ends in the puzzle.
    link.set('mode', isToPlay ? 'play' : 'set');
    return link;
  }

  #showAddress() {
    const {saved} = this.sheet;
    const link = this.#link(this.isPlaying);
    if (saved) link.set('saved', `${saved.id}`);
    if (isSaved(this.sheet, this.text)) {
      link.delete('puzzle');
      link.delete('title');
    } else if (saved) {
      link.set('revision', `${saved.revision}`);
    }
    history.replaceState(null, '', `#${link}`);
  }

  #listenToSharing() {
    for (const mode of ['play', 'set']) {
      const field = find(`share-${mode}`, HTMLInputElement);
      onClick('share', () => {
        field.value = `${location.origin}${location.pathname}#${this.#link(mode === 'play')}`;
        part('share-status').textContent = '';
      });
      onClick(`copy-${mode}`, async () => {
        field.select();
        try {
          await navigator.clipboard.writeText(field.value);
          part('share-status').textContent = 'Copied.';
        } catch {
          part('share-status').textContent = 'The link is selected; copy it with Ctrl+C.';
        }
      });
    }
  }

  /** @param {Record<string, string>} fields */
  async #print({subject, to, format, ...options}) {
    find('print-dialog', HTMLDialogElement).close();
    const {title} = this.sheet;
    const name = title.replace(/[^\p{L}\p{N} _-]+/gu, ' ').trim() || this.genre;
    const isText = to === 'text';
    const picture = {...options, ...(subject && {[subject]: true}), to, title};
    const job = await (isText
      ? this.perform('Writing', 'convert', {to: format}, this.#genre.exported?.())
      : this.perform('Drawing', 'render', picture));
    if (!job) return;
    const {text, base64} = (isText && job.results[0]) || {};
    const content = base64 ? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) : text;
    if (!job.file && !content) throw new Error(faultOf(job));
    const chosen = part('print-form').querySelector('select[name=format] :checked');
    const download = `${name}.${isText ? (chosen?.getAttribute('data-extension') ?? 'txt') : to}`;
    // Fetched first, the file keeps the name given here, and not the job's.
    let href = job.file ?? URL.createObjectURL(new Blob([content]));
    if (!href.startsWith('blob:')) href = URL.createObjectURL(await (await fetch(href)).blob());
    make('a', {href, download}).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    const remarks = job.messages.length > 0 ? ` ${sentenceOf(faultOf(job))}` : '';
    announce(`${download} is in your downloads.${remarks}`);
  }
}
