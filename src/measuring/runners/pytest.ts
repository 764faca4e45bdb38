export { detectPytest } from './python/pytest.js';
