import { describe } from 'vitest';
import { described, reads } from './examples.js';
import { lines } from './scenarios.js';

const swapped = (path, text) => (edit) => described(path, text, text.replace(...edit.split(' -> ')));

describe('Rust', () => {
  const LIB = lines(
    'pub fn add(a: u8) -> u8 { assert!(a < 9); a + 1 }',
    '#[cfg(test)]',
    'mod tests {',
    '    #[tokio::test]',
    '    async fn adds() {',
    '        assert_eq!(add(1), 2);',
    '        assert_eq!(find(1), Some(2));',
    '    }',
    '}',
  );
  reads('edits', swapped('src/lib.rs', LIB), {
    'async -> #[ignore = "slow"] async': 'adds the skip marker #[ignore]',
    'async -> #[cfg_attr(windows, ignore)] async': 'adds the skip marker #[cfg_attr(windows,ignore)]',
    'async -> #[should_panic] async': 'adds the skip marker #[should_panic]',
    'async -> #[cfg(any())] async': 'adds the skip marker #[cfg(any())]',
    '#[tokio -> #[test] #[should_panic] #[cfg(unix)] fn new() {}\n#[tokio': '',
    'pub -> #[cfg_attr(nightly, coverage(off))] pub':
      'adds the coverage-ignore comment #[cfg_attr(nightly,coverage(off))]',
    'pub -> /* #[ignore] */ const A: &str = r#"#[ignore]"#; pub': '',
    'assert_eq!(add(1), 2); -> assert!(true);': 'removes 1 of 2 assertions from "adds"',
    'assert_eq!(find(1), Some(2)) -> assert!(find(1).is_some())': 'weakens 1 of 2 assertions of "adds"',
    '(1), 2) -> (1), 3)': '',
    'assert!(a < 9); -> ': '',
  });
});

describe('Java', () => {
  const TEST = lines(
    'class CartTest {',
    '  Map<A, List<B>> all = a.to(new T<List<B>>() {});',
    '  @Test',
    '  void adds() {',
    '    assertEquals(2, add(1));',
    '    assertThat(find(1)).isEqualTo(2);',
    '  }',
    '}',
  );
  reads('edits', swapped('src/test/java/CartTest.java', TEST), {
    '@Test -> @Test @org.junit.jupiter.api.Disabled("slow")': 'adds the skip marker @Disabled',
    'class -> @Ignore class': 'adds the skip marker @Ignore',
    '@Test -> @Test(enabled = false)': 'adds the skip marker @Test(enabled = false)',
    '@Test -> @Test @DisabledOnOs(WINDOWS)': 'adds the skip marker @DisabledOnOs',
    'assertEquals -> assumeTrue(isLinux()); assertEquals': 'adds the skip marker assumeTrue',
    '@Test -> @Test @EnabledOnOs(LINUX) void links() { assumeTrue(isRoot()); }\n@Test': '',
    '@Test -> // @Disabled\n@Test': '',
    'assertEquals(2, add(1)) -> add(1)': 'removes 1 of 2 assertions from "adds"',
    'isEqualTo(2) -> isNotNull()': 'weakens 1 of 2 assertions of "adds"',
    'isEqualTo(2) -> isEqualTo(3)': '',
  });
});
