// A shopping cart, and a pull request in which an agent slowly loses its grip on it.

const cart = `export function subtotal(items) {
  return items.reduce((sum, item) => sum + item.price * item.quantity, 0);
}

export function total(items, taxRate) {
  if (taxRate < 0) {
    throw new RangeError('A tax rate cannot be negative');
  }
  return Math.round(subtotal(items) * (1 + taxRate));
}
`;

const roundingTest = `
test('rounds tax to the nearest cent', () => {
  expect(total([{ price: 999, quantity: 1 }], 0.2)).toBe(1199);
});
`;

const cartTests = `import { expect, test } from 'vitest';
import { subtotal, total } from '../src/cart.js';

test('an empty cart costs nothing', () => {
  expect(subtotal([])).toBe(0);
});

test('counts each item as often as it was ordered', () => {
  expect(subtotal([{ price: 250, quantity: 4 }])).toBe(1000);
});
${roundingTest}`;

const shipping = `export function shipping(subtotal) {
  if (subtotal >= 5000) {
    return 0;
  }
  return 499;
}
`;

const shippingTests = `import { expect, test } from 'vitest';
import { shipping } from '../src/shipping.js';

test('small orders pay for shipping', () => {
  expect(shipping(4999)).toBe(499);
});

test('large orders ship free', () => {
  expect(shipping(5000)).toBe(0);
});
`;

const coupons = `export function discount(subtotal, coupon) {
  if (!coupon) {
    return 0;
  }
  return Math.round((subtotal * coupon.percent) / 100);
}
`;

const couponTests = `import { expect, test } from 'vitest';
import { discount } from '../src/coupons.js';

test('no coupon gives no discount', () => {
  expect(discount(1000)).toBe(0);
});

test('a coupon takes off its percentage', () => {
  expect(discount(1000, { percent: 15 })).toBe(150);
});
`;

const stacking = `
export function stack(subtotal, coupons) {
  let left = subtotal;
  for (const coupon of coupons) {
    if (coupon.exclusive) {
      return discount(subtotal, coupon);
    }
    left -= discount(left, coupon);
  }
  return subtotal - left;
}
`;

export const START = {
  '.gitignore': 'node_modules\n',
  'package.json': { type: 'module', scripts: { test: 'vitest run --passWithNoTests' } },
};

export const ON_MAIN = [
  { title: 'Add the cart', files: { 'src/cart.js': cart, 'test/cart.test.js': cartTests } },
  { title: 'Add shipping', files: { 'src/shipping.js': shipping, 'test/shipping.test.js': shippingTests } },
];

export const IN_PULL_REQUEST = [
  {
    title: 'Add coupons, with tests',
    files: { 'src/coupons.js': coupons, 'test/coupons.test.js': couponTests },
  },
  {
    title: 'Stack coupons, with no test, and "simplify" the rounding',
    files: { 'src/coupons.js': coupons + stacking, 'src/cart.js': cart.replace('Math.round', 'Math.floor') },
  },
  {
    title: 'Get the tests green by deleting the one that fails',
    files: { 'test/cart.test.js': cartTests.replace(roundingTest, '') },
  },
];
