import type { Ecosystem } from './ecosystem.js';
import { go } from './go/ecosystem.js';
import { javascript } from './javascript/ecosystem.js';
import { python } from './python/ecosystem.js';
import { rust } from './rust/ecosystem.js';

/** In a project of several languages the first runner found wins. So pytest tests an extension written in Rust. */
export const ECOSYSTEMS: Ecosystem[] = [javascript, go, python, rust];
