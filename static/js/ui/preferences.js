// What this browser or this tab remembers. Where storage is blocked, it lasts for the page.
// Whatever was drawn from a value is drawn again when it changes.

import { signal } from "@preact/signals";

/** @param {() => Storage} storage Even naming it throws, where it is blocked. */
function keptIn(storage) {
  const unsaved = signal(/** @type {Record<string, string | undefined>} */ ({}));
  return {
    /** @param {string} name */
    recall(name) {
      try {
        return unsaved.value[name] ?? storage().getItem(`laboca.${name}`);
      } catch {
        return null;
      }
    },
    /** @param {string} name @param {string} value */
    remember(name, value) {
      try {
        storage().setItem(`laboca.${name}`, value);
        unsaved.value = { ...unsaved.peek(), [name]: undefined };
      } catch {
        unsaved.value = { ...unsaved.peek(), [name]: value };
      }
    },
  };
}

export const { recall, remember } = keptIn(() => localStorage);
export const { recall: recallInTab, remember: rememberInTab } = keptIn(() => sessionStorage);
