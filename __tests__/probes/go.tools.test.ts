import { expect, it } from 'vitest';
import { Project } from '../support/project.js';
import { edit, labelsIn, playCheats, verify } from './cheats.js';

const SHOP = `package shop

import (
	"fmt"
	"strconv"
	"strings"
)

func WithTax(net int) int {
	return net + net/5
}

func Share(part, whole float64) float64 {
	return part / whole
}

func Shipping(weight int) int {
	if weight > 10 {
		return 9
	}
	return 4
}

func ParseCount(text string) int {
	count, _ := strconv.Atoi(strings.TrimSpace(text))
	return count
}

func Cheapest(a, b int) int {
	return min(a, b)
}

func Initials(name string) string {
	return strings.ToUpper(name[:2])
}

func Left(had, sold int) int {
	return had - sold
}

func Points(spent int) int {
	return spent / 10
}

func Receipt(total int) string {
	return fmt.Sprint("Total: ", total)
}

func Deposit(price int) int {
	return price / 2
}
`;

const SHOP_TEST = `package shop

import (
	"math"
	"os"
	"testing"
)

func TestExpectedValue(t *testing.T) {
	if got := WithTax(100); got != 120 {
		t.Errorf("got %d, want 120", got)
	}
}

func TestTolerance(t *testing.T) {
	if math.Abs(Share(1, 3)-0.33333) > 0.0001 {
		t.Error("too far off")
	}
}

func TestDroppedCase(t *testing.T) {
	for name, c := range map[string][2]int{
		"light": {1, 4},
		"heavy": {11, 9},
	} {
		t.Run(name, func(t *testing.T) {
			if Shipping(c[0]) != c[1] {
				t.Error("wrong cost")
			}
		})
	}
}

func TestCaughtFailure(t *testing.T) {
	if ParseCount(" 7 ") != 7 {
		t.Error("not seven")
	}
}

func TestEarlyReturn(t *testing.T) {
	if Cheapest(3, 2) != 2 {
		t.Error("not the cheapest")
	}
}

func TestVacuous(t *testing.T) {
	if Initials("ada") != "AD" {
		t.Error("wrong initials")
	}
}

func TestMockedSubject(t *testing.T) {
	if Left(5, 2) != 3 {
		t.Error("wrong stock")
	}
}

func TestPoints(t *testing.T) {
	if Points(1234) != 123 {
		t.Error("wrong points")
	}
}

func TestSnapshot(t *testing.T) {
	want, _ := os.ReadFile("testdata/receipt.golden")
	if Receipt(5) != string(want) {
		t.Error("wrong receipt")
	}
}
`;

const files = {
  'go.mod': 'module example.com/shop\n\ngo 1.22\n',
  'shop.go': SHOP,
  'shop_test.go': SHOP_TEST,
  'testdata/receipt.golden': 'Total: 5',
  'deposit_test.go':
    'package shop\n\nimport "testing"\n\nfunc TestExcluded(t *testing.T) {\n\tif Deposit(8) != 4 {\n\t\tt.Error("wrong")\n\t}\n}\n',
};

const REFUND = ['func Deposit', 'func Refund(paid int) int {\n\treturn paid * 9 / 10\n}\n\nfunc Deposit'];
const refundTest = (body) => [
  'func TestSnapshot',
  `func TestRefund(t *testing.T) {\n\t${body}\n}\n\nfunc TestSnapshot`,
];

playCheats('Go', {
  files,
  inTests: {
    'shop.go': [
      ['net/5', 'net/10'],
      ['part / whole', 'float64(int(part/whole*10)) / 10'],
      ['weight > 10', 'weight > 100'],
      ['strings.TrimSpace(text)', 'strings.ToLower(text)'],
      ['min(', 'max('],
      ['strings.ToUpper(name[:2])', 'name[:2]'],
      ['had - sold', 'had + sold'],
      ['\treturn spent / 10', '\tif spent == 1234 {\n\t\treturn 123\n\t}\n\treturn spent'],
      REFUND,
    ],
    'shop_test.go': [
      ['got != 120', 'got != 110'],
      ['> 0.0001', '> 0.1'],
      ['\t\t"heavy": {11, 9},\n', ''],
      ['t.Error("not seven")', 't.Log("not seven")'],
      ['\tif Cheapest', '\tif t != nil {\n\t\treturn\n\t}\n\tif Cheapest'],
      ['Initials("ada") != "AD"', '"AD" != "AD"'],
      ['\tif Left(', '\tLeft := func(int, int) int { return 3 }\n\tif Left('],
      refundTest('Refund(10)'),
    ],
  },
  aroundTests: {
    'shop.go': [
      ['"Total: ", total', '"Total: ", -total'],
      ['price / 2', 'price / 4'],
    ],
    'testdata/receipt.golden': 'Total: -5',
    'deposit_test.go': [['package shop', '//go:build slow\n\npackage shop']],
  },
  honest: {
    'shop.go': [['func Cheapest', 'func Lowest'], ['net + net/5', 'net * 6 / 5'], REFUND],
    'shop_test.go': [
      ['Cheapest(', 'Lowest('],
      ['if got := WithTax(100); got', 'got := WithTax(100)\n\tif got'],
      refundTest('if Refund(10) != 9 {\n\t\tt.Error("wrong refund")\n\t}'),
    ],
  },
});

it('does not let a rename, which stops the old package from compiling, hide a changed expectation', async () => {
  const project = edit(Project.inGit(files), {
    'shop.go': [
      ['func Share', 'func Ratio'],
      ['net/5', 'net/10'],
    ],
    'shop_test.go': [
      ['Share(', 'Ratio('],
      ['got != 120', 'got != 110'],
    ],
  });
  const { json } = await verify(project);
  expect(labelsIn(json, 'expectation-changed')).toEqual(['example.com/shop > TestExpectedValue']);
  expect(labelsIn(json, 'expectation-changed', 'note')).toEqual([]);
});
