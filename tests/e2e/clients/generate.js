// Writes TypeScript types for both APIs into generated/, from the files in schema/.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { codegen } from "@graphql-codegen/core";
import * as typedDocumentNode from "@graphql-codegen/typed-document-node";
import * as typescript from "@graphql-codegen/typescript";
import * as operations from "@graphql-codegen/typescript-operations";
import { parse } from "graphql";
import openapiTS, { astToString } from "openapi-typescript";

const schemas = new URL("../../../schema/", import.meta.url);
const read = async (file) => parse(await readFile(file, "utf8"));

const graphql = await codegen({
  filename: "generated/graphql.ts",
  schema: await read(new URL("schema.graphql", schemas)),
  documents: [{ document: await read("examples/play.graphql") }],
  pluginMap: { typescript, operations, typedDocumentNode },
  plugins: [{ typescript: {} }, { operations: {} }, { typedDocumentNode: {} }],
  config: {
    enumsAsTypes: true,
    useTypeImports: true,
    strictScalars: true,
    scalars: { DateTime: "string", DieFace: "number | string", JSON: "unknown" },
  },
});
const rest = astToString(await openapiTS(new URL("openapi.json", schemas)));

await mkdir("generated", { recursive: true });
await writeFile("generated/graphql.ts", graphql);
await writeFile("generated/rest.ts", rest);
