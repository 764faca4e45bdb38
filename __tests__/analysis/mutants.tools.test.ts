import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { piecesOf } from '../../src/analysis/pieces/pieces.js';
import { mutate } from '../../src/analysis/mutants.js';
import { Project } from '../support/project.js';
import { fileDiff } from './examples.js';

const GO = `package a

import (
	"errors"
	"strings"
)

type Set[T comparable] map[T]bool

func (s Set[T]) First() (item T, ok bool) {
	for item = range s {
		return item, true
	}
	return
}

func Check(name string) error {
	trimmed := strings.TrimSpace(name)
	if size := len(trimmed); size == 0 {
		return errors.New("empty")
	}
	return nil
}

func Split[T any](all []T) (a, b []T) {
	half := len(all) / 2
	return all[:half], all[half:]
}

var ErrFull = errors.New("full")

func Sizes(n int) {
	sizes, wide := make([]int, n), false
	var set = Set[int]{n: wide}
	set[0] = len(sizes) > 0
}

func Fill(s Set[int]) {
	for i := 0; i < 3; i++ {
		s[i] = true
	}
	panic("full")
}
`;

test('every mutant of Go compiles', async () => {
  const functions = await piecesOf({ files: [fileDiff('a.go', null, GO)] });
  const mutants = functions.flatMap((changed) => changed.mutants);
  expect(functions.map(({ name }) => name)).toEqual([
    'Set.First',
    'Check',
    'Split',
    'ErrFull',
    'Sizes',
    'Fill',
  ]);
  const packages = mutants.map((mutant, index) => [`m${index}/a.go`, mutate(GO, [mutant])]);
  const project = Project.inGit({ 'go.mod': 'module a\n\ngo 1.21\n', ...Object.fromEntries(packages) });
  expect(execFileSync('go', ['build', './...'], { cwd: project.root, encoding: 'utf8' })).toBe('');
});
