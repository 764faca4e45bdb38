// What the globs, regular expressions and module names in tools' settings stand for.
import picomatch from 'picomatch';
import { isAuthored, isTestSupport, isTooling } from '../../engine/model/paths.js';

const words = (list: string): RegExp => new RegExp(`(^|[^a-z])(${list.replaceAll(' ', '|')})([^a-z]|$)`, 'i');

/** These mark what is not a project's own source wherever they stand in a path. */
const NOT_SOURCE = words(
  'tests? testing testdata conftest specs? e2e cypress playwright fixtures? mocks? snapshots? stories storybook ' +
    'gen (auto)?generated codegen pb2? proto migrations? vendor(ed)? third.?party node_modules v?env min egg d\\.[cm]?ts',
);

/** These do so only as a whole folder outside `src`, since `src/build.ts` is source. */
const OTHER_FOLDER =
  /(^|\/)_?(dist[\w-]*|build|bundles?|(\w+-)?out(put)?|site|coverage|target|te?mp|public|static|assets|docs?|website|examples?|demos?|samples?|playground|templates?|bench(marks?)?|scripts?|tools|bin|typings|@?types|reports?|__\w+__)(\/|$)/;
const OTHER_FILE =
  /(^|\/)(lib|builtin|cjs|esm?|types\.ts|_?version\.py|__main__\.py|[aw]sgi\.py)$|\.(?!([cm]?[jt]sx?|py|go|vue|svelte)$)[a-z\d]+$/;

/** The folder or file that it names: `<rootDir>/src/**` and `^src/.*\.py$` give `src`. The whole project is ''. */
export function placeOf(pattern: string): string {
  return pattern
    .replace(/<rootDir>|\$\{configDir\}|[\\^$]/g, '')
    .replace(/(?<=^|\/)\.[*+]/g, '*')
    .replace(/^(\.|\*{0,2})(\/|$)/, '')
    .replace(/(^|\/)(\*+\/)*(\*+(\.(\w+|\{[\w, ]*\}|\*|[[(?@+].*))?)?$/, '');
}

/** False for build output, tests, tooling, data, and generated or vendored code. */
export function namesSource(pattern: string): boolean {
  const [place, plain] = [placeOf(pattern), pattern.replace(/[\\$]/g, '')];
  if (NOT_SOURCE.test(plain.replace(/(?<=[a-z])(?=[A-Z])/g, '-')) || !isAuthored(place)) return false;
  if (isTooling(place) || /[.*]conf(ig)?\b|(^|\/)\.\*$/.test(pattern)) return false;
  if (/\.\{(?!.*\b([cm]?[jt]sx?|py|go)\b).*\}$/.test(plain)) return false;
  if (/(^|\/)src\//.test(place))
    return !/\.(json|s?css|md|html|ya?ml|svg)\}?$|\/types(\.ts)?$|version\.py$/.test(plain);
  return !OTHER_FOLDER.test(place) && !OTHER_FILE.test(place || plain);
}

/** A folder of tests, examples or the like. */
export function isBesideSource(folder: string): boolean {
  return (
    isTestSupport(`${folder}/`) || /(^|\/)(docs?|examples?|templates?|bench(marks?)?)(\/|$)/.test(folder)
  );
}

/** Whether `pattern` takes in all that `other`, a pattern or a path, names. Tools anchor patterns differently, so none is anchored. */
export function takesIn(pattern: string, other: string): boolean {
  const [place, inner] = [placeOf(pattern), placeOf(other)];
  if (place === '' || place === inner) return true;
  // A long pattern with many wildcards could take for ever to match.
  if (inner === '' || place.length > 200 || place.split('*').length > 8) return false;
  return picomatch.isMatch(inner, [`**/${place}`, `**/${place}/**`, `**/${place}.*`], { dot: true });
}
