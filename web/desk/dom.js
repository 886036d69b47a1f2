// Finding and making elements. Text only ever goes in as text.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} "${id}"`);
  return element;
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {...(Node | string)} children
 * @returns {NoInfer<HTMLElementTagNameMap[Tag]>}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function shape(tag, attributes) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/**
 * Text that is as it was is left alone, so it is neither laid out nor read out again.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text) {
  const element = part(id);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {string} id
 * @param {() => unknown} act
 */
export function onClick(id, act) {
  part(id).addEventListener('click', () => act());
}

/**
 * Unlike `disabled`, this leaves the focus where it is.
 * @param {string} id
 * @param {boolean} isAvailable
 */
export function offer(id, isAvailable) {
  part(id).setAttribute('aria-disabled', `${!isAvailable}`);
}

/**
 * @param {string} id
 * @param {(fields: Record<string, string>) => unknown} act
 */
export function onSubmit(id, act) {
  const form = find(id, HTMLFormElement);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const fields = [...new FormData(form, event.submitter)];
    act(Object.fromEntries(fields.map(([name, value]) => [name, `${value}`.trim()])));
  });
}

/** Whether keys and pastes are meant for a field or a dialog. @param {Event} event */
export function isTyping(event) {
  const fields = 'input:not([type=checkbox], [type=radio], [type=range]), textarea, dialog';
  return event.target instanceof Element && event.target.closest(fields) !== null;
}

/**
 * Makes a list of tabs work, by pointer and by arrow keys.
 * @param {string} id
 * @param {(panel: string) => void} onChange
 */
export function tabs(id, onChange) {
  const all = [...part(id).querySelectorAll('button')];
  const choose = (/** @type {HTMLButtonElement} */ chosen) => {
    for (const tab of all) {
      tab.setAttribute('aria-selected', `${tab === chosen}`);
      tab.tabIndex = tab === chosen ? 0 : -1;
      part(tab.getAttribute('aria-controls') ?? '').hidden = tab !== chosen;
    }
    onChange(chosen.getAttribute('aria-controls') ?? '');
  };
  all.forEach((tab, index) => {
    tab.addEventListener('click', () => choose(tab));
    tab.addEventListener('keydown', (event) => {
      if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
      const next = all[(index + (event.key === 'ArrowLeft' ? all.length - 1 : 1)) % all.length];
      next.focus();
      choose(next);
    });
  });
}

/**
 * @param {number | bigint} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number.toLocaleString('en')} ${noun}${Number(number) === 1 ? '' : 's'}`;
}

/** @param {unknown} error */
export function sentenceOf(error) {
  const text = error instanceof Error ? error.message : `${error}`;
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? '' : '.');
}
