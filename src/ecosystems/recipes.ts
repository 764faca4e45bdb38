// Test tools that have no runner here, each with a configuration that makes it write reports.
import { join } from 'node:path';
import { readText } from '../base/read-text.js';
import { namesIn } from './project-folders.js';

export interface Recipe {
  name: string;
  /** A file in the project's folder that shows the tool, and what it must hold. */
  signs: { file: RegExp; holds?: RegExp }[];
  /** Matches a command that calls the tool. */
  call: RegExp;
  /** A script in the project's folder that is run in place of the command's first word. */
  wrapper?: string;
  config: { run: string; tests: string };
  /** What the project needs besides, as whole sentences. */
  needs: string;
}

const SIMPLECOV = 'For coverage, start SimpleCov in the test helper.';

const RECIPES: Recipe[] = [
  {
    name: 'Maven',
    signs: [{ file: /^pom\.xml$/ }],
    call: /\bmvnw?\b/,
    wrapper: 'mvnw',
    config: {
      run: 'mvn --batch-mode test -Dmaven.test.failure.ignore',
      tests: '**/target/surefire-reports/TEST-*.xml',
    },
    needs: 'For coverage, add the JaCoCo plugin, with its report in the test phase.',
  },
  {
    name: 'Gradle',
    signs: [{ file: /^(build|settings)\.gradle(\.kts)?$/ }],
    call: /\bgradlew?\b/,
    wrapper: 'gradlew',
    config: {
      run: 'gradle cleanTest test --continue --no-build-cache',
      tests: '**/build/test-results/**/TEST-*.xml',
    },
    needs:
      'For coverage, apply the jacoco plugin, turn on its XML report, and add jacocoTestReport to the command.',
  },
  {
    name: 'dotnet',
    signs: [{ file: /\.(slnx?|(cs|fs|vb)proj)$/ }],
    call: /\bdotnet\b/,
    config: {
      run: 'dotnet test --logger trx --collect "XPlat Code Coverage"',
      tests: '**/TestResults/*.trx',
    },
    needs: 'Coverage needs the package coverlet.collector.',
  },
  {
    name: 'RSpec',
    signs: [{ file: /^Gemfile(\.lock)?$|\.gemspec$/, holds: /\brspec/ }],
    call: /\brspec\b/,
    config: {
      run: 'bundle exec rspec --format progress --format RspecJunitFormatter --out junit.xml',
      tests: 'junit.xml',
    },
    needs: `It needs the gem rspec_junit_formatter. ${SIMPLECOV}`,
  },
  {
    name: 'Minitest',
    signs: [{ file: /^(Gemfile(\.lock)?|Rakefile)$|\.gemspec$/, holds: /\bminitest|Rake::TestTask/ }],
    call: /\b(rake|rails) test\b/,
    config: { run: 'bundle exec rake test', tests: 'test/reports/TEST-*.xml' },
    needs: `It needs the gem minitest-reporters, and in the test helper: require 'minitest/reporters'; Minitest::Reporters.use! [Minitest::Reporters::DefaultReporter.new, Minitest::Reporters::JUnitReporter.new]. ${SIMPLECOV}`,
  },
  {
    name: 'PHPUnit',
    signs: [
      { file: /^phpunit(\.dist)?\.xml(\.dist)?$/ },
      { file: /^composer\.json$/, holds: /"phpunit\/phpunit"/ },
    ],
    call: /\bphpunit\b/,
    config: {
      run: 'vendor/bin/phpunit --log-junit junit.xml --coverage-clover clover.xml',
      tests: 'junit.xml',
    },
    needs: 'Coverage needs PCOV or Xdebug, and the source folders in phpunit.xml.',
  },
  {
    name: 'AVA',
    signs: [{ file: /^ava\.config\./ }, { file: /^package\.json$/, holds: /"ava"\s*:/ }],
    call: /\bava\b/,
    config: { run: 'npx --no -- c8 --reporter=lcovonly ava --tap > ava.tap', tests: 'ava.tap' },
    needs: 'It needs the package c8.',
  },
  {
    name: 'tox',
    signs: [
      { file: /^tox\.(ini|toml)$/ },
      { file: /^(pyproject\.toml|setup\.cfg)$/, holds: /^\[(tool\.|tox:)tox\b/m },
    ],
    call: /\btox\b/,
    config: { run: 'tox -e py -- --junitxml=junit.xml', tests: 'junit.xml' },
    needs:
      'Its command must be pytest with {posargs}. For coverage, add pytest-cov to its deps, and --cov --cov-report=xml to this command.',
  },
];

/** For the tool that `command` calls, or else the one that the folder's files show. */
export function recipeFor(dir: string, command = ''): Recipe | undefined {
  const names = namesIn(dir);
  const shows = ({ file, holds }: Recipe['signs'][number]): boolean =>
    names.some((name) => file.test(name) && (holds?.test(readText(join(dir, name)) ?? '') ?? true));
  const recipe =
    RECIPES.find(({ call }) => call.test(command)) ?? RECIPES.find(({ signs }) => signs.some(shows));
  if (!recipe?.wrapper || !names.includes(recipe.wrapper)) return recipe;
  return {
    ...recipe,
    config: { ...recipe.config, run: recipe.config.run.replace(/^\S+/, `./${recipe.wrapper}`) },
  };
}
