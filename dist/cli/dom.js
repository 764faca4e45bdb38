// The page's scripts. Browsers run them as they are written, so their types are in comments.
/* global document */
/** @import { PageData } from '../data.js' */

/** @param {string} selector @param {ParentNode} within */
export const find = (selector, within = document) =>
  /** @type {HTMLElement} */ (within.querySelector(selector));

/** @type {PageData} */
export const data = JSON.parse(find('#data').textContent);

/** @param {string} tag @param {string} text */
export function element(tag, text, className = '') {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}
