import assert from "node:assert/strict";
import { test } from "node:test";
import { auditServer } from "graphql-http";
import { url } from "./service.js";

test("all 61 audits of GraphQL over HTTP pass, the optional ones too", async () => {
  const results = await auditServer({ url: `${url}/graphql` });

  const misses = results.flatMap((r) => (r.status === "ok" ? [] : `${r.name}: ${r.reason}`));
  assert.deepEqual(misses, []);
  assert.equal(results.length, 61);
});
