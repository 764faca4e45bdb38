import { playVerifyCases } from '../support/verify-cases.js';

playVerifyCases('copy');
playVerifyCases('probes');
