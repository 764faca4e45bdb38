// What the install of an earlier commit's packages gets and no test does, such as a registry's token.

let variables: NodeJS.ProcessEnv = {};

export function setVariablesOfInstalls(given: NodeJS.ProcessEnv): void {
  variables = given;
}

export function variablesOfInstalls(): NodeJS.ProcessEnv {
  return variables;
}
