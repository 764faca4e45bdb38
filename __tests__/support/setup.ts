import { afterAll } from 'vitest';
import { removeScratchFolders } from './project.js';

afterAll(removeScratchFolders);
