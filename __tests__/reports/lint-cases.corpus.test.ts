import { playVerifyCases } from '../support/verify-cases.js';

playVerifyCases('lint');
