import { Refusal } from './refusal.js';

/** The library that validates the configuration and the history drops these keys without a word. */
const RESERVED = ['__proto__', 'constructor', 'prototype'];

/** `what` is such as "A metric". */
export function refuseReserved(what: string, names: Iterable<string>): void {
  for (const name of names)
    if (RESERVED.includes(name)) throw new Refusal(`${what} cannot be named ${name}. Choose another name.`);
}
