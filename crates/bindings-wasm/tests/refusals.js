import assert from "node:assert/strict";

import { Refusal } from "checkers-core";

/** Asserts that the call throws a Refusal whose reason has these fields. */
export function assertRefused(call, fields) {
  assert.throws(call, (error) => {
    assert.ok(error instanceof Refusal, String(error));
    assert.deepEqual(error.reason, { ...error.reason, ...fields });
    return true;
  });
}
