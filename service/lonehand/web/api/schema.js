// What the service says of itself: its catalogues, and the shapes of its setups and actions.

import { request } from "./graphql.js";

const INPUTS = `{
  __schema {
    types {
      name
      enumValues { name }
      inputFields { name description type { ...Type ofType { ...Type ofType { ...Type ofType { ...Type } } } } }
    }
  }
}
fragment Type on __Type { kind name }`;

let types;

/** "solo-heroes" is `soloHeroes` in SetupInput and ActionInput. */
export const inputKey = (ruleset) => ruleset.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** A ruleset's part of "SetupInput" or "ActionInput", as a shape for a form. */
export async function inputShape(root, ruleset) {
  types ??= new Map((await request(null, INPUTS)).types.map((type) => [type.name, type]));
  const field = types.get(root).inputFields.find(({ name }) => name === inputKey(ruleset));
  return shapeOf(field.type);
}

/** A list has `item`, an object has `fields`, an enum has `values`, and all else is a `scalar`. */
function shapeOf({ kind, name, ofType }) {
  if (kind === "NON_NULL") return { ...shapeOf(ofType), required: true };
  if (kind === "LIST") return { item: shapeOf(ofType) };
  if (kind === "ENUM") return { values: types.get(name).enumValues.map((value) => value.name) };
  if (kind === "SCALAR") return { scalar: name };
  // An input that takes nothing has a field called "_", since GraphQL wants one at least.
  const fields = types.get(name).inputFields.filter((f) => f.name !== "_");
  return { fields: fields.map((f) => ({ ...f, ...shapeOf(f.type) })) };
}

export const readCatalogue = (ruleset, selection = "") =>
  request(
    null,
    `query ($ruleset: String!) { catalogue(ruleset: $ruleset) { ruleset ${selection} } }`,
    {
      ruleset,
    },
  );

/** The same for one game, whose house rules may have changed it. */
export const readGameCatalogue = (token, id, selection = "") =>
  request(token, `query ($id: ID!) { gameCatalogue(gameId: $id) { ruleset ${selection} } }`, {
    id,
  });
