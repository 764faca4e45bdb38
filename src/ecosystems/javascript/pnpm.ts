// Apart from the other manifests, so that only a pnpm workspace loads the YAML parser.
export { parse as parseYaml } from 'yaml';
