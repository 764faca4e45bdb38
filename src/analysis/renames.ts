// What a change only calls by another name.
import { Tally } from '../base/tally.js';
import type { FunctionNode } from './languages/language.js';
import type { Node } from './languages/node.js';
import { mutate } from './mutants.js';
import type { Definition, SourceFile, Token } from './source-file.js';
import type { FileEdit } from './text-file.js';

/** Old name -> new name. */
export type Renames = Map<string, string>;

interface Candidate extends Definition {
  /** The index of its edit and of its hunk. */
  place: string;
  words: string[];
}

const MOST_CANDIDATES = 200;
const LEAST_LIKENESS = 0.6;

/** A definition that is gone became the new one that stands in its place, or else the one that is most like it. */
export function renamesIn(sources: FileEdit<SourceFile>[]): Renames {
  const edits = sources.filter(({ before, after }) => !(before ?? after)?.isTest);
  if (!edits.some(({ before }) => before?.changedLines.length)) return new Map();
  const onlyOn = (side: keyof FileEdit, other: keyof FileEdit): Candidate[] => {
    const known = new Set(edits.flatMap((edit) => edit[other]?.definitions.map(({ name }) => name) ?? []));
    return edits
      .flatMap(({ [side]: file }, index) =>
        (file?.definitions ?? []).flatMap((definition) => {
          if (!file || known.has(definition.name)) return [];
          const words = file
            .runningTokensOf(definition.node)
            .flatMap(({ kind, text }) => (kind === 'other' || text === definition.name ? [] : text));
          return { ...definition, words, place: `${index} ${file.hunkAt(definition.line)}` };
        }),
      )
      .slice(0, MOST_CANDIDATES);
  };
  const gone = onlyOn('before', 'after');
  const fresh = gone.length > 0 ? onlyOn('after', 'before') : [];
  const pairs = gone
    .flatMap((old) => fresh.map((now) => ({ old, now, likeness: likenessOf(old, now) })))
    .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness);
  const [renames, taken] = [new Map<string, string>(), new Set<string>()];
  for (const { old, now } of pairs) {
    if (renames.has(old.name) || taken.has(now.name)) continue;
    renames.set(old.name, now.name);
    taken.add(now.name);
  }
  return renames;
}

function likenessOf(old: Candidate, now: Candidate): number {
  const words = new Tally(old.words);
  const shared = now.words.filter((word) => words.take(word)).length;
  const standsInItsPlace = old.place === now.place && old.node.type === now.node.type;
  return (2 * shared) / (old.words.length + now.words.length || 1) + (standsInItsPlace ? LEAST_LIKENESS : 0);
}

export function variablesOf({ language }: SourceFile, node: Node): string[] {
  return [...new Set(node.find(language.bindings).map(({ text }) => text))];
}

type PlacedFunction = { file: SourceFile; owner: FunctionNode };

/** The variables that a function has lost became those that it has gained, in their order, if they are as many. */
export function renamedVariables(old: PlacedFunction, now: PlacedFunction): Renames {
  const onlyIn = (one: PlacedFunction, other: PlacedFunction): string[] => {
    const used = new Set(
      other.file.runningTokensOf(other.owner.node).flatMap((token) => (isVariable(token) ? token.text : [])),
    );
    return variablesOf(one.file, one.owner.node).filter((name) => name !== one.owner.name && !used.has(name));
  };
  const [gone, fresh] = [onlyIn(old, now), onlyIn(now, old)];
  return new Map(gone.length === fresh.length ? gone.map((name, index) => [name, fresh[index] ?? name]) : []);
}

/** As against a property, or the keyword of an argument. */
export function isVariable({ kind, node }: Token): boolean {
  const isKeyword = node.next?.is('AssignOp') && node.parent?.is('ArgList');
  return kind === 'name' && !/Property|Field/.test(node.type) && !isKeyword;
}

/** Gives the text that an old token has today. */
export type Speller = (token: Token) => string;

export function spellerOf(definitions?: Renames, variables?: Renames): Speller {
  return (token) => {
    const { kind, text } = token;
    if (kind !== 'name') return text;
    return (variables?.has(text) && isVariable(token) ? variables : definitions)?.get(text) ?? text;
  };
}

/** The text of old code with today's names. */
export function respelled(file: SourceFile, node: Pick<Node, 'from' | 'to'>, spell: Speller): string {
  const around = [file.root.at(node.from), ...file.root.at(node.from).ancestors].find(
    ({ to }) => to >= node.to,
  );
  const edits = file.tokensOf(around ?? file.root).flatMap((token) => {
    const [from, to] = [token.node.from - node.from, token.node.to - node.from];
    const isInside = from >= 0 && token.node.to <= node.to;
    return isInside && spell(token) !== token.text ? { from, to, replacement: spell(token) } : [];
  });
  return mutate(file.text.slice(node.from, node.to), edits);
}
