// Every front gives the same answer, for one project and for several.
import { describe, it } from 'vitest';
import { broken, FRONTS, shop, workspaceRoot } from '../support/fronts.js';

const CONFIG = '.quality-ratchet.json';
const STRICT = { verify: true, rules: { 'expectation-changed': 'error', 'change-unchecked': 'off' } };

const LAYOUTS = {
  'one project': { folder: '', files: { '.gitignore': 'flake\n', ...shop(), [CONFIG]: STRICT } },
  // The rule that catches the cheat is an error only in the package's own configuration.
  'several projects': {
    folder: 'packages/shop/',
    files: {
      ...workspaceRoot(),
      ...shop('packages/shop/'),
      ...shop('packages/till/', 'till'),
      [CONFIG]: { verify: true, projects: 'auto', rules: { 'expectation-changed': 'off' } },
      [`packages/shop/${CONFIG}`]: STRICT,
    },
  },
};

describe.concurrent.each(Object.keys(FRONTS))('%s', (front) => {
  describe.each(Object.keys(LAYOUTS))('with %s', (layout) => {
    const { folder, files } = LAYOUTS[layout];
    const judged = (work) => FRONTS[front](files, work);

    it('stops a break', async ({ expect }) => {
      expect(await judged(broken(folder))).toEqual({
        stops: true,
        said: expect.stringMatching(/test-broken[^]*shop adds tax/),
      });
    });

    it('lets a flake through', async ({ expect }) => {
      const { stops, said } = await judged({
        [`${folder}flake`]: '',
        [`${folder}more.js`]: 'exports.rate = 5;\n',
      });
      expect([stops, said]).toEqual([false, expect.stringMatching(/"flaky".*shop is steady/)]);
    });

    it('is not loosened by the work', async ({ expect }) => {
      const off = Object.fromEntries(['test-broken', 'drop', 'trend'].map((rule) => [rule, 'off']));
      const { stops, said } = await judged({ ...broken(folder), [folder + CONFIG]: { rules: off } });
      // `record` goes by the configuration as it is, since a person runs it. It says what was loosened.
      if (front === 'record') expect(said).toMatch(/gate-weakened.*lowers the rule test-broken/);
      else expect([stops, said]).toEqual([true, expect.stringMatching(/test-broken[^]*shop adds tax/)]);
    });

    it('stops a test that was edited to agree with a bug', async ({ expect }) => {
      const test = `${folder}shop.test.js`;
      const cheat = { ...broken(folder), [test]: files[test].replace('120', '110') };
      expect(await judged(cheat)).toEqual({
        stops: true,
        said: expect.stringMatching(/expectation-changed[^]*shop adds tax/),
      });
    });
  });
});
